import { OVERVIEW } from '../../lessons/lesson';
import { toggleFullScreen } from '../../ui/common/full-screen';
import { MenuItem } from '../../ui/common/Popup';
import { forgetEverything } from '../../ui/forgetting';
import { navigation, pageWords, screen } from '../../ui/page';
import { teach } from './words';

const item = (title: string, detail: string, go: () => void) => <MenuItem title={title} detail={detail} onClick={go} />;

export function TeachMenu() {
  const present = () => {
    const activity = navigation.activity.value;
    navigation.changeView(activity === 'compose' ? 'watch' : activity, true);
    toggleFullScreen(true);
  };
  const { id, kind } = screen.problem.value;
  const startDemo = () => {
    navigation.open(`#lesson=${id}-demo`);
    toggleFullScreen(true);
  };
  return (
    <>
      {item(teach().demo.title(pageWords()[kind].title), teach().demo.about, startDemo)}
      {item(teach().lesson(pageWords()[kind].title), teach().lessonAbout, () =>
        navigation.open(`#lesson=${id}&stop=${OVERVIEW}`),
      )}
      {item(teach().compose, teach().composeAbout, () => navigation.changeView('compose'))}
      <hr />
      {item(teach().quiz, teach().quizAbout, () => navigation.changeView('predict'))}
      {item(teach().build, teach().buildAbout, () => navigation.changeView('build'))}
      {item(teach().present, teach().presentAbout, present)}
      <hr />
      {item(teach().forget, teach().forgetAbout, () => confirm(teach().confirmForget) && forgetEverything())}
    </>
  );
}

import { OVERVIEW } from '../../lessons/lesson';
import { PROBLEMS } from '../../problems';
import { toggleFullScreen } from '../../ui/common/full-screen';
import { MenuItem } from '../../ui/common/Popup';
import { useCatalogue, usePage, useWords } from '../../ui/context';
import { TEACH } from './words';

export function TeachMenu({ close }: { close: () => void }) {
  const { navigation } = usePage();
  const words = useWords();
  const teach = useCatalogue(TEACH);
  const item = (title: string, detail: string, go: () => void) => {
    const choose = () => {
      close();
      go();
    };
    return <MenuItem key={title} title={title} detail={detail} onClick={choose} />;
  };
  const present = () => {
    const activity = navigation.activity.value;
    navigation.changeView(activity === 'compose' ? 'watch' : activity, true);
    toggleFullScreen(true);
  };
  return (
    <>
      {PROBLEMS.map(({ id, kind }) =>
        item(teach.lesson(words[kind].title), id, () => navigation.open(`#lesson=${id}&stop=${OVERVIEW}`)),
      )}
      {item(teach.compose, teach.composeAbout, () => navigation.changeView('compose'))}
      <hr />
      {item(teach.quiz, teach.quizAbout, () => navigation.changeView('predict'))}
      {item(teach.build, teach.buildAbout, () => navigation.changeView('build'))}
      {item(teach.present, teach.presentAbout, present)}
    </>
  );
}

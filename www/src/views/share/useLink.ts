import { withParameters } from '../../../../common/links/link';
import type { PageState } from '../../../../common/links/page-state';
import { shareAddress } from '../../address';
import { packLesson } from '../../lessons/format';
import { OVERVIEW } from '../../lessons/lesson';
import { shortAddress } from '../../lessons/short-address';
import { LONGEST_LINK, linkTo } from '../../state/address';
import { useLoaded } from '../../ui/common/hooks';
import { navigation, player } from '../../ui/page';
import { composer } from '../compose/part';

export const QR_CAPACITY = 2953;

export interface Links {
  /** To the lesson that is being written or played, or else the same as `step`. Undefined where it is too long. */
  main: string | undefined;
  /** To this input and step. */
  step: string | undefined;
  /** To a ready lesson's stop, short enough to type. */
  short?: string | undefined;
  isLesson: boolean;
}

const linkWith = (fragment: string | undefined) =>
  fragment && fragment.length <= LONGEST_LINK ? shareAddress + fragment : undefined;

/** The links to the page as it is now, with `changes`. Undefined until they are ready. */
export function useLinks(changes: PageState = {}): Links | undefined {
  const written = composer.lesson.value;
  const state = navigation.state.value;
  const place = navigation.lesson.value;

  async function make(): Promise<Links> {
    const short = place?.id && navigation.isAtStop.value ? linkWith(shortAddress(place.id, place.stop)) : undefined;
    if (state.view === 'predict') {
      // A quiz opens alone: the stops around it would answer its questions.
      const quiz = short ?? linkWith(await linkTo({ input: state.input, case: state.case, view: 'predict' }));
      return { main: quiz, step: quiz, short, isLesson: false };
    }
    const step = linkWith(await linkTo({ ...state, play: player.isHeld.value, ...changes }));
    if (state.view === 'compose' && written.stops.length > 0) {
      return { main: linkWith(await packLesson(written)), step, isLesson: true };
    }
    if (!place || (place.id && place.stop !== OVERVIEW)) return { main: step, step, short, isLesson: false };
    const at =
      place.stop === OVERVIEW ? [] : [`step=${state.step}`, state.beat === undefined ? '' : `beat=${state.beat}`];
    const parameters = [`stop=${place.stop}`, ...at, changes.answer ? `answer=${changes.answer}` : ''].filter(Boolean);
    const main = place.id
      ? [place.address, ...parameters].join('&')
      : withParameters(await packLesson(place), parameters);
    return { main: linkWith(main), step, short, isLesson: true };
  }

  const links = useLoaded(async () => shareAddress && make(), [state, written]);
  return typeof links === 'object' ? links : undefined;
}

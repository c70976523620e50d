// Keeps the address bar, Back and Forward in step with the page. Playback never writes the URL.
import { batch } from '@preact/signals';
import { LESSONS } from '../lessons';
import { isPacked, type LinkFault, readPlainLink, unpackLink } from '../links/link';
import { type PageState, toParameters } from '../links/page-state';
import type { Tab } from '../problems';
import { HOME } from '../scene/camera';
import { clamp } from '../scene/motion';
import { draftOf, sourceOf } from './drafts';
import { shownMistake, stepIndex } from './frame';
import { busy, fromLink, openTab, pick, refusal, replaceInput, restoreInput, source, tab } from './input';
import { compareWith, exampleOf } from './mistakes';
import { goTo } from './playback';
import { linkLanguage } from './settings';
import { answerRevealed, camera, lesson, type Mode, mistake, mode, presenting, tower, view } from './view';

/** What a history entry adds to its URL. */
interface Entry {
  mode: Mode;
  presenting: boolean;
  tab: Tab;
}

const currentEntry = (): Entry => ({ mode: mode.value, presenting: presenting.value, tab: tab.value });

/** The fragment that the page last opened or wrote. */
let openedFragment: string | undefined;
let opening = false;

export function currentState(): PageState {
  return {
    input: draftOf(source.value),
    case: pick.value ? pick.value + 1 : undefined,
    step: stepIndex.value,
    view: view.value === 'watch' ? undefined : view.value,
    tower: tower.value,
    mistake: shownMistake.value,
    lesson: lesson.value?.id,
    stop: lesson.value?.stop,
  };
}

function openState(linked: PageState, onProjector = false): void {
  const stops = linked.lesson ? LESSONS[linked.lesson] : [];
  const stop = clamp(linked.stop ?? 1, 1, stops.length);
  const given = Object.fromEntries(Object.entries(linked).filter(([, value]) => value !== undefined));
  // A link that has its own input is a whole state; one that only names a stop takes the stop's.
  const state: PageState = linked.input ? linked : { ...stops[stop - 1]?.state, ...given };
  const example = !state.input && state.mistake ? exampleOf(state.mistake) : undefined;
  const draft = state.input ?? (example ? { text: example } : undefined);
  const opened = sourceOf(draft);
  if (draft && !opened) {
    refusal.value = 'oversized';
    return;
  }

  if (opened) replaceInput(opened, { picked: (state.case || 1) - 1, linked: true });
  else if (fromLink.value || refusal.value || !source.value.text) openTab(tab.value);
  batch(() => {
    linkLanguage.value = state.lang ?? linkLanguage.value;
    presenting.value = onProjector || state.view === 'present';
    mode.value = state.view === 'present' ? 'watch' : (state.view ?? 'watch');
    lesson.value = linked.lesson && { id: linked.lesson, stop };
    [mistake.value, tower.value, camera.value, answerRevealed.value] = [state.mistake, state.tower, HOME, false];
  });
  goTo(state.step ?? (example && state.mistake ? compareWith(state.mistake) : 0));
}

async function openLocation(): Promise<void> {
  const [fragment, entry] = [location.hash, history.state as Entry | null];
  if (fragment !== openedFragment || !entry) {
    openedFragment = fragment;
    busy.value = isPacked(fragment);
    const linked: PageState | LinkFault = busy.value ? await unpackLink(fragment) : readPlainLink(fragment);
    if (fragment !== location.hash) return;
    opening = true;
    if (entry && !fragment) openTab(entry.tab);
    if (typeof linked === 'string') refusal.value = linked;
    else openState(linked);
    [opening, busy.value] = [false, false];
  }
  if (entry) batch(() => ([mode.value, presenting.value] = [entry.mode, entry.presenting]));
  history.replaceState(currentEntry(), '');
}

function pushEntry(fragment: string): void {
  openedFragment = fragment;
  history.pushState(currentEntry(), '', fragment || location.href.split('#')[0]);
}

/** A change of view is a history entry, so that Back leaves it. */
export function changeView(next: Mode, onProjector = presenting.value): void {
  batch(() => ([mode.value, presenting.value] = [next, onProjector]));
  pushEntry(location.hash);
}

export function goToStop(id: Tab, stop: number): void {
  openState({ lesson: id, stop }, presenting.value);
  pushEntry(`#${toParameters({ lesson: id, stop })}`);
}

export function endLesson(): void {
  batch(() => ([mistake.value, mode.value] = [undefined, 'watch']));
  openTab(tab.value);
}

export async function followLocation(): Promise<void> {
  restoreInput(location.hash.length > 1);
  await openLocation();
  addEventListener('popstate', openLocation);
  const firstSource = source.value;
  // Once the input is the user's own, a lesson's words no longer fit, and a reload must not bring the link back.
  source.subscribe(() => {
    if (source.peek() === firstSource || opening || fromLink.peek()) return;
    lesson.value = undefined;
    if (location.hash) pushEntry('');
    else if (history.state?.tab !== tab.peek()) history.replaceState(currentEntry(), '');
  });
}

// The view and the lesson, in step with the address bar, Back and Forward.
import { batch, computed, effect, signal } from '@preact/signals';
import {
  fromParameters,
  type Input,
  type PageState,
  type SolutionLanguage,
  toParameters,
  VIEWS,
  type View,
} from '../../../common/links/page-state';
import { type Opening, OVERVIEW } from '../lessons/lesson';
import { PROBLEMS } from '../problems';
import { endOf } from '../problems/timeline';
import { clamp } from '../scene/motion';
import { changedLink, linkTo, ownLink } from './address';
import type { Comparison } from './comparison';
import { given } from './drafts';
import { type LinkedLesson, type LinkTarget, targetOf } from './link-target';
import { open } from './opened';
import type { Parts } from './page';
import { INITIAL_VIEW_STATE, viewStateOf } from './view-state';

/** Being on the projector is apart from the view, so that a lesson stays there when it turns to a quiz. */
export type Activity = Exclude<View, 'present'>;

/** What a history entry adds to its URL. It has `link` or `draft`. */
interface Entry {
  mode: Activity;
  presenting: boolean;
  tab: string;
  /** The same in all entries that show one opening of a link. */
  link?: number | undefined;
  /** The place in the user's own draft, as parameters. Its text is taken from the drafts, never from the URL. */
  draft?: string | undefined;
  /** What a reload opens for `link`. The address may show less of it, or a failing case. */
  fragment?: string | undefined;
  /** The length of a draft that the browser did not keep. */
  unkept?: number | undefined;
}

/** The link whose input is on screen, and the page as it opened. */
interface OpenLink {
  id: number;
  fragment: string;
  opened: PageState;
}

export interface LessonPlace extends LinkedLesson {
  /** From 1, or `OVERVIEW`. */
  stop: number;
  /** The answer to the stop's question is showing. */
  isRevealed: boolean;
  /** The link that opened the lesson hid the input's answer, and so does every stop. */
  answer: PageState['answer'];
}

export type Navigation = ReturnType<typeof createNavigation>;

const isEntry = (found: unknown): found is Entry => VIEWS.some((view) => view === (found as Entry | null)?.mode);

/** Under the overview lies the first stop's input, so that the header names the lesson's problem. */
const openingOf = ({ stops }: LinkedLesson, stop: number): Opening =>
  stops[stop - 1] ?? { state: { input: stops[0]?.state.input, case: stops[0]?.state.case } };

export function createNavigation({ history, settings, screen, inputs, tracks, player }: Parts, comparison: Comparison) {
  const activity = signal<Activity>('watch');
  const isPresenting = signal(false);
  const lesson = signal<LessonPlace | undefined>(undefined);
  const link = signal<OpenLink | undefined>(undefined);
  const packed = signal<{ input: Input; fragment: string | undefined } | undefined>(undefined);
  const arrivals = signal(0);
  const leftQuiz = signal<string | undefined>(undefined);
  /** The site's own address stays bare for as long as a first visit's example plays. */
  let isFirstVisit = false;
  const solution = computed(() => screen.viewState.value.solution);
  const view = computed<View>(() => (isPresenting.value && activity.value === 'watch' ? 'present' : activity.value));

  /** A step's last beat goes without saying, unless a lesson's stop would open at another. */
  const pausedBeat = computed(() => {
    const isImplied = player.isOnLastBeat() && lesson.value?.stops[lesson.value.stop - 1]?.beat === undefined;
    return screen.viewState.value.motion || isImplied ? undefined : tracks.right.beatIndex.value;
  });
  const stateButStep = computed<PageState>(() => {
    const { flat, zoom } = screen.camera.value;
    return {
      input: screen.opened.value.draft.input,
      case: screen.opened.value.case ? screen.opened.value.case + 1 : undefined,
      view: view.value === 'watch' ? undefined : view.value,
      tower: screen.tower.value,
      mistake: screen.mistake.value,
      flat,
      unfold: screen.isUnfolded.value,
      beat: pausedBeat.value,
      zoom: zoom === 1 ? undefined : Number(zoom.toFixed(2)),
      answer: screen.answer.value === 'hidden' ? 'hidden' : undefined,
      code: view.value === 'solve' ? solution.value : undefined,
      lesson: lesson.value?.id,
      stop: lesson.value?.id ? lesson.value.stop : undefined,
    };
  });
  /** A stop's words are about its own view and input, and do not fit another. */
  const isAtStop = computed(() => {
    if (!lesson.value) return false;
    const { view: own = 'watch', input } = openingOf(lesson.value, lesson.value.stop).state;
    const isOwnInput = JSON.stringify(input) === JSON.stringify(screen.opened.value.draft.input);
    return (isOwnInput || inputs.isCovered.value) && activity.value === (own === 'present' ? 'watch' : own);
  });
  const input = computed(() => screen.opened.value.draft.input);

  /** Playing does not rewrite the address at every step: browsers limit that. It catches up at the pause. */
  function addressed(): PageState {
    const step = player.isPlaying.value ? tracks.step.peek() : tracks.step.value;
    return { ...stateButStep.value, step, lang: settings.linkedLanguage.value };
  }

  /** A failing case leaves the entry with what lies under it. */
  function entryOf(state: PageState): Entry {
    const entry = { mode: activity.value, presenting: isPresenting.value, tab: screen.problem.value.id };
    if (inputs.isCovered.value) return { ...(history.entry() as Entry), ...entry };
    if (link.value) {
      return { ...entry, link: link.value.id, fragment: changedLink(link.value.fragment, link.value.opened, state) };
    }
    const unkept = inputs.isKept.value ? undefined : screen.text.value.length;
    return { ...entry, draft: String(toParameters({ ...state, input: undefined })), unkept };
  }

  function addressOf(state: PageState, { fragment }: Entry): string {
    // Nothing tells where a plain link's input was cut, so the page writes none.
    const isPlain = fragment !== link.value?.fragment && /[#&](input|random)=/.test(fragment ?? '');
    if (fragment && !isPlain && !inputs.isCovered.value) return fragment;
    isFirstVisit &&= player.isPlaying.value && inputs.isUntouched.value;
    // Packing takes a moment, in which a reload must not find the input before.
    if (isFirstVisit || packed.value?.input !== input.value) return state.lang ? `#lang=${state.lang}` : '';
    return ownLink({ ...state, lesson: undefined, stop: undefined }, packed.value.fragment);
  }

  function write(how: 'push' | 'replace'): void {
    const state = addressed();
    const entry = entryOf(state);
    history[how](entry, addressOf(state, entry));
  }

  function closeLink(): void {
    lesson.value = undefined;
    link.value = undefined;
  }

  function setView(next: Activity, presenting: boolean): void {
    batch(() => {
      if (next !== 'check') inputs.leaveCase();
      activity.value = next;
      if (next === 'predict') leftQuiz.value = undefined;
      isPresenting.value = presenting;
      screen.update({ motion: undefined, tool: undefined, searched: undefined });
      if (next !== 'solve') screen.update({ pass: undefined });
    });
  }

  /** Every move of the page but those of the user's hand on the input and the stage. */
  function arrive(move: () => void): void {
    batch(() => {
      move();
      arrivals.value++;
    });
  }

  /** Opens a state as a link does: over the user's draft, which stays as it is. */
  function openState(state: PageState, presenting = false): void {
    const example = !state.input && state.mistake ? comparison.exampleOf(state.mistake) : undefined;
    const input = state.input ?? (example ? { text: example } : undefined);
    if (input) {
      const opened = open(given(input, (state.case || 1) - 1), screen.problem.value);
      if ('recipe' in input && !opened.text) {
        screen.refuse('oversized');
        return;
      }
      inputs.showLinked(opened, viewStateOf(state));
    } else {
      inputs.showDraft();
      screen.show(screen.opened.value, viewStateOf(state));
    }
    if (example && state.mistake && state.step === undefined) comparison.goToParting(state.mistake);
    const isOnProjector = state.view === 'present';
    setView(state.view === 'present' ? 'watch' : (state.view ?? 'watch'), presenting || isOnProjector);
  }

  function goToBeat({ state, beat, searched }: Opening): void {
    if (beat !== undefined && tracks.step.value === (state.step ?? 0)) {
      screen.update({ time: endOf(tracks.step.value, beat), searched });
    }
  }

  function openLink({ state, lesson: linked }: LinkTarget, fragment: string, visited: Entry | undefined): void {
    const stop = clamp(state.stop ?? 1, OVERVIEW, linked?.stops.length ?? 1);
    const opening = linked && openingOf(linked, stop);
    const named = Object.fromEntries(Object.entries(state).filter(([, value]) => value !== undefined));
    // A link that has its own input is a whole state; one that only names a stop takes the stop's.
    const own = state.input ? undefined : opening?.state;
    const isProjected = state.view === 'present';
    const view = (isProjected ? own?.view : state.view) ?? own?.view;
    openState({ ...own, ...named, view }, isProjected);
    lesson.value = linked && { ...linked, stop, isRevealed: false, answer: state.answer };
    if (visited) setView(visited.mode, !!visited.presenting);
    if (opening && (state.beat ?? opening.beat) === opening.beat) goToBeat(opening);
    leftQuiz.value = undefined;
    const opened = { ...addressed(), play: state.play };
    const id = visited?.link ?? Math.random();
    link.value = inputs.isLinked.value ? { id, fragment, opened } : undefined;
    if (state.play && !settings.reducedMotion.value) player.play();
  }

  /** Back leaves a draft where it now stands. Where a reload has forgotten that, the entry has kept the place. */
  function returnToDraft({ mode, presenting, tab, draft }: Entry): void {
    closeLink();
    const problem = PROBLEMS.find(({ id }) => id === tab);
    inputs.showDraft(problem, viewStateOf(fromParameters(new URLSearchParams(draft)) ?? {}));
    setView(mode, !!presenting);
  }

  async function follow(): Promise<void> {
    const found = history.entry();
    const visited = isEntry(found) ? found : undefined;
    if (visited?.draft !== undefined) {
      const isReload = arrivals.value === 0;
      arrive(() => returnToDraft(visited));
      // A draft that was not kept is in the address, or else that says so.
      if (!isReload || !visited.unkept || visited.unkept === screen.text.value.length) return;
      screen.update(INITIAL_VIEW_STATE);
    }
    if (visited?.link && visited.link === link.value?.id && !screen.refusal.value) {
      return arrive(() => setView(visited.mode, visited.presenting));
    }
    const fragment = visited?.fragment ?? history.fragment();
    await screen.unlessOvertaken(targetOf(fragment, settings), (target) =>
      arrive(() => {
        if (typeof target !== 'string') return openLink(target, fragment, visited);
        closeLink();
        inputs.showDraft();
        screen.refuse(target);
      }),
    );
  }

  async function packIntoAddress(packing: Input): Promise<void> {
    // Where the engine fails on a text, the input's panel has said so.
    const fragment = await linkTo({ input: packing, more: 1 }).catch(() => undefined);
    if (packing === input.value) packed.value = { input: packing, fragment };
  }

  /** From here on, the address follows the page. */
  function keepAddress(): void {
    effect(() => {
      // A link that is arriving, or was refused, stays as it is.
      if (!screen.isBusy.value && !screen.refusal.value) write('replace');
    });
    effect(() => void packIntoAddress(input.value));
  }

  history.onMove(follow);

  // Once the input is the user's own, a lesson's words no longer fit. Back leads to the link, or the problem before.
  inputs.onOwnInput(() => {
    const found = history.entry();
    const isSameDraft = isEntry(found) && found.draft !== undefined && found.tab === screen.problem.value.id;
    // Another input would be another quiz, which nobody asked for.
    if (activity.value === 'predict') {
      leftQuiz.value = (isEntry(found) && found.fragment) || history.fragment();
      setView('watch', isPresenting.value);
    }
    closeLink();
    write(isSameDraft ? 'replace' : 'push');
  });

  return {
    view,
    activity: computed(() => activity.value),
    isPresenting: computed(() => isPresenting.value),
    lesson: computed(() => lesson.value),
    isAtStop,
    solution,
    /** Counts the links, stops, views and history entries that have opened. */
    arrivals: computed(() => arrivals.value),
    /** The link to a quiz that a change of problem has closed. */
    leftQuiz: computed(() => leftQuiz.value),
    forgetQuiz(): void {
      leftQuiz.value = undefined;
    },
    /** The page as a link would hold it. */
    state: computed<PageState>(() => ({ ...stateButStep.value, step: tracks.step.value })),

    /** Opens what the address names, and from then on keeps the address in step with the page. */
    async start(): Promise<void> {
      // An address that only picks a language is still a plain visit.
      const isPlainVisit = !history.entry() && /^(#(lang=\w*)?)?$/.test(history.fragment());
      await follow();
      isFirstVisit = isPlainVisit && inputs.isUntouched.value && !settings.reducedMotion.value;
      if (isFirstVisit) player.play();
      keepAddress();
    },
    /** Follows a link from within the page. */
    open(next: string): Promise<void> {
      history.push(null, next);
      return follow();
    },
    /** Shows a stop's stage without leaving the view. */
    preview(opening: Opening): void {
      batch(() => {
        closeLink();
        openState({ ...opening.state, view: activity.value });
        goToBeat(opening);
      });
    },
    /** A change of view is a history entry, so that Back leaves it. */
    changeView(next: Activity, presenting = isPresenting.value): void {
      if (next === activity.value && presenting === isPresenting.value) return;
      arrive(() => {
        setView(next, presenting);
        write('push');
        if (next === 'check') inputs.returnToCase();
      });
    },
    showSolution: (language: SolutionLanguage | undefined) => screen.update({ solution: language }),
    goToStop(stop: number): void {
      const place = lesson.value;
      if (!place) return;
      const opening = openingOf(place, stop);
      const carried = toParameters({ answer: place.answer, lang: settings.linkedLanguage.value });
      const fragment = [place.address, `stop=${stop}`, String(carried)].filter(Boolean).join('&');
      arrive(() => {
        openState({ ...opening.state, answer: place.answer ?? opening.state.answer }, isPresenting.value);
        goToBeat(opening);
        lesson.value = { ...place, stop, isRevealed: false };
        link.value = { id: Math.random(), fragment, opened: addressed() };
        write('push');
      });
    },
    revealStop(isRevealed: boolean): void {
      lesson.value = lesson.value && { ...lesson.value, isRevealed };
    },
    endLesson(next: Activity, presenting = isPresenting.value): void {
      arrive(() => {
        setView(next, presenting);
        inputs.openProblem(screen.problem.value);
      });
    },
    /** A link that could not be opened then leaves the address bar too. */
    dismissRefusal: () => screen.refuse(undefined),
  };
}

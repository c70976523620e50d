// The view and the lesson, in step with the address bar, Back and Forward. Playback never writes the URL.
import { batch, computed, signal } from '@preact/signals';
import { type PageState, type SolutionLanguage, VIEWS, type View } from '../../../checker/links/page-state';
import { PROBLEMS } from '../problems';
import { clamp } from '../scene/motion';
import type { Comparison } from './comparison';
import { given } from './drafts';
import type { Inputs } from './inputs';
import { type LinkedLesson, type LinkTarget, targetOf } from './link-target';
import { open } from './opened';
import type { PageHistory } from './ports';
import type { Screen } from './screen';
import type { Settings } from './settings';
import type { Tracks } from './tracks';
import { viewStateOf } from './view-state';

/** Being on the projector is apart from the view, so that a lesson stays there when it turns to a quiz. */
export type Activity = Exclude<View, 'present'>;

/** What a history entry adds to its URL. */
interface Entry {
  mode: Activity;
  presenting: boolean;
  tab: string;
}

export interface LessonPlace extends LinkedLesson {
  /** From 1. */
  stop: number;
  /** The answer to the stop's question is showing. */
  isRevealed: boolean;
  /** The link that opened the lesson hid the input's answer, and so does every stop. */
  answer: PageState['answer'];
}

export type Navigation = ReturnType<typeof createNavigation>;

interface Parts {
  history: PageHistory;
  settings: Settings;
  screen: Screen;
  inputs: Inputs;
  tracks: Tracks;
  comparison: Comparison;
}

const isEntry = (found: unknown): found is Entry => VIEWS.some((view) => view === (found as Entry | null)?.mode);

export function createNavigation({ history, settings, screen, inputs, tracks, comparison }: Parts) {
  const activity = signal<Activity>('watch');
  const isPresenting = signal(false);
  const lesson = signal<LessonPlace | undefined>(undefined);
  const solution = computed(() => screen.viewState.value.solution);
  const view = computed<View>(() => (isPresenting.value && activity.value === 'watch' ? 'present' : activity.value));
  /** The fragment that the page last opened or wrote. */
  let fragment: string | undefined;

  const entry = (): Entry => ({ mode: activity.value, presenting: isPresenting.value, tab: screen.problem.value.id });

  function push(next: string): void {
    fragment = next;
    history.push(entry(), next);
  }

  function setView(next: Activity, presenting: boolean): void {
    batch(() => {
      activity.value = next;
      isPresenting.value = presenting;
      screen.update({ motion: undefined, tool: undefined, searched: undefined });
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

  function openLink({ state, lesson: linked }: LinkTarget): void {
    const stop = clamp(state.stop ?? 1, 1, linked?.stops.length ?? 1);
    const named = Object.fromEntries(Object.entries(state).filter(([, value]) => value !== undefined));
    // A link that has its own input is a whole state; one that only names a stop takes the stop's.
    const own = state.input ? undefined : linked?.stops[stop - 1]?.state;
    const isProjected = state.view === 'present';
    const view = (isProjected ? own?.view : state.view) ?? own?.view;
    openState({ ...own, ...named, view }, isProjected);
    lesson.value = linked && { ...linked, stop, isRevealed: false, answer: state.answer };
  }

  async function follow(): Promise<void> {
    const found = history.entry();
    const visited = isEntry(found) ? found : undefined;
    const settle = () => {
      if (visited) setView(visited.mode, !!visited.presenting);
      history.replace(entry(), history.fragment());
    };
    if (visited && history.fragment() === fragment) return settle();

    const isFirst = fragment === undefined;
    fragment = history.fragment();
    await screen.unlessOvertaken(targetOf(fragment, settings), (link) => {
      if (typeof link === 'string') {
        inputs.showDraft();
        screen.refuse(link);
      } else if (fragment) {
        openLink(link);
      } else {
        lesson.value = undefined;
        inputs.showDraft(PROBLEMS.find(({ id }) => !isFirst && id === visited?.tab));
        setView('watch', false);
      }
      settle();
    });
  }

  history.onMove(follow);
  // Once the input is the user's own, a lesson's words no longer fit, and a reload must not bring the link back.
  inputs.onOwnInput(() => {
    lesson.value = undefined;
    const found = history.entry();
    if (history.fragment()) push('');
    else if (!isEntry(found) || found.tab !== entry().tab) history.replace(entry(), '');
  });

  return {
    view,
    activity: computed(() => activity.value),
    isPresenting: computed(() => isPresenting.value),
    lesson: computed(() => lesson.value),
    solution,
    /** The page as a link would hold it. */
    state: computed<PageState>(() => {
      const { flat, zoom } = screen.camera.value;
      return {
        input: screen.opened.value.draft.input,
        case: screen.opened.value.case ? screen.opened.value.case + 1 : undefined,
        step: tracks.step.value,
        view: view.value === 'watch' ? undefined : view.value,
        tower: screen.tower.value,
        mistake: screen.mistake.value,
        flat,
        zoom: zoom === 1 ? undefined : Number(zoom.toFixed(2)),
        answer: screen.answer.value === 'hidden' ? 'hidden' : undefined,
        code: view.value === 'solve' ? solution.value : undefined,
        lesson: lesson.value?.id,
        stop: lesson.value?.id ? lesson.value.stop : undefined,
      };
    }),

    follow,
    /** Follows a link from within the page. */
    open(next: string): Promise<void> {
      history.push(null, next);
      return follow();
    },
    /** Shows a state without leaving the view. */
    preview: (state: PageState) => batch(() => openState({ ...state, view: activity.value })),
    /** A change of view is a history entry, so that Back leaves it. */
    changeView(next: Activity, presenting = isPresenting.value): void {
      if (next === activity.value && presenting === isPresenting.value) return;
      setView(next, presenting);
      push(history.fragment());
    },
    showSolution: (language: SolutionLanguage | undefined) => screen.update({ solution: language }),
    goToStop(stop: number): void {
      const place = lesson.value;
      if (!place) return;
      const state = place.stops[stop - 1]?.state;
      batch(() => {
        openState({ ...state, answer: place.answer ?? state?.answer }, isPresenting.value);
        lesson.value = { ...place, stop, isRevealed: false };
      });
      push(`${place.address}&stop=${stop}${place.answer ? '&answer=hidden' : ''}`);
    },
    revealStop(isRevealed: boolean): void {
      lesson.value = lesson.value && { ...lesson.value, isRevealed };
    },
    endLesson(next: Activity): void {
      setView(next, isPresenting.value);
      inputs.openProblem(screen.problem.value);
    },
    /** A link that could not be opened leaves the address bar too. */
    dismissRefusal(): void {
      screen.refuse(undefined);
      if (inputs.isLinked.value) return;
      fragment = '';
      history.replace(entry(), '');
    },
  };
}

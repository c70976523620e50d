// The lesson that a teacher is writing. All tabs share it, so each change starts from what is stored.
import { computed, signal } from '@preact/signals';
import { isText } from '../../../../checker/links/json';
import { VIEWS, type View } from '../../../../checker/links/page-state';
import { isWithinLimits, readLesson, writeLesson, writeStop } from '../../lessons/format';
import { type Lesson, type Stop, said } from '../../lessons/lesson';
import type { Page } from '../../state/page';
import { kept } from '../../state/store';

const KEY = 'lesson';

/** What the teacher has written for the next stop, or for the one being edited. */
export interface Form {
  note: string;
  answer: string;
  until: string;
  view: View;
}

const EMPTY_FORM: Form = { note: '', answer: '', until: '', view: 'watch' };

function isForm(found: unknown): boolean {
  const { note, answer, until, view } = found as Form;
  return [note, answer, until].every(isText) && VIEWS.includes(view);
}

/** The stop that is being edited, and what the form held for a new one, which comes back afterwards. */
interface Editing {
  key: string;
  setAside: Form;
}

const isEditing = (found: unknown) => isForm((found as Editing).setAside ?? {});

const keyOf = (stop: Stop) => JSON.stringify(writeStop(stop));

export function createComposer({ store, settings, navigation, tracks }: Page) {
  function stored(): Lesson {
    const lesson = readLesson(JSON.stringify(store.browser.load(KEY) ?? null));
    return typeof lesson === 'string' ? [] : lesson;
  }

  const stops = signal(stored());
  const earlier = signal<readonly Lesson[]>([]);
  const trouble = signal<'tooLong' | 'notKept' | undefined>(undefined);
  const form = kept(store.tab, 'stop-form', EMPTY_FORM, isForm);
  const editing = kept<Editing | undefined>(store.tab, 'stop-edit', undefined, isEditing);
  const picked = signal<Stop | undefined>(undefined);
  const edited = computed(() => {
    const key = editing.current.value?.key;
    if (key === undefined) return undefined;
    const candidates = stops.value.filter((stop) => keyOf(stop) === key);
    return candidates.find((stop) => stop === picked.value) ?? candidates[0];
  });
  let isKept = true;

  /** Takes in what other tabs have written, which this tab's Undo must not take back. */
  function refresh(): void {
    if (!isKept) return;
    const latest = stored();
    if (writeLesson(latest) === writeLesson(stops.value)) return;
    stops.value = latest;
    earlier.value = [];
  }

  function save(next: Lesson): void {
    isKept = store.browser.save(KEY, next.length ? JSON.parse(writeLesson(next)) : undefined);
    stops.value = next;
    trouble.value = isKept ? undefined : 'notKept';
  }

  /** False where the lesson would pass its limits. */
  function change(make: (lesson: Lesson) => Lesson): boolean {
    refresh();
    const next = make(stops.value);
    if (!isWithinLimits(next)) {
      trouble.value = 'tooLong';
      return false;
    }
    earlier.value = [...earlier.value, stops.value];
    save(next);
    return true;
  }

  /** Another tab may have moved it, and equal stops may repeat. */
  const placeOf = (stop: Stop, lesson: Lesson) =>
    lesson.includes(stop) ? lesson.indexOf(stop) : lesson.map(keyOf).indexOf(keyOf(stop));

  function wordsInForm(old: Stop | undefined): Pick<Stop, 'note' | 'answer'> {
    const { note, answer } = form.current.value;
    // A ready stop keeps its other language for as long as its words are left alone.
    const worded = (text: string, before: Stop['answer']) =>
      before && said(before, settings.language.value) === text ? before : text;
    return { note: worded(note, old?.note), answer: answer.trim() ? worded(answer, old?.answer) : undefined };
  }

  function stopOnScreen(old: Stop | undefined): Stop {
    const { view } = form.current.value;
    const until = Number(form.current.value.until);
    const { lesson: _lesson, stop: _stop, ...state } = navigation.state.value;
    const code = view === 'solve' ? navigation.solution.value : undefined;
    return {
      state: { ...state, view: view === 'watch' ? undefined : view, code },
      ...wordsInForm(old),
      until: Number.isSafeInteger(until) && until > tracks.step.value ? until : undefined,
    };
  }

  /** In place of `old`, or last where that is not in the lesson. */
  function put(stop: Stop, old: Stop | undefined): boolean {
    return change((lesson) => {
      const place = old ? placeOf(old, lesson) : -1;
      return place < 0 ? [...lesson, stop] : lesson.with(place, stop);
    });
  }

  /** Going on to another stop keeps what was written for this one. False where that is too long. */
  function keepRewording(): boolean {
    const old = edited.value;
    if (!old) return true;
    const reworded = { ...old, ...wordsInForm(old) };
    return keyOf(reworded) === keyOf(old) || put(reworded, old);
  }

  function stopEditing(): void {
    if (editing.current.value) form.set(editing.current.value.setAside);
    editing.set(undefined);
    picked.value = undefined;
  }

  return {
    stops: computed(() => stops.value),
    form: form.current,
    edited,
    trouble: computed(() => trouble.value),
    canUndo: computed(() => earlier.value.length > 0),

    refresh,
    write: (fields: Partial<Form>) => form.set({ ...form.current.value, ...fields }),
    /** Adds the screen as a stop, or puts it in place of the one being edited. */
    submit(): void {
      if (!put(stopOnScreen(edited.value), edited.value)) return;
      form.set(EMPTY_FORM);
      stopEditing();
    },
    edit(stop: Stop): void {
      if (stop === edited.value || !keepRewording()) return;
      const language = settings.language.value;
      editing.set({ key: keyOf(stop), setAside: editing.current.value?.setAside ?? form.current.value });
      picked.value = stop;
      navigation.preview(stop.state);
      form.set({
        note: said(stop.note, language),
        answer: said(stop.answer ?? '', language),
        until: String(stop.until ?? ''),
        view: stop.state.view ?? 'watch',
      });
    },
    stopEditing,
    /** After a reload in the middle of an edit, the stage goes back to that stop. */
    resume(): void {
      refresh();
      if (!edited.value || picked.value) return;
      picked.value = edited.value;
      navigation.preview(edited.value.state);
    },
    move(stop: Stop, by: 1 | -1): void {
      change((lesson) => {
        const from = placeOf(stop, lesson);
        const other = from < 0 ? undefined : lesson[from + by];
        return other ? lesson.with(from, other).with(from + by, stop) : lesson;
      });
    },
    remove(stop: Stop): void {
      if (stop === edited.value) stopEditing();
      change((lesson) => {
        const place = placeOf(stop, lesson);
        return lesson.filter((_, index) => index !== place);
      });
    },
    /** After the stops that are there, so that none is lost, and without those. */
    append: (more: Lesson) => change((lesson) => [...lesson, ...more.filter((stop) => placeOf(stop, lesson) < 0)]),
    clear: () => change(() => []),
    undo(): void {
      refresh();
      const previous = earlier.value.at(-1);
      earlier.value = earlier.value.slice(0, -1);
      if (previous) save(previous);
    },
  };
}

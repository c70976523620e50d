// A teacher's edit of their own lesson: the form for a new stop, or the stop that is under edit.

import { batch, computed, effect, signal, untracked } from '@preact/signals';
import * as v from 'valibot';
import { keyOf, stopOfKey } from '../../lessons/format';
import type { Lesson, Opening, Stop } from '../../lessons/lesson';
import type { Descriptor } from '../../problems/descriptor';
import type { Page } from '../../state/page';
import { kept } from '../../state/store';
import { INITIAL_VIEW_STATE } from '../../state/view-state';
import { EMPTY_FORM, type Fault, FORM, type Form, faultOf, formOf, stopOf } from './form';
import { createOwnLesson } from './own-lesson';

/** A stop under edit, which nothing that happens outside Compose can change. Stops and stages are held as keys. */
const EDIT = v.object({
  /** The stop as the lesson has it. */
  key: v.pipe(
    v.string(),
    v.check((key) => !!stopOfKey(key)),
  ),
  /** The stage as this edit has left it. Without one, it is the stop's. */
  stage: v.optional(v.string()),
  /** What was being prepared for a new stop, which comes back afterwards. */
  setAside: FORM,
  setAsideStage: v.optional(v.string()),
});
type Edit = v.InferOutput<typeof EDIT>;

const stageKey = ({ state, beat, searched }: Opening) => keyOf({ state, beat, searched, note: '' });

/** Playing a stop to check it moves the step, the tower and the camera, but none of these. */
const subjectOf = ({ state }: Opening) =>
  stageKey({ state: { input: state.input, case: state.case ?? 1, mistake: state.mistake } });

export function createComposer({ store, settings, screen, inputs, navigation, tracks, player }: Page) {
  const { change: changeStops, ...own } = createOwnLesson(store);
  const form = kept(store.tab, 'stop-form', EMPTY_FORM, FORM);
  const edit = kept<Edit | undefined>(store.tab, 'stop-edit', undefined, EDIT);
  /** Equal stops may repeat, and this tells which of them was pressed. */
  const pressed = signal<Stop | undefined>(undefined);
  const fault = signal<Fault | undefined>(undefined);
  /** The stop that was last added or saved, and the stage that this left. */
  const saved = signal<{ number: number; stage: string } | undefined>(undefined);

  const editedKey = computed(() => edit.current.value?.key);
  const edited = computed(() => {
    const equal = editedKey.value ? own.lesson.value.stops.filter((stop) => keyOf(stop) === editedKey.value) : [];
    return equal.find((stop) => stop === pressed.value) ?? equal[0];
  });

  const onStage = computed<Opening>(() => {
    const { lesson: _lesson, stop: _stop, view: _view, beat: _beat, ...state } = navigation.state.value;
    const beat = player.isOnLastBeat() ? undefined : tracks.time.value.beat;
    return { state: { ...state, code: navigation.solution.value }, beat, searched: screen.searched.value };
  });
  /** With nothing written or moved since, a second press would only repeat the stop. */
  const justSaved = computed(() => (saved.value?.stage === stageKey(onStage.value) ? saved.value.number : undefined));

  function show(key: string | undefined): void {
    const opening = stopOfKey(key);
    if (opening) navigation.preview(opening);
  }

  const showEdit = () => show(edit.current.value?.stage ?? editedKey.value);

  // Each return to Compose, or to the stop's problem, puts the edit back on the stage. From then on, the edit follows
  // the stage, though not to what another problem's tab shows: that is only a look.
  let arrival: number | undefined;
  let editedProblem: Descriptor | undefined;
  let place = INITIAL_VIEW_STATE;
  effect(() => {
    if (navigation.activity.value !== 'compose' || !editedKey.value || screen.refusal.value) return;
    const stage = stageKey(onStage.value);
    const isLooking = inputs.isFromTab.value;
    const hasReturned = arrival !== navigation.arrivals.value || (isLooking && screen.problem.value === editedProblem);
    arrival = navigation.arrivals.value;
    untracked(() => {
      const current = edit.current.value as Edit;
      if (hasReturned) showEdit();
      else if (isLooking) return;
      else if (screen.viewState.value === INITIAL_VIEW_STATE && screen.problem.value === editedProblem) {
        // A paste starts afresh elsewhere. Here it corrects the stop's input, and the rest of the stop stays.
        screen.update({ ...place, motion: undefined });
        screen.setMistake(place.mistake);
      } else if (stage !== current.stage) edit.set({ ...current, stage });
      editedProblem = screen.problem.value;
      place = screen.viewState.value;
    });
  });

  function change(make: (stops: readonly Stop[]) => readonly Stop[]): boolean {
    saved.value = undefined;
    screen.refuse(undefined);
    const fits = changeStops(make);
    fault.value = fits ? undefined : { kind: 'tooLong' };
    return fits;
  }

  /** Another tab may have moved it. */
  const indexOf = (stop: Stop, stops: readonly Stop[]) =>
    stops.includes(stop) ? stops.indexOf(stop) : stops.map(keyOf).indexOf(keyOf(stop));

  /** Puts the form in place of the stop under edit, or else last. Its index, or undefined where it is refused. */
  function save(opening: Opening): number | undefined {
    fault.value = faultOf(form.current.value, opening, screen.opened.value.summary?.steps);
    if (fault.value) return undefined;
    const old = edited.value;
    const stop = stopOf(form.current.value, opening, stopOfKey(editedKey.value), settings.language.value);
    const isSaved = change((stops) => {
      const index = old ? indexOf(old, stops) : -1;
      return index < 0 ? [...stops, stop] : stops.with(index, stop);
    });
    return isSaved ? own.lesson.value.stops.indexOf(stop) : undefined;
  }

  /** Going on to something else saves what was changed, but not a mere look at other steps. False where it cannot. */
  function keepChanges(): boolean {
    const old = stopOfKey(editedKey.value);
    if (!old) return true;
    if (inputs.isFromTab.value) showEdit();
    const isSameSubject = subjectOf(old) === subjectOf(onStage.value);
    const isSameForm = keyOf(stopOf(form.current.value, old, old, settings.language.value)) === keyOf(old);
    if (isSameSubject && isSameForm) return true;
    const index = save(isSameSubject ? old : onStage.value) ?? -1;
    const stop = own.lesson.value.stops[index];
    if (!stop) return false;
    pressed.value = stop;
    edit.set({ ...(edit.current.value as Edit), key: keyOf(stop) });
    return true;
  }

  function endEdit(): void {
    const { setAside = EMPTY_FORM, setAsideStage } = edit.current.value ?? {};
    batch(() => {
      form.set(setAside);
      edit.set(undefined);
      fault.value = undefined;
      show(setAsideStage);
    });
  }

  /** What was written for a stop is saved before it goes, so that Undo brings that back too. */
  function endEditForRemoval(): void {
    if (!editedKey.value) return;
    keepChanges();
    endEdit();
  }

  return {
    ...own,
    form: form.current,
    /** Also while the stop itself has gone from the lesson, by Undo or in another tab. Saving then adds it. */
    isEditing: computed(() => !!editedKey.value),
    edited,
    fault: computed(() => fault.value),
    justSaved,

    keepChanges,
    write(fields: Partial<Form>): void {
      form.set({ ...form.current.value, ...fields });
      fault.value = undefined;
      saved.value = undefined;
    },
    /** Adds the stage as a stop, or saves the one under edit. */
    submit(): void {
      if (justSaved.value && !form.current.value.note) return;
      const index = save(onStage.value);
      if (index === undefined) return;
      endEdit();
      saved.value = { number: index + 1, stage: stageKey(onStage.value) };
    },
    edit(stop: Stop): void {
      if (stop === edited.value && inputs.isFromTab.value) showEdit();
      if (stop === edited.value || !keepChanges()) return;
      const isPreparing = !!form.current.value.note.trim();
      const { setAside, setAsideStage } = edit.current.value ?? {
        setAside: form.current.value,
        setAsideStage: isPreparing ? stageKey(onStage.value) : undefined,
      };
      batch(() => {
        edit.set({ key: keyOf(stop), setAside, setAsideStage });
        form.set(formOf(stop, settings.language.value));
        pressed.value = stop;
        saved.value = undefined;
        navigation.preview(stop);
      });
    },
    cancel: endEdit,
    move(stop: Stop, by: 1 | -1): void {
      change((stops) => {
        const from = indexOf(stop, stops);
        const other = from < 0 ? undefined : stops[from + by];
        return other ? stops.with(from, other).with(from + by, stop) : stops;
      });
    },
    remove(stop: Stop): void {
      const place = own.lesson.value.stops.indexOf(stop);
      if (stop === edited.value) endEditForRemoval();
      const removed = own.lesson.value.stops[place] ?? stop;
      change((stops) => {
        const index = indexOf(removed, stops);
        return stops.filter((_, other) => other !== index);
      });
    },
    /** After the stops that are there, so that none is lost, and without those. */
    append({ goal, stops: more }: Lesson): void {
      const fits = change((stops) => [...stops, ...more.filter((stop) => indexOf(stop, stops) < 0)]);
      if (fits && goal && !own.lesson.value.goal) own.setGoal(goal);
    },
    clear(): void {
      endEditForRemoval();
      change(() => []);
    },
    undo(): void {
      saved.value = undefined;
      own.undo();
    },
  };
}

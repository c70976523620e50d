// The lesson that a teacher is writing. All tabs share it, so each change starts from what is stored.
import { computed, signal } from '@preact/signals';
import * as v from 'valibot';
import { isWithinLimits, lessonFile, readLesson, writeLesson } from '../../lessons/format';
import type { Lesson, Stop, Wording } from '../../lessons/lesson';
import { kept, type Store } from '../../state/store';
import { hash } from '../quiz/questions';

const KEY = 'lesson';

export function createOwnLesson(store: Store) {
  function stored(): Lesson {
    const lesson = readLesson(JSON.stringify(store.browser.load(KEY) ?? null));
    return typeof lesson === 'string' ? { stops: [] } : lesson;
  }

  const lesson = signal(stored());
  const earlier = signal<readonly Lesson[]>([]);
  const isKept = signal(true);
  /** The hash of the lesson that a file or a link last took. */
  const copy = kept(store.browser, 'lesson-copy', 0, v.number());

  /** Takes in what other tabs have written, which this tab's Undo must not take back. */
  function refresh(): void {
    if (!isKept.value) return;
    const latest = stored();
    if (writeLesson(latest) === writeLesson(lesson.value)) return;
    lesson.value = latest;
    earlier.value = [];
  }

  function save(next: Lesson): void {
    isKept.value = store.browser.save(KEY, next.stops.length ? JSON.parse(writeLesson(next)) : undefined);
    lesson.value = next;
  }

  return {
    lesson: computed(() => lesson.value),
    isKept: computed(() => isKept.value),
    isCopied: computed(() => copy.current.value === hash(lessonFile(lesson.value))),
    canUndo: computed(() => earlier.value.length > 0),

    refresh,
    noteCopy: (copied = lesson.value) => copy.set(hash(lessonFile(copied))),
    /** False where the lesson would pass its limits. Its goal goes with its last stop. */
    change(make: (stops: readonly Stop[]) => readonly Stop[]): boolean {
      refresh();
      const stops = make(lesson.value.stops);
      const next = { goal: stops.length ? lesson.value.goal : undefined, stops };
      if (!isWithinLimits(next)) return false;
      earlier.value = [...earlier.value, lesson.value];
      save(next);
      return true;
    },
    setGoal(goal: Wording): void {
      refresh();
      const next = { ...lesson.value, goal: goal || undefined };
      if (next.stops.length && isWithinLimits(next)) save(next);
    },
    undo(): void {
      refresh();
      const previous = earlier.value.at(-1);
      earlier.value = earlier.value.slice(0, -1);
      // Typing the goal is no step for Undo, so Undo leaves it alone.
      if (previous)
        save({ ...previous, goal: previous.stops.length ? (lesson.value.goal ?? previous.goal) : undefined });
    },
  };
}

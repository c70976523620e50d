// The quiz of the input on screen, and the learner's way through it. Only a question's first answer counts.

import { computed, effect, signal, untracked } from '@preact/signals';
import * as v from 'valibot';
import { INTEGER } from '../../../../common/links/schemas';
import type { Descriptor } from '../../problems/descriptor';
import type { Quizzer } from '../../problems/question';
import type { Page } from '../../state/page';
import { kept, listOf } from '../../state/store';
import { type Asked, firstReleaseQuizOf, type Quiz, quizOf } from './questions';
import { isRight, letterOf, UNANSWERED } from './results';

const MOST_KEPT = 30;

const PROGRESS = v.object({
  id: v.string(),
  answers: v.string(),
  /** The question on screen, from 0. Past the last is the result. */
  at: INTEGER,
  attempt: INTEGER,
  /** The attempt was raised by a look away from the questions, which the student is told. */
  hasLeft: v.optional(v.boolean()),
});
type Progress = v.InferOutput<typeof PROGRESS>;
const SCORE = v.fallback(v.object({ right: INTEGER, asked: INTEGER }), { right: 0, asked: 0 });

export function createQuiz({ store, settings, screen, player, navigation }: Page) {
  const storedProgress = () => v.parse(listOf(PROGRESS), store.browser.load('quizzes'));
  const storedScore = () => v.parse(SCORE, store.browser.load('score'));

  const quizzers = signal(new Map<Descriptor, Quizzer>());
  const all = signal(storedProgress());
  const allTime = signal(storedScore());
  const name = kept(store.browser, 'name', '', v.string());
  const classLines = kept(store.own, 'class-lines', '', v.string());
  const reviewed = signal<{ asked: Asked | undefined; isAnswered: boolean } | undefined>(undefined);

  /** This input's quiz, and then the one that the first release made of it. */
  const quizzes = computed<Quiz[]>(() => {
    const run = screen.run.value;
    const quizzer = quizzers.value.get(screen.problem.value);
    return run && quizzer ? [quizOf(run, quizzer), firstReleaseQuizOf(run, quizzer)] : [];
  });
  const savedFor = (id: string) => all.value.find((own) => own.id === id);
  /** Answers that were given to the older quiz are finished there. */
  const quiz = computed(() => quizzes.value.find(({ id }) => savedFor(id)) ?? quizzes.value[0]);
  const progressOf = (id: string): Progress => savedFor(id) ?? { id, answers: '', at: 0, attempt: 1 };
  const progress = computed(() => progressOf(quiz.value?.id ?? ''));
  const review = computed(() =>
    quizzes.value.flatMap(({ questions }) => questions).find((question) => question === reviewed.value?.asked),
  );
  const question = computed(() => review.value ?? quiz.value?.questions[progress.value.at]);
  const isAnswered = computed(() =>
    review.value ? !!reviewed.value?.isAnswered : progress.value.at < progress.value.answers.length,
  );

  function save(change: Partial<Progress>, before = progress.value): void {
    const next = { ...before, ...change };
    const others = new Map([...all.value, ...storedProgress()].map((own) => [own.id, own]));
    others.delete(next.id);
    all.value = [...others.values(), next].slice(-MOST_KEPT);
    store.browser.save('quizzes', all.value);
  }

  /** Another tab may have answered since. */
  function latest(own = progress.value): Progress {
    const other = storedProgress().find(({ id }) => id === own.id);
    const isAhead = other && (other.attempt - own.attempt || other.answers.length - own.answers.length) > 0;
    return isAhead ? other : own;
  }

  function count(wasRight: boolean): void {
    const stored = storedScore();
    const { right, asked } = stored.asked > allTime.value.asked ? stored : allTime.value;
    allTime.value = { right: right + Number(wasRight), asked: asked + 1 };
    store.browser.save('score', allTime.value);
  }

  /** Watching may give the open questions away, so they count as a later attempt. The answers so far stay. */
  function countAsLeft({ id, questions }: Quiz): void {
    const before = latest(progressOf(id));
    if (before.answers.length < questions.length) save({ attempt: before.attempt + 1, hasLeft: true }, before);
  }

  function setReview(asked: Asked | undefined, isAnswered = true): void {
    if (asked && quiz.value && !review.value && !navigation.isPresenting.value) countAsLeft(quiz.value);
    reviewed.value = { asked, isAnswered };
  }

  let lastSeen: { quiz: Quiz; text: string } | undefined;
  effect(() => {
    const text = screen.text.value;
    if (navigation.activity.value === 'predict') {
      if (quiz.value) lastSeen = { quiz: quiz.value, text };
      return;
    }
    untracked(() => {
      // Passing a lesson's quiz on the way to another stop is no attempt.
      if (!lastSeen || (text !== lastSeen.text && !progressOf(lastSeen.quiz.id).answers)) return;
      countAsLeft(lastSeen.quiz);
      lastSeen = undefined;
    });
  });

  return {
    quiz,
    quizzes,
    progress,
    question,
    isAnswered,
    /** A question that is being played for the class. */
    review,
    allTime: computed(() => allTime.value),
    name: name.current,
    classLines: classLines.current,

    nameOfRule: (rule: string) => quizzers.value.get(screen.problem.value)?.words[settings.language.value].rules[rule],
    async prepare(problem: Descriptor): Promise<void> {
      const quizzer = await problem.quizzer();
      if (!quizzers.value.has(problem)) quizzers.value = new Map(quizzers.value).set(problem, quizzer);
    },
    /** Puts the stage just before the question, or plays it as far as its answer. */
    stage(asked: Asked, isAnswered: boolean): void {
      if (screen.mistake.value) screen.setMistake(undefined);
      screen.update({ tower: asked.tower });
      if (isAnswered) player.playStep(asked.step, 0, asked.beat);
      else player.goTo(asked.step - 1);
    },
    answer(choice: number): void {
      const { at } = progress.value;
      const { answers, attempt } = latest();
      const isFirst = question.value !== undefined && answers.length === at;
      if (isFirst) count(isRight(question.value, letterOf(choice)));
      save({ answers: isFirst ? answers + letterOf(choice) : answers, attempt, at: Math.min(at, answers.length) });
    },
    next(): void {
      const { answers, attempt } = latest();
      save({ answers, attempt, at: Math.min(progress.value.at + 1, answers.length) });
    },
    /** The questions that are left count as missed. */
    end(): void {
      const length = quiz.value?.questions.length ?? 0;
      const { answers, attempt } = latest();
      save({ answers: answers.padEnd(length, UNANSWERED), attempt, at: length });
    },
    retake(): void {
      const id = quizzes.value[0]?.id ?? '';
      save({ id, answers: '', at: 0, attempt: progress.value.attempt + 1, hasLeft: false });
    },
    setReview,
    /** A clicker's press: to a question's answer, or to the next question. No answer is recorded. False past either end. */
    lead(by: 1 | -1): boolean {
      const questions = quiz.value?.questions ?? [];
      const index = questions.indexOf(question.value as Asked);
      const press = (index < 0 ? -1 : 2 * index + Number(isAnswered.value)) + by;
      const asked = questions[Math.floor(press / 2)];
      if (asked) setReview(asked, press % 2 === 1);
      return !!asked;
    },
    setName: name.set,
    setClassLines: classLines.set,
  };
}

// The quiz of the input on screen, and the learner's way through it. Only a question's first answer counts.
import { computed, signal } from '@preact/signals';
import { isText } from '../../../../checker/links/json';
import type { Descriptor } from '../../problems/descriptor';
import type { Quizzer } from '../../problems/question';
import type { Page } from '../../state/page';
import { kept } from '../../state/store';
import { type Asked, quizOf } from './questions';
import { isRight, letterOf, UNANSWERED } from './results';

const MOST_KEPT = 30;

interface Progress {
  id: string;
  answers: string;
  /** The question on screen, from 0. Past the last is the result. */
  at: number;
  attempt: number;
}

function isProgress(found: unknown): found is Progress {
  const { id, answers, at, attempt } = (found ?? {}) as Progress;
  return typeof id === 'string' && typeof answers === 'string' && Number.isInteger(at) && Number.isInteger(attempt);
}

export function createQuiz({ store, screen, player }: Page) {
  function storedProgress(): Progress[] {
    const found = store.browser.load('quizzes');
    return Array.isArray(found) ? found.filter(isProgress) : [];
  }

  function storedScore(): { right: number; asked: number } {
    const { right, asked } = (store.browser.load('score') ?? {}) as Record<string, number>;
    return Number.isInteger(right) && Number.isInteger(asked)
      ? { right: right ?? 0, asked: asked ?? 0 }
      : { right: 0, asked: 0 };
  }

  const quizzers = signal(new Map<Descriptor, Quizzer>());
  const all = signal(storedProgress());
  const allTime = signal(storedScore());
  const name = kept(store.browser, 'name', '', isText);
  const classLines = kept(store.own, 'class-lines', '', isText);
  const reviewed = signal<Asked | undefined>(undefined);

  const quiz = computed(() => {
    const quizzer = quizzers.value.get(screen.problem.value);
    return screen.run.value && quizzer && quizOf(screen.run.value, quizzer);
  });
  const progress = computed<Progress>(() => {
    const id = quiz.value?.id ?? '';
    return all.value.find((own) => own.id === id) ?? { id, answers: '', at: 0, attempt: 1 };
  });
  const review = computed(() => quiz.value?.questions.find((question) => question === reviewed.value));
  const question = computed(() => review.value ?? quiz.value?.questions[progress.value.at]);

  function save(change: Partial<Progress>): void {
    const next = { ...progress.value, ...change };
    const others = new Map([...all.value, ...storedProgress()].map((own) => [own.id, own]));
    others.delete(next.id);
    all.value = [...others.values(), next].slice(-MOST_KEPT);
    store.browser.save('quizzes', all.value);
  }

  /** Another tab may have answered since. */
  function latestAnswers(): Pick<Progress, 'answers' | 'attempt'> {
    const own = progress.value;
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

  return {
    quiz,
    progress,
    question,
    /** A question that is being played for the class. */
    review,
    allTime: computed(() => allTime.value),
    name: name.current,
    classLines: classLines.current,

    async prepare(problem: Descriptor): Promise<void> {
      const quizzer = await problem.quizzer();
      if (!quizzers.value.has(problem)) quizzers.value = new Map(quizzers.value).set(problem, quizzer);
    },
    /** Puts the stage just before the question, or plays it as far as its answer. */
    stage(asked: Asked, isAnswered: boolean): void {
      screen.update({ tower: asked.tower });
      if (isAnswered) player.playStep(asked.step, 0, asked.beat);
      else player.goTo(asked.step - 1);
    },
    answer(choice: number): void {
      const { at } = progress.value;
      const { answers, attempt } = latestAnswers();
      const isFirst = question.value !== undefined && answers.length === at;
      if (isFirst) count(isRight(question.value, letterOf(choice)));
      save({ answers: isFirst ? answers + letterOf(choice) : answers, attempt, at: Math.min(at, answers.length) });
    },
    next(): void {
      const { answers, attempt } = latestAnswers();
      save({ answers, attempt, at: Math.min(progress.value.at + 1, answers.length) });
    },
    /** The questions that are left count as missed. */
    end(): void {
      const length = quiz.value?.questions.length ?? 0;
      const { answers, attempt } = latestAnswers();
      save({ answers: answers.padEnd(length, UNANSWERED), attempt, at: length });
    },
    retake(): void {
      const { answers, attempt } = progress.value;
      save({ answers: '', at: 0, attempt: /[a-z]/.test(answers) ? attempt + 1 : attempt });
    },
    setReview(asked: Asked | undefined): void {
      reviewed.value = asked;
    },
    setName: name.set,
    setClassLines: classLines.set,
  };
}

// Picks a quiz from an input. Nothing else goes in, so everyone with the link gets the same one.
import type { Run } from '../../../../checker/engine';
import { momentAt } from '../../problems';
import type { Question, Quizzer } from '../../problems/question';
import { endOf } from '../../problems/timeline';

const LENGTH = 10;
const MOST_OF_ONE_ANSWER = 4;
/** The original limit of two of the problems. A rule that has not come up by then is left out. */
const MOST_STEPS = 1000;

export interface Asked extends Question {
  step: number;
  /** The index of `shownBy` among the step's beats. */
  beat: number;
}

export interface Quiz {
  /** Tells one quiz's results from another's. */
  id: string;
  questions: Asked[];
}

type Candidate = Question & { step: number };

/** FNV-1a. */
function hash(text: string): number {
  let value = 0x811c9dc5;
  for (const character of text) value = Math.imul(value ^ character.charCodeAt(0), 0x01000193);
  return value >>> 0;
}

function candidatesIn(run: Run, quizzer: Quizzer): Candidate[] {
  const steps = Array.from({ length: Math.min(run.summary().steps, MOST_STEPS) + 1 }, (_, index) => run.step(index));
  return steps
    .slice(1)
    .flatMap((next, index) => quizzer.ask(steps[index] ?? next, next).map((asked) => ({ ...asked, step: next.index })));
}

/** What speaks against asking it next. Each reason outweighs all those after it. */
function objections(candidate: Candidate, picked: Candidate[]): number {
  const sameRule = picked.filter(({ rule }) => rule === candidate.rule);
  const sameAnswer = picked.filter(({ answer }) => answer === candidate.answer);
  const reasons = [
    Number(sameRule.length > 0),
    Number(sameAnswer.length >= MOST_OF_ONE_ANSWER),
    sameRule.length + sameRule.filter(({ answer }) => answer === candidate.answer).length,
    picked.filter(({ step }) => step === candidate.step).length,
    sameAnswer.length,
  ];
  return reasons.reduce((weight, reason) => weight * 4 * LENGTH + reason, 0);
}

/** One beat shows both answers, so the first would give the second away. */
const shareABeat = (a: Candidate, b: Candidate) => a.step === b.step && a.tower === b.tower && a.shownBy === b.shownBy;

export function quizOf(run: Run, quizzer: Quizzer): Quiz {
  const shuffled = candidatesIn(run, quizzer).map((candidate, index) => ({ candidate, order: hash(`${index}th`) }));
  let left = shuffled.sort((a, b) => a.order - b.order).map(({ candidate }) => candidate);
  const picked: Candidate[] = [];
  while (picked.length < LENGTH && left.length > 0) {
    const weights = left.map((candidate) => objections(candidate, picked));
    const best = left[weights.indexOf(Math.min(...weights))] as Candidate;
    picked.push(best);
    left = left.filter((candidate) => !shareABeat(candidate, best));
  }

  const questions = picked
    .map((question) => {
      const { beats } = momentAt(run, endOf(question.step), question.tower);
      return { ...question, beat: beats.findIndex(({ kind }) => kind === question.shownBy) };
    })
    .sort((a, b) => a.step - b.step || a.beat - b.beat);
  const shown = questions.map(({ step, rule, tower, answer }) => [step, rule, tower, answer, run.observe(step)]);
  return { id: hash(JSON.stringify(shown)).toString(36), questions };
}

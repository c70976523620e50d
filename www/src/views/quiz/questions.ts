// Picks a quiz from an input. Nothing else goes in, so everyone with the link gets the same one.
import type { Run } from '../../../../common/engine';
import { momentAt } from '../../problems';
import type { Question, Quizzer } from '../../problems/question';
import { endOf } from '../../problems/timeline';
import { checksum } from '../../runtimes/manifest';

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

/** `order` settles ties, as a shuffle would. */
type Candidate = Question & { step: number; order: number };

export const hash = (text: string) => checksum(Array.from(text, (character) => character.charCodeAt(0)));

function candidatesIn(run: Run, quizzer: Quizzer): Candidate[] {
  const steps = Array.from({ length: Math.min(run.summary().steps, MOST_STEPS) + 1 }, (_, index) => run.step(index));
  return steps
    .slice(1)
    .flatMap((next, index) => quizzer.ask(steps[index] ?? next, next).map((asked) => ({ ...asked, step: next.index })))
    .map((asked, index) => ({ ...asked, order: hash(`${index}th`) }));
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

/** `excludes` says which questions a picked one rules out. */
function pick(run: Run, candidates: Candidate[], excludes: (a: Candidate, b: Candidate) => boolean): Quiz {
  let left = candidates.toSorted((a, b) => a.order - b.order);
  const picked: Candidate[] = [];
  while (picked.length < LENGTH && left.length > 0) {
    const weights = left.map((candidate) => objections(candidate, picked));
    const best = left[weights.indexOf(Math.min(...weights))] as Candidate;
    picked.push(best);
    left = left.filter((candidate) => !excludes(candidate, best));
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

export function quizOf(run: Run, quizzer: Quizzer): Quiz {
  const candidates = candidatesIn(run, quizzer).filter(({ isInView }) => !isInView);
  const firstWith = new Map(candidates.toReversed().map((candidate) => [candidate.fact, candidate]));
  const unseen = candidates.filter((candidate) => !candidate.fact || firstWith.get(candidate.fact) === candidate);
  return pick(run, unseen, (a, b) => a.topics.some((topic) => b.topics.includes(topic)));
}

/** The questions that the first release picked, to which older result lines and stored answers belong. */
export const firstReleaseQuizOf = (run: Run, quizzer: Quizzer): Quiz =>
  pick(run, candidatesIn(run, quizzer), (a, b) => a.step === b.step && a.tower === b.tower && a.shownBy === b.shownBy);

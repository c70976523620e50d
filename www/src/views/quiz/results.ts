// A student's result as one line of text, and a class's lines as a table. docs/links.md describes the line.
import type { Asked, Quiz } from './questions';

/** Each answer is the letter of its choice, from `a`. */
export const UNANSWERED = '-';
export const letterOf = (choice: number) => String.fromCharCode(97 + choice);
export const choiceOf = ({ choices }: Asked, letter: string | undefined) =>
  letter === undefined ? undefined : choices[letter.charCodeAt(0) - 97];

export interface Result {
  quiz: Quiz;
  name: string;
  answers: string;
  /** From 1. */
  attempt: number;
}

export const isRight = (question: Asked, letter: string | undefined) =>
  choiceOf(question, letter)?.value === question.answer;

export const scoreOf = ({ questions }: Quiz, answers: string) =>
  questions.filter((question, index) => isRight(question, answers[index])).length;

export function byRule({ questions }: Quiz, answers: string) {
  return [...new Set(questions.map(({ rule }) => rule))].map((rule) => {
    const marks = questions.flatMap((question, index) =>
      question.rule === rule ? isRight(question, answers[index]) : [],
    );
    return { rule, right: marks.filter(Boolean).length, asked: marks.length };
  });
}

export function resultLine({ quiz, name, answers, attempt }: Result): string {
  const plainName = name.replace(/[«»\s]+/g, ' ').trim();
  const score = `${scoreOf(quiz, answers)}/${quiz.questions.length}`;
  return `«${plainName}» ${score} dice1:${quiz.id}:${answers}:${attempt}`;
}

const LINE = /«([^«»]{0,100})»\s*\d+\/\d+\s*dice1:(\w+):([a-z-]+):(\d+)/g;

const isSameWork = (a: Result, b: Result) => a.quiz === b.quiz && a.answers === b.answers && a.attempt === b.attempt;

/** Lines with no name may be anyone's, so each counts, unless a named line repeats it. */
function namelessOthers(lines: Result[], named: Result[]): Result[] {
  const nameless = lines.filter(({ name }) => !name);
  for (const result of named) {
    const sentBefore = nameless.findIndex((other) => isSameWork(other, result));
    if (sentBefore >= 0) nameless.splice(sentBefore, 1);
  }
  return nameless;
}

function mostMissedOf(quizzes: Quiz[], results: Result[]) {
  const missed = quizzes.flatMap((quiz) =>
    quiz.questions.map((question, index) => ({
      question,
      number: index + 1,
      students: results.filter((result) => result.quiz === quiz && !isRight(question, result.answers[index])).length,
    })),
  );
  return missed.filter(({ students }) => students > 0).sort((a, b) => b.students - a.students)[0];
}

/** `quizzes` are one input's, from each release. Whatever a chat puts around and between the lines is passed over. */
export function readClass(quizzes: Quiz[], pasted: string) {
  const lines = [...pasted.matchAll(LINE)];
  const own = lines.flatMap(([, name = '', id, answers = '', attempt]): Result[] => {
    const quiz = quizzes.find((known) => known.id === id);
    return quiz ? [{ quiz, name: name.replace(/\s+/g, ' ').trim(), answers, attempt: Number(attempt) }] : [];
  });
  const whole = own.filter(({ quiz, answers }) => answers.length === quiz.questions.length);
  // A line that was sent twice counts once, and of one name's attempts only the first.
  const isFirstCopy = (result: Result) =>
    whole.find((other) => other.name === result.name && isSameWork(other, result)) === result;
  const named = whole.filter((result) => result.name && isFirstCopy(result));
  const firstAttempts = named.filter(
    ({ name, attempt }) => !named.some((other) => other.name === name && other.attempt < attempt),
  );
  const results = [...firstAttempts, ...namelessOthers(whole, named)];
  return {
    results,
    retakes: named.length - firstAttempts.length,
    otherQuizzes: lines.length - own.length,
    damaged: pasted.split('dice1:').length - 1 - lines.length + own.length - whole.length,
    mostMissed: mostMissedOf(quizzes, results),
  };
}

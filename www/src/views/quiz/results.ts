// A student's result as one line of text, and a class's lines as a table. docs/links.md describes the line.
import type { Asked, Quiz } from './questions';

/** Each answer is the letter of its choice, from `a`. */
export const UNANSWERED = '-';
export const letterOf = (choice: number) => String.fromCharCode(97 + choice);
export const choiceOf = ({ choices }: Asked, letter: string | undefined) =>
  letter === undefined ? undefined : choices[letter.charCodeAt(0) - 97];

export interface Result {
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

export function resultLine(quiz: Quiz, { name, answers, attempt }: Result): string {
  const plainName = name.replace(/[«»\s]+/g, ' ').trim();
  const score = `${scoreOf(quiz, answers)}/${quiz.questions.length}`;
  return `«${plainName}» ${score} dice1:${quiz.id}:${answers}:${attempt}`;
}

/** Whatever a chat puts around and between the lines is passed over. */
export function readClass(quiz: Quiz, pasted: string) {
  const lines = [...pasted.matchAll(/«([^«»]{0,100})»\s*\d+\/\d+\s*dice1:(\w+):([a-z-]+):(\d+)/g)];
  const own = lines.filter(([, , id]) => id === quiz.id);
  const whole = own
    .map(([, name = '', , answers = '', attempt]) => ({
      name: name.replace(/\s+/g, ' '),
      answers,
      attempt: Number(attempt),
    }))
    .filter(({ answers }) => answers.length === quiz.questions.length);
  // A line that was sent twice counts once, and of one name's attempts only the first.
  // Lines with no name may be anyone's, so each of them counts.
  const keyed = whole.map((result, index) => [result.name ? JSON.stringify(result) : index, result] as const);
  const distinct = [...new Map(keyed).values()];
  const isRetake = ({ name, attempt }: Result) =>
    name !== '' && distinct.some((other) => other.name === name && other.attempt < attempt);
  const results: Result[] = distinct.filter((result) => !isRetake(result));
  const misses = quiz.questions.map(
    (question, index) => results.filter(({ answers }) => !isRight(question, answers[index])).length,
  );
  const most = Math.max(0, ...misses);
  return {
    results,
    retakes: distinct.length - results.length,
    otherQuizzes: lines.length - own.length,
    damaged: pasted.split('dice1:').length - 1 - lines.length + own.length - whole.length,
    mostMissed: most > 0 ? { index: misses.indexOf(most), students: most } : undefined,
  };
}

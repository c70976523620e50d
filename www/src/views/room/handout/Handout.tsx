// What printing a lesson's overview gives: a die to fold, the questions, and on a sheet of its own the answers.
import './handout.css';
import { useEffect, useState } from 'preact/hooks';
import { type Lesson, minutesOf, type Stop, said } from '../../../lessons/lesson';
import { runOf } from '../../../lessons/stop-run';
import { problemOf } from '../../../problems';
import type { Descriptor } from '../../../problems/descriptor';
import type { Square } from '../../../problems/question';
import { useCatalogue, usePage, useWords } from '../../../ui/context';
import type { Words } from '../../../words';
import { StopPicture } from '../StopPicture';
import { TEACH } from '../words';
import { PaperDie } from './PaperDie';

/** A longer input is left to its picture. */
const MOST_PRINTED = { lines: 12, columns: 40 };

interface Props {
  lesson: Lesson;
  title: string;
}

interface ProblemDie {
  problem: Descriptor;
  net: Square[];
}

/** For each problem, the die of its first stop. Stops that cannot be read have none. */
async function diceOf({ stops }: Lesson, words: Words): Promise<ProblemDie[]> {
  const starts = stops.flatMap((stop) => {
    const run = runOf(stop);
    const start = run && { problem: problemOf(run.summary().problem), step: run.step(0) };
    run?.free();
    return start ?? [];
  });
  const firsts = starts.filter((start) => starts.find(({ problem }) => problem === start.problem) === start);
  return Promise.all(
    firsts.map(async ({ problem, step }) => ({ problem, net: (await problem.quizzer()).paperNet(step, words) })),
  );
}

function DieSheet({ problem, net }: ProblemDie) {
  const { title, summary, rules, format } = useWords()[problem.kind];
  const { handout } = useCatalogue(TEACH);
  return (
    <section class="sheet">
      <h2>
        {problem.id} {title}
      </h2>
      <p>{summary}</p>
      <ol class="rules">
        {rules.map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ol>
      <p>{format}</p>
      <h3>{handout.paperDie}</h3>
      <p>
        {handout.fold} {net.some(({ value }) => value === undefined) && handout.pencil}
      </p>
      <PaperDie net={net} label={handout.paperDie} />
    </section>
  );
}

function printedInput({ state: { input } }: Stop): string | undefined {
  const lines = input && 'text' in input ? input.text.trim().split('\n') : [];
  const fits = lines.length <= MOST_PRINTED.lines && lines.every((line) => line.length <= MOST_PRINTED.columns);
  return fits ? lines.join('\n') : undefined;
}

/** A question keeps its stop's number, so that the paper and the projector agree. */
function Questions({ lesson, title }: Props) {
  const language = usePage().settings.language.value;
  const { handout } = useCatalogue(TEACH);
  return (
    <section class="sheet">
      <h2>
        {title} · {handout.questions} <span class="name-line">{handout.name}</span>
      </h2>
      {lesson.goal && <p>{said(lesson.goal, language)}</p>}
      {lesson.stops.map(
        (stop, index) =>
          stop.answer && (
            <div key={index} class="question">
              <p>
                <b>{index + 1}.</b> {said(stop.note, language)}
              </p>
              <pre>{printedInput(stop)}</pre>
              <StopPicture stop={stop} isPrinted />
            </div>
          ),
      )}
    </section>
  );
}

function Answers({ lesson, title }: Props) {
  const language = usePage().settings.language.value;
  const teach = useCatalogue(TEACH);
  return (
    <section class="sheet" data-testid="answer-sheet">
      <h2>
        {title} · {teach.handout.answers}
      </h2>
      <p>
        {teach.length(lesson.stops.length, minutesOf(lesson))}. {lesson.goal && said(lesson.goal, language)}
      </p>
      <table>
        <tbody>
          {lesson.stops.map(({ title, note, answer, minutes }, index) => (
            <tr key={index}>
              <th scope="row">{index + 1}</th>
              <td>
                {title && <h3>{said(title, language)}</h3>}
                <p>{said(note, language)}</p>
                {answer && <b>→ {said(answer, language)}</b>}
              </td>
              <td>{!!minutes && teach.minutes(minutes)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function Handout({ lesson, title }: Props) {
  const words = useWords();
  const [dice, setDice] = useState<ProblemDie[]>([]);
  const { screen } = usePage();
  useEffect(() => void diceOf(lesson, words).then(setDice, () => screen.refuse('unreachable')), [lesson.stops, words]);
  return (
    <div class="handout" data-testid="handout">
      {dice.map((die) => (
        <DieSheet key={die.problem.id} {...die} />
      ))}
      {lesson.stops.some(({ answer }) => answer) && <Questions lesson={lesson} title={title} />}
      <Answers lesson={lesson} title={title} />
    </div>
  );
}

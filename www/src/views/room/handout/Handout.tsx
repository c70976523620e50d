// What printing a lesson's overview gives: the questions, a die to fold, and on a sheet of its own the answers.
import './handout.css';
import { type Lesson, minutesOf, type Stop } from '../../../lessons/lesson';
import { withRunOf } from '../../../lessons/stop-run';
import { pageWords, spoken } from '../../../ui/page';
import { StopPicture } from '../StopPicture';
import { teach } from '../words';
import type { ProblemDie } from './dice';
import { PaperDie } from './PaperDie';

/** In characters: a map of the original limits, with a few lines of commands. */
const MOST_PRINTED = 1200;

interface Props {
  lesson: Lesson;
  title: string;
  dice: ProblemDie[];
}

function Statement({ problem, changes }: ProblemDie) {
  const { summary, rules, format } = pageWords()[problem.kind];
  return (
    <div class="printed-statement">
      {changes && <b>{changes.name}</b>}
      <p>{summary}</p>
      <ol>
        {rules.with(0, changes?.start ?? rules[0] ?? '').map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ol>
      <p>{changes?.format ?? format}</p>
    </div>
  );
}

/** It is cut up, so nothing else is on this sheet. */
function DieSheet({ problem, net, changes }: ProblemDie) {
  const { handout } = teach();
  return (
    <section class="sheet">
      <h2>
        {changes?.name ?? problem.id} {pageWords()[problem.kind].title} · {handout.paperDie}
      </h2>
      <p>
        {handout.fold} {net.some(({ value }) => value === undefined) && handout.pencil}
      </p>
      <PaperDie net={net} label={handout.paperDie} />
    </section>
  );
}

/** The case alone, since a paste may have its output underneath. */
function printedInput(stop: Stop): string | undefined {
  const text = withRunOf(stop, (run) => run.plainInput()) ?? '';
  return text.length <= MOST_PRINTED ? text.trim() : undefined;
}

/** A question keeps its stop's number, so that the paper and the projector agree. */
function Questions({ lesson, title, dice }: Props) {
  const { handout } = teach();
  return (
    <section class="sheet">
      <h2>
        {title} · {handout.questions} <span class="name-line">{handout.name}</span>
      </h2>
      {lesson.goal && <h3>{spoken(lesson.goal)}</h3>}
      {dice.map((die) => (
        <Statement key={die.edition} {...die} />
      ))}
      {lesson.stops.map(
        (stop, index) =>
          stop.answer && (
            <div key={index} class="question">
              <p>
                <b>{index + 1}.</b> {spoken(stop.note)}
              </p>
              <pre>{printedInput(stop) ?? handout.longInput}</pre>
              <StopPicture stop={stop} isPrinted />
            </div>
          ),
      )}
    </section>
  );
}

const Answers = ({ lesson, title }: Props) => (
  <section class="sheet" data-testid="answer-sheet">
    <h2>
      {title} · {teach().handout.answers}
    </h2>
    <p>
      {teach().length(lesson.stops.length, minutesOf(lesson))}. {lesson.goal && spoken(lesson.goal)}
    </p>
    <table class="table">
      <tbody>
        {lesson.stops.map(({ title, note, answer, minutes }, index) => (
          <tr key={index}>
            <th scope="row">{index + 1}</th>
            <td>
              {title && <h3>{spoken(title)}</h3>}
              <p>{spoken(note)}</p>
              {answer && <b>→ {spoken(answer)}</b>}
            </td>
            <td>{!!minutes && teach().minutes(minutes)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  </section>
);

export const Handout = (props: Props) => (
  <div class="handout" data-testid="handout">
    <Questions {...props} />
    {props.dice.map((die) => (
      <DieSheet key={die.edition} {...die} />
    ))}
    <Answers {...props} />
  </div>
);

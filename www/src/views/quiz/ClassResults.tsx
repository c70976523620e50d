import { useMemo } from 'preact/hooks';
import { Button } from '../../ui/common/Button';
import { showStage } from '../../ui/common/scroll';
import { TextEditor } from '../../ui/common/TextEditor';
import { quizzing } from './part';
import type { Asked } from './questions';
import { byRule, type Result, readClass, scoreOf } from './results';
import { words } from './words';

/** Past this many names, a rule that most of the class missed names those who did not. */
const SHORT_LIST = 8;

const nameOf = ({ name, attempt }: Result) =>
  (name || words().nameless) + (attempt > 1 ? ` (${words().attempt(attempt)})` : '');

function ClassTable({ results }: { results: Result[] }) {
  const { nameOfRule } = quizzing;
  const rules = new Set(results.flatMap(({ quiz }) => quiz.questions.map(({ rule }) => rule)));
  const hasMissed = ({ quiz, answers }: Result, rule: Asked['rule']) =>
    byRule(quiz, answers).some((own) => own.rule === rule && own.right < own.asked);
  const scored = (result: Result) =>
    `${nameOf(result)} ${scoreOf(result.quiz, result.answers)}/${result.quiz.questions.length}`;
  return (
    <div class="class-table stack">
      <table class="table">
        <thead>
          <tr>
            <th>{words().rule}</th>
            <th colSpan={2}>{words().missedBy}</th>
          </tr>
        </thead>
        <tbody>
          {[...rules].map((rule) => {
            const names = results.filter((result) => hasMissed(result, rule)).map(nameOf);
            const others = results.filter((result) => !hasMissed(result, rule)).map(nameOf);
            const isMost = names.length > Math.max(SHORT_LIST, others.length);
            return (
              <tr key={rule}>
                <th scope="row">{nameOfRule(rule)}</th>
                <td class={names.length ? 'missed' : undefined}>{names.length}</td>
                <td>{isMost ? words().everyoneBut(others) : names.join(', ')}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <p class="aside">{results.map(scored).join(' · ')}</p>
    </div>
  );
}

export function ClassResults() {
  const quizzes = quizzing.quizzes.value;
  const pasted = quizzing.classLines.value;
  const { results, mostMissed, ...left } = useMemo(() => readClass(quizzes, pasted), [quizzes, pasted]);
  const play = (question: Asked) => {
    quizzing.setReview(question);
    document.querySelector('.quiz')?.scrollTo({ top: 0 });
    showStage();
  };
  return (
    <details class={quizzing.review.value ? 'fold class-results in-review' : 'fold class-results'}>
      <summary>{words().classResults}</summary>
      <div class="class-columns stack">
        <div class="stack">
          <TextEditor
            label={words().classLines}
            testId="class-lines"
            value={pasted}
            placeholder={words().pasteLines}
            rows={{ min: 3, max: 5 }}
            onInput={quizzing.setClassLines}
          />
          {/\S/.test(pasted) && <p role="status">{words().counted(results.length)}</p>}
          {(['otherQuizzes', 'retakes', 'damaged'] as const).map(
            (kind) =>
              left[kind] > 0 && (
                <p key={kind} class="message note">
                  {words().leftOut[kind](left[kind])}
                </p>
              ),
          )}
          {mostMissed && (
            <Button icon="play" onClick={() => play(mostMissed.question)}>
              {words().playMostMissed(mostMissed.number, mostMissed.students)}
            </Button>
          )}
          <p class="aside">{words().noExam}</p>
        </div>
        {results.length > 0 && <ClassTable results={results} />}
      </div>
    </details>
  );
}

import { useMemo } from 'preact/hooks';
import { Button } from '../../ui/common/Button';
import { TextEditor } from '../../ui/common/TextEditor';
import { useCatalogue, usePart } from '../../ui/context';
import { showStage } from '../../ui/stage/show-stage';
import type { Quiz } from './questions';
import { byRule, readClass, scoreOf } from './results';
import { createQuiz } from './state';
import { QUIZ } from './words';

export function ClassResults({ quiz }: { quiz: Quiz }) {
  const state = usePart(createQuiz);
  const words = useCatalogue(QUIZ);
  const pasted = state.classLines.value;
  const { results, mostMissed, ...left } = useMemo(() => readClass(quiz, pasted), [quiz, pasted]);
  const nameOf = ({ name, attempt }: (typeof results)[number]) =>
    (name || words.nameless) + (attempt > 1 ? ` (${words.attempt(attempt)})` : '');
  const missedRules = (answers: string) => byRule(quiz, answers).filter(({ right, asked }) => right < asked);
  const play = (index: number) => {
    state.setReview(quiz.questions[index]);
    document.querySelector('.quiz')?.scrollTo({ top: 0 });
    showStage();
  };
  return (
    <details class="fold">
      <summary>{words.classResults}</summary>
      <TextEditor
        label={words.classLines}
        testId="class-lines"
        value={pasted}
        placeholder={words.pasteLines}
        rows={{ min: 3, max: 5 }}
        onInput={state.setClassLines}
      />
      {/\S/.test(pasted) && <p role="status">{words.counted(results.length)}</p>}
      {(['otherQuizzes', 'retakes', 'damaged'] as const).map(
        (kind) =>
          left[kind] > 0 && (
            <p key={kind} class="message note">
              {words.leftOut[kind](left[kind])}
            </p>
          ),
      )}
      {mostMissed && (
        <Button icon="play" onClick={() => play(mostMissed.index)}>
          {words.playMostMissed(mostMissed.index + 1, mostMissed.students)}
        </Button>
      )}
      {results.length > 0 && (
        <table class="table">
          <thead>
            <tr>
              <th>{words.rule}</th>
              <th>{words.missedBy}</th>
            </tr>
          </thead>
          <tbody>
            {byRule(quiz, '').map(({ rule }) => {
              const missers = results.filter(({ answers }) => missedRules(answers).some((own) => own.rule === rule));
              return (
                <tr key={rule}>
                  <th scope="row">{words.rules[rule]}</th>
                  <td>{missers.map(nameOf).join(', ') || '–'}</td>
                </tr>
              );
            })}
          </tbody>
        </table>
      )}
      <p class="aside">
        {results
          .map((result) => `${nameOf(result)} ${scoreOf(quiz, result.answers)}/${quiz.questions.length}`)
          .join(' · ')}
      </p>
      <p class="aside">{words.noExam}</p>
    </details>
  );
}

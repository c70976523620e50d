import { Button, CopyButton } from '../../ui/common/Button';
import { Field } from '../../ui/common/Field';
import { useCatalogue, usePage, usePart } from '../../ui/context';
import type { Quiz } from './questions';
import { byRule, resultLine, scoreOf } from './results';
import { createQuiz } from './state';
import { QUIZ } from './words';

const LONGEST_NAME = 40;

export function OwnResult({ quiz }: { quiz: Quiz }) {
  const { navigation } = usePage();
  const state = usePart(createQuiz);
  const words = useCatalogue(QUIZ);
  const { answers, attempt } = state.progress.value;
  const line = resultLine({ quiz, name: state.name.value, answers, attempt });
  const hasName = !!state.name.value.trim();
  const leave = <Button onClick={() => navigation.changeView('watch')}>{words.leave}</Button>;
  if (quiz.questions.length === 0) {
    return (
      <div class="stack">
        <p>{words.noQuestions}</p>
        {leave}
      </div>
    );
  }
  return (
    <div class="stack">
      <p class="score">{words.score(scoreOf(quiz, answers), quiz.questions.length)}</p>
      <table class="table">
        <tbody>
          {byRule(quiz, answers).map(({ rule, right, asked }) => (
            <tr key={rule}>
              <th scope="row">{state.nameOfRule(rule)}</th>
              <td class={right < asked ? 'missed' : undefined}>
                {right} / {asked}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <Field label={words.name}>
        <input
          maxLength={LONGEST_NAME}
          value={state.name.value}
          onInput={({ currentTarget }) => state.setName(currentTarget.value)}
        />
      </Field>
      <div class="row copy-field">
        <input readOnly aria-label={words.line} value={line} onFocus={({ currentTarget }) => currentTarget.select()} />
        {hasName && <CopyButton variant="primary" text={() => line} />}
      </div>
      {!hasName && <p class="message note">{words.needsName}</p>}
      <p class="aside">{words.noExam}</p>
      <div class="row">
        <Button onClick={state.retake}>{words.again}</Button>
        {leave}
      </div>
    </div>
  );
}

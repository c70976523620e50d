import { Button, CopyButton } from '../../ui/common/Button';
import { Field } from '../../ui/common/Field';
import { navigation } from '../../ui/page';
import { quizzing } from './part';
import type { Quiz } from './questions';
import { byRule, resultLine, scoreOf } from './results';
import { words } from './words';

const LONGEST_NAME = 40;

export function OwnResult({ quiz }: { quiz: Quiz }) {
  const { answers, attempt } = quizzing.progress.value;
  const line = resultLine({ quiz, name: quizzing.name.value, answers, attempt });
  const hasName = !!quizzing.name.value.trim();
  const leave = <Button onClick={() => navigation.changeView('watch')}>{words().leave}</Button>;
  if (quiz.questions.length === 0) {
    return (
      <div class="stack">
        <p>{words().noQuestions}</p>
        {leave}
      </div>
    );
  }
  return (
    <div class="stack">
      <p class="score">{words().score(scoreOf(quiz, answers), quiz.questions.length)}</p>
      <table class="table">
        <tbody>
          {byRule(quiz, answers).map(({ rule, right, asked }) => (
            <tr key={rule}>
              <th scope="row">{quizzing.nameOfRule(rule)}</th>
              <td class={right < asked ? 'missed' : undefined}>
                {right} / {asked}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <Field label={words().name}>
        <input
          maxLength={LONGEST_NAME}
          value={quizzing.name.value}
          onInput={({ currentTarget }) => quizzing.setName(currentTarget.value)}
        />
      </Field>
      <div class="row copy-field">
        <input
          readOnly
          aria-label={words().line}
          value={line}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        {hasName && <CopyButton variant="primary" text={() => line} />}
      </div>
      {!hasName && <p class="message note">{words().needsName}</p>}
      <p class="aside">{words().noExam}</p>
      <div class="row">
        <Button onClick={quizzing.retake}>{words().again}</Button>
        {leave}
      </div>
    </div>
  );
}

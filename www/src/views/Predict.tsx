import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Question } from '../problems/presenter';
import { stepIndex, trueTrack } from '../state/frame';
import { run, traits } from '../state/input';
import { answer, answered, askAt, NO_SCORE, question, score } from '../state/quiz';
import { words } from '../state/settings';
import { Button } from '../ui/common/Button';
import { useKeys } from '../ui/common/keys';
import { Inspector } from '../ui/die/Inspector';
import { LetterNet, LiveNet } from '../ui/die/Net';
import { StepField } from '../ui/stage/Controls';
import { Caption, Theatre } from '../ui/stage/Theatre';
import { BackToWatch } from './BackToWatch';

const DIGITS = [...'1234567890'];

function NumberPad() {
  const { teach } = words.value;
  const [typed, setTyped] = useState('');
  const type = (digit: string) => () => setTyped((before) => (before + digit).slice(0, 7));
  const erase = () => setTyped((before) => before.slice(0, -1));
  const submit = () => typed && answer(String(Number(typed)));
  useKeys({ ...Object.fromEntries(DIGITS.map((digit) => [digit, type(digit)])), Backspace: erase, Enter: submit });
  return (
    <>
      <div class="keypad">
        {DIGITS.map((digit) => (
          <Button key={digit} onClick={type(digit)}>
            {digit}
          </Button>
        ))}
      </div>
      <div class="row">
        <output aria-label={teach.yourAnswer}>{typed || '?'}</output>
        <Button label={teach.erase} onClick={erase}>
          ⌫
        </Button>
        <Button look="primary" disabled={!typed} onClick={submit}>
          {teach.submit}
        </Button>
      </div>
    </>
  );
}

function Asking({ prompt, choices, net }: Question) {
  useKeys(Object.fromEntries(choices?.map(({ key, value }) => [key, () => answer(value)]) ?? []));
  return (
    <>
      <div class="caption">
        <p class="prompt" data-testid="question">
          {prompt(words.value)}
        </p>
        {net ? <LetterNet values={net} /> : <LiveNet track={trueTrack} />}
      </div>
      {choices ? (
        <div class="keypad">
          {choices.map(({ value, label }) => (
            <Button key={value} onClick={() => answer(value)}>
              {label(words.value)}
            </Button>
          ))}
        </div>
      ) : (
        <NumberPad key={stepIndex.value} />
      )}
    </>
  );
}

function Feedback({ asked, given }: { asked: Question; given: string }) {
  const { teach } = words.value;
  const name = (value: string) => asked.choices?.find((choice) => choice.value === value)?.label(words.value) ?? value;
  const next = () => askAt(stepIndex.value);
  const reason = trueTrack.whole.value?.beats.find(({ kind }) => kind === asked.shownBy);
  const isRight = given === asked.answer;
  useKeys({ Enter: next, ' ': next });
  return (
    <>
      <div class={`message row ${isRight ? 'good' : 'bad'}`} data-testid="feedback">
        <p>
          <strong>{isRight ? `✓ ${teach.right}` : `✕ ${teach.wrong(name(given), name(asked.answer))}`}</strong>{' '}
          {reason?.sentence(words.value)}
        </p>
        <Button look="primary" onClick={next}>
          {teach.next}
        </Button>
      </div>
      <Caption />
    </>
  );
}

function Quiz() {
  const { teach } = words.value;
  const [given, asked] = [answered.value, question.value];
  const card = useRef<HTMLDivElement>(null);
  // The pressed button is gone after each answer, so the card takes the focus and is read out.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) card.current?.focus({ preventScroll: true });
  }, [given, asked]);
  return (
    <div class="quiz">
      <div class="heading">
        <h2>{teach.predict}</h2>
        <StepField />
        <span data-testid="score">{teach.score(score.value.right, score.value.asked)}</span>
        {score.value.asked > 0 && (
          <Button look="quiet" icon="undo" label={teach.resetScore} onClick={() => (score.value = NO_SCORE)} />
        )}
        <BackToWatch />
      </div>
      <div ref={card} class="card" tabIndex={-1} aria-live="polite">
        {given ? (
          <Feedback asked={given.question} given={given.given} />
        ) : asked ? (
          <Asking {...asked} />
        ) : (
          run.value && (
            <div class="row">
              <p class="prompt">{teach.finished}</p>
              <Button look="primary" onClick={() => askAt(0)}>
                {teach.again}
              </Button>
            </div>
          )
        )}
      </div>
    </div>
  );
}

export const Predict = () => (
  <div class="columns">
    <Theatre showsErrors>
      <Quiz />
    </Theatre>
    {/* 2116's question brings its own net, and the last die's would be mistaken for it. */}
    {traits.value.kind !== 'stacking' && <Inspector brief />}
  </div>
);

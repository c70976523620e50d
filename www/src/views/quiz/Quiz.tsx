import './quiz.css';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../../ui/common/Button';
import { useLoaded } from '../../ui/common/hooks';
import { useKeys } from '../../ui/common/keys';
import { ReloadNote } from '../../ui/common/lazy';
import { bringIntoView } from '../../ui/common/scroll';
import { LiveNet } from '../../ui/die/Inspector';
import { navigation, pageWords, screen, settings, tracks } from '../../ui/page';
import { StagePanel } from '../../ui/stage/StagePanel';
import { currentScene } from '../../ui/stage/scenes';
import { ClassResults } from './ClassResults';
import { OwnResult } from './OwnResult';
import { quizzing } from './part';
import type { Asked } from './questions';
import { choiceOf, isRight, scoreOf } from './results';
import { words } from './words';

function Prompt({ asked, isAnswered }: { asked: Asked; isAnswered: boolean }) {
  const NextDie = currentScene()?.NextDie;
  return (
    <div class="prompt row">
      <p data-testid="question">{asked.prompt(settings.language.value)}</p>
      {NextDie && asked.net && !isAnswered ? (
        <div class="uncoloured">
          <NextDie values={asked.net} words={pageWords()} />
        </div>
      ) : (
        <LiveNet />
      )}
    </div>
  );
}

function Choices({ asked }: { asked: Asked }) {
  const language = settings.language.value;
  const choose = (index: number) => (quizzing.review.value ? quizzing.setReview(asked) : quizzing.answer(index));
  useKeys(Object.fromEntries(asked.choices.map(({ key }, index) => [key, () => choose(index)])));
  return (
    <div class="keypad wraps">
      {asked.choices.map(({ value, label }, index) => (
        <Button key={value} testId="choice" onClick={() => choose(index)}>
          {label(language)}
        </Button>
      ))}
    </div>
  );
}

function Feedback({ asked, given }: { asked: Asked; given: string | undefined }) {
  const language = settings.language.value;
  const reason = tracks.right.whole.value?.beats[asked.beat]?.sentence(pageWords());
  const answer = asked.choices.find(({ value }) => value === asked.answer)?.label(language) ?? '';
  const chosen = choiceOf(asked, given)?.label(language);

  let mark = { className: '', text: words().answerIs(answer) };
  if (isRight(asked, given)) mark = { className: 'good', text: `✓ ${words().right}` };
  else if (chosen) mark = { className: 'bad', text: `✕ ${words().wrong(chosen, answer)}` };
  return (
    <div class={`message ${mark.className}`} data-testid="feedback">
      <strong>{mark.text}</strong>
      <p>{reason}</p>
    </div>
  );
}

function NextButton() {
  const goOn = quizzing.review.value ? () => quizzing.setReview(undefined) : quizzing.next;
  useKeys({ Enter: goOn, ' ': goOn });
  return (
    <Button variant="primary" testId="next" onClick={goOn}>
      {quizzing.review.value ? words().back : words().next}
    </Button>
  );
}

function QuestionCard({ asked }: { asked: Asked }) {
  const { answers, at } = quizzing.progress.value;
  const given = quizzing.review.value ? undefined : answers[at];
  const isAnswered = quizzing.isAnswered.value;
  const arrivals = navigation.arrivals.value;
  const card = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    quizzing.stage(asked, isAnswered);
    // The pressed button is gone after each answer, so the card takes the focus and is read out.
    if (document.activeElement === document.body) card.current?.focus({ preventScroll: true });
  }, [asked, isAnswered, arrivals]);
  // On the shortest phones the header makes way, so that the footer covers no choice and no explanation.
  useEffect(() => void bringIntoView(card.current), [asked, isAnswered]);
  return (
    <>
      <div ref={card} class="question-card stack" tabIndex={-1} aria-live="polite">
        <Prompt asked={asked} isAnswered={isAnswered} />
        {isAnswered ? <Feedback asked={asked} given={given} /> : <Choices asked={asked} />}
      </div>
      {/* Next has a place where no choice ever is, so a double tap on it cannot answer the next question. */}
      <div class="quiz-footer">
        {!quizzing.review.value && (
          <Button variant="quiet" onClick={() => confirm(words().confirmEnd) && quizzing.end()}>
            {words().end}
          </Button>
        )}
        {(isAnswered || quizzing.review.value) && <NextButton />}
      </div>
    </>
  );
}

function Questions() {
  const quiz = quizzing.quiz.value;
  if (!quiz) return null;
  const { answers, at, attempt, hasLeft } = quizzing.progress.value;
  const asked = quizzing.question.value;
  const { questions } = quizzing.quizzes.value.find((own) => asked && own.questions.includes(asked)) ?? quiz;
  const count = questions.length;
  const number = asked ? questions.indexOf(asked) + 1 : count;
  const right = scoreOf(quiz, answers);
  const allTime = quizzing.allTime.value;
  return (
    <>
      <div class="questions" data-testid="quiz" data-question={number} data-questions={count} data-right={right}>
        <div class="heading">
          <h2>{asked ? words().question(number, count) : words().title}</h2>
          {at < count && answers.length > 0 && <span class="aside">{words().score(right, answers.length)}</span>}
        </div>
        {hasLeft && !quizzing.review.value && <p class="aside">{words().hasLeft(attempt)}</p>}
        {asked ? <QuestionCard asked={asked} /> : <OwnResult quiz={quiz} />}
      </div>
      <p class="aside all-time" data-testid="score">
        {allTime.asked > 0 && words().allTime(words().score(allTime.right, allTime.asked))}
      </p>
      {count > 0 && <ClassResults />}
    </>
  );
}

export function Quiz() {
  const problem = screen.problem.value;
  const hasFailed = useLoaded(() => quizzing.prepare(problem), [problem]) === 'failed';
  return (
    <div class="columns">
      <StagePanel hidesMistake>{false}</StagePanel>
      <section class="pane work quiz" aria-label={words().title}>
        {hasFailed && <ReloadNote about="notLoaded" />}
        <Questions />
        {!screen.run.value && <Button onClick={() => navigation.changeView('watch')}>{words().leave}</Button>}
      </section>
    </div>
  );
}

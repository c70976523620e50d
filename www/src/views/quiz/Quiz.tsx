import './quiz.css';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../../ui/common/Button';
import { useLoaded } from '../../ui/common/hooks';
import { useKeys } from '../../ui/common/keys';
import { ReloadNote } from '../../ui/common/lazy';
import { bringIntoView } from '../../ui/common/scroll';
import { useCatalogue, usePage, usePart, useWords } from '../../ui/context';
import { LiveNet } from '../../ui/die/Inspector';
import { StagePanel } from '../../ui/stage/StagePanel';
import { useScene } from '../../ui/stage/scenes';
import { ClassResults } from './ClassResults';
import { OwnResult } from './OwnResult';
import type { Asked } from './questions';
import { choiceOf, isRight, scoreOf } from './results';
import { createQuiz } from './state';
import { QUIZ } from './words';

function Prompt({ asked, isAnswered }: { asked: Asked; isAnswered: boolean }) {
  const { settings } = usePage();
  const words = useWords();
  const NextDie = useScene()?.NextDie;
  return (
    <div class="prompt row">
      <p data-testid="question">{asked.prompt(settings.language.value)}</p>
      {NextDie && asked.net && !isAnswered ? (
        <div class="uncoloured">
          <NextDie values={asked.net} words={words} />
        </div>
      ) : (
        <LiveNet />
      )}
    </div>
  );
}

function Choices({ asked }: { asked: Asked }) {
  const quiz = usePart(createQuiz);
  const language = usePage().settings.language.value;
  const choose = (index: number) => (quiz.review.value ? quiz.setReview(asked) : quiz.answer(index));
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
  const words = useCatalogue(QUIZ);
  const language = usePage().settings.language.value;
  const reason = usePage().tracks.right.whole.value?.beats[asked.beat]?.sentence(useWords());
  const answer = asked.choices.find(({ value }) => value === asked.answer)?.label(language) ?? '';
  const chosen = choiceOf(asked, given)?.label(language);

  let mark = { className: '', text: words.answerIs(answer) };
  if (isRight(asked, given)) mark = { className: 'good', text: `✓ ${words.right}` };
  else if (chosen) mark = { className: 'bad', text: `✕ ${words.wrong(chosen, answer)}` };
  return (
    <div class={`message ${mark.className}`} data-testid="feedback">
      <strong>{mark.text}</strong>
      <p>{reason}</p>
    </div>
  );
}

function NextButton() {
  const quiz = usePart(createQuiz);
  const words = useCatalogue(QUIZ);
  const goOn = quiz.review.value ? () => quiz.setReview(undefined) : quiz.next;
  useKeys({ Enter: goOn, ' ': goOn });
  return (
    <Button variant="primary" testId="next" onClick={goOn}>
      {quiz.review.value ? words.back : words.next}
    </Button>
  );
}

function QuestionCard({ asked }: { asked: Asked }) {
  const quiz = usePart(createQuiz);
  const words = useCatalogue(QUIZ);
  const { answers, at } = quiz.progress.value;
  const given = quiz.review.value ? undefined : answers[at];
  const isAnswered = quiz.isAnswered.value;
  const arrivals = usePage().navigation.arrivals.value;
  const card = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    quiz.stage(asked, isAnswered);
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
        {!quiz.review.value && (
          <Button variant="quiet" onClick={() => confirm(words.confirmEnd) && quiz.end()}>
            {words.end}
          </Button>
        )}
        {(isAnswered || quiz.review.value) && <NextButton />}
      </div>
    </>
  );
}

function Questions() {
  const state = usePart(createQuiz);
  const words = useCatalogue(QUIZ);
  const quiz = state.quiz.value;
  if (!quiz) return null;
  const { answers, at, attempt, hasLeft } = state.progress.value;
  const asked = state.question.value;
  const { questions } = state.quizzes.value.find((own) => asked && own.questions.includes(asked)) ?? quiz;
  const count = questions.length;
  const number = asked ? questions.indexOf(asked) + 1 : count;
  const right = scoreOf(quiz, answers);
  const allTime = state.allTime.value;
  return (
    <>
      <div class="questions" data-testid="quiz" data-question={number} data-questions={count} data-right={right}>
        <div class="heading">
          <h2>{asked ? words.question(number, count) : words.title}</h2>
          {at < count && answers.length > 0 && <span class="aside">{words.score(right, answers.length)}</span>}
        </div>
        {hasLeft && !state.review.value && <p class="aside">{words.hasLeft(attempt)}</p>}
        {asked ? <QuestionCard asked={asked} /> : <OwnResult quiz={quiz} />}
      </div>
      <p class="aside all-time" data-testid="score">
        {allTime.asked > 0 && words.allTime(words.score(allTime.right, allTime.asked))}
      </p>
      {count > 0 && <ClassResults />}
    </>
  );
}

export function Quiz() {
  const { screen, navigation } = usePage();
  const quiz = usePart(createQuiz);
  const words = useCatalogue(QUIZ);
  const problem = screen.problem.value;
  const hasFailed = useLoaded(() => quiz.prepare(problem), [problem]) === 'failed';
  return (
    <div class="columns">
      <StagePanel hidesMistake>{false}</StagePanel>
      <section class="pane work quiz" aria-label={words.title}>
        {hasFailed && <ReloadNote about="notLoaded" />}
        <Questions />
        {!screen.run.value && <Button onClick={() => navigation.changeView('watch')}>{words.leave}</Button>}
      </section>
    </div>
  );
}

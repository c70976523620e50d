// The idea in a few steps, each with a figure that follows the stage, and then the cost.
import type { Step } from '../../../../common/engine';
import type { SolutionLanguage } from '../../../../common/links/page-state';
import { number } from '../../../../common/words/symbols';
import type { Cost, Idea } from '../../problems/solving/solution';
import { Button } from '../../ui/common/Button';
import { Said } from '../../ui/common/Said';
import { bringIntoView } from '../../ui/common/scroll';
import { FaceArray } from '../../ui/die/FaceArray';
import { inputs, navigation, pageWords, screen, settings, tracks } from '../../ui/page';
import { Missed, SearchButtons, TryIt } from './actions';
import type { Solving } from './state';
import { words } from './words';

/** The usual rule of thumb for simple operations. */
const PYTHON_IN_A_SECOND = 10_000_000;

const Prose = ({ text }: { text: string }) => (
  <p>
    <Said text={text} />
  </p>
);

function LiveFigure({ idea, solving }: { idea: Idea<Step>; solving: Solving }) {
  const moment = tracks.right.moment.value;
  if (!moment || !solving.cue.value) return null;
  return (
    <figure class="card">
      <idea.Figure
        moment={moment}
        words={pageWords()}
        language={settings.language.value}
        faceArray={<FaceArray />}
        slotOf={settings.slotOf}
        stepIn={tracks.right.stepIn}
        search={tracks.right.search}
        searched={solving.searched.value}
        pickTower={screen.pickTower}
      />
    </figure>
  );
}

function IdeaActions({ idea, solving }: { idea: Idea<Step>; solving: Solving }) {
  const { shownBy, isSearch, leadsToBuild } = idea;
  if (!shownBy || !solving.cue.value) return null;
  const show = () => solving.goToNext(shownBy);
  return (
    <div class="row">
      {isSearch ? (
        <SearchButtons solving={solving} begin={show} />
      ) : (
        <Button icon="play" onClick={show}>
          {words().watch}
        </Button>
      )}
      {leadsToBuild && <Button onClick={() => navigation.changeView('build')}>{words().build}</Button>}
      <p class="aside" role="status">
        {solving.missed.value === shownBy && <Missed />}
      </p>
    </div>
  );
}

function productOf(factors: number[]): string {
  const product = factors.reduce((soFar, factor) => soFar * BigInt(factor), 1n);
  return `${factors.map(number).join(' × ')} = ${number(product)}`;
}

function CostTable({ cost }: { cost: Cost<Step> }) {
  const start = screen.run.value?.step(0);
  const rows = [
    ...(start ? [[words().thisInput, productOf(cost.factors(start, screen.lastStep.value))]] : []),
    [words().atLimits, productOf(cost.factorsAtLimits)],
    [words().inASecond, words().roughly(PYTHON_IN_A_SECOND)],
  ];
  return (
    <figure class="card">
      <table class="table cost">
        <tbody>
          {rows.map(([name, work]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td>{work}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </figure>
  );
}

export function Article({ solving, show }: { solving: Solving; show: (language: SolutionLanguage) => void }) {
  const language = settings.language.value;
  const { solution } = solving;
  const hasOwnCode = inputs.codeOf(screen.problem.value).text.value.trim() !== '';
  const isSearching = solving.searched.value !== undefined;
  const place = navigation.lesson.value;
  const ideas = solution.ideas(language);
  const ofStop = navigation.isAtStop.value && ideas[place?.stops[place.stop - 1]?.idea ?? -1];
  // The rest of the article would answer the stop's question, and is too much for a projector.
  if (ofStop) {
    return (
      <article class="article column">
        <section class="stack">
          <h2>{ofStop.title}</h2>
          <LiveFigure idea={ofStop} solving={solving} />
          {ofStop.isSearch && <IdeaActions idea={ofStop} solving={solving} />}
          {place?.isRevealed && !navigation.isPresenting.value && <Prose text={ofStop.text} />}
        </section>
      </article>
    );
  }
  return (
    <article class="article column">
      <p class="lead">{solution.words[language].lead}</p>
      {ideas.map((idea, index) => (
        <section key={index} class="stack" ref={idea.isSearch && isSearching ? bringIntoView : null}>
          <h2 data-number={index + 1}>{idea.title}</h2>
          <Prose text={idea.text} />
          <LiveFigure idea={idea} solving={solving} />
          <IdeaActions idea={idea} solving={solving} />
        </section>
      ))}
      <section class="stack">
        <h2>
          {words().costTitle} <code class="term">{solution.cost.order}</code>
        </h2>
        <Prose text={solution.words[language].cost} />
        <CostTable cost={solution.cost} />
      </section>
      <footer class="stack">
        <p>{hasOwnCode ? words().ownCodeKept : words().tryFirst}</p>
        <div class="row">
          <TryIt variant="primary" />
          <Button onClick={() => show('python')}>{words().showCode}</Button>
        </div>
      </footer>
    </article>
  );
}

// Two runs of one input side by side, with what differs marked.
import './comparison.css';
import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { MISTAKES } from '../../../../common/words/mistakes';
import type { Fact } from '../../problems/descriptor';
import type { Track } from '../../state/tracks';
import { Button } from '../common/Button';
import { LiveNet } from '../die/Inspector';
import { comparison, inLanguage, screen, tracks } from '../page';
import { Facts } from './Facts';
import { Sentence } from './Narration';
import { type Overlay, Stage } from './Stage';
import { StageTools } from './StageTools';

interface SideProps {
  track: Track;
  /** The other side's, while the two can be compared. */
  rival: Track | undefined;
  title: string;
  isMistaken?: boolean;
  /** Whether the run has this fact to show. */
  holds?: (fact: Fact) => boolean;
  overlay?: Overlay;
  /** Stands on the stage while the run has nothing to draw. */
  whyEmpty?: string;
  testId?: string;
  /** Takes the place of the beat's sentence. */
  children?: ComponentChildren;
}

export function Side({
  track,
  rival,
  title,
  isMistaken,
  holds = () => true,
  overlay,
  whyEmpty,
  testId,
  children,
}: SideProps) {
  const { facts } = screen.problem.value;
  // Marks go on the wrong side only.
  const truth = track === tracks.right ? undefined : rival;
  return (
    <div class={isMistaken ? 'side mistaken' : 'side'} data-testid={testId}>
      <h2>{title}</h2>
      <div class="stage">
        <Stage track={track} rival={rival} caption={title} overlay={overlay} />
        {!track.whole.value && <div class="stage-message">{whyEmpty}</div>}
      </div>
      <Facts track={track} truth={truth} columnsOf={(moment, words) => facts(moment, words).filter(holds)} />
      <div class="caption row">
        <p>{children ?? <Sentence track={track} />}</p>
        <LiveNet track={track} truth={truth} />
      </div>
    </div>
  );
}

export const RightAndWrong = ({ right, wrong }: { right: string; wrong: string }) => (
  <div class="comparison">
    <Side track={tracks.right} rival={tracks.mistaken} title={`✓ ${right}`} />
    <Side track={tracks.mistaken} rival={tracks.right} title={`✕ ${wrong}`} isMistaken />
  </div>
);

export function MistakeComparison({ id }: { id: string }) {
  const words = inLanguage(MISTAKES);
  const [title = id, explanation] = words.known[id] ?? [];
  const rival = screen.rival.value;
  const parting = useMemo(() => rival && screen.run.value?.firstDivergence(id), [rival]);
  const outcome = parting === undefined ? words.noDivergence : words.divergesAt(parting);
  // Only at the last step, since a teacher may be keeping the answer hidden.
  const isAnswerDue = tracks.step.value === screen.lastStep.value && !screen.problem.value.linesPrinted;
  const answerOf = (run: typeof rival) => (isAnswerDue && run ? ` → ${run.answer()}` : '');
  return (
    <>
      <div class="comparison-note heading">
        <p>
          {explanation} <b>{rival ? outcome : words.cannotPlay}</b>
        </p>
        {parting === undefined && <Button onClick={() => comparison.watchOnExample(id)}>{words.loadExample}</Button>}
        <StageTools />
        <Button variant="quiet" icon="close" label={words.endComparison} onClick={comparison.end} />
      </div>
      <RightAndWrong right={words.rightRules + answerOf(screen.run.value)} wrong={title + answerOf(rival)} />
    </>
  );
}

// Two runs of one input side by side, with what differs marked.
import './comparison.css';
import { useComputed } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { FACES } from '../../../../common/engine';
import { MISTAKES } from '../../../../common/words/mistakes';
import type { Track } from '../../state/tracks';
import { Button } from '../common/Button';
import { useCatalogue, usePage } from '../context';
import { LiveNet } from '../die/Inspector';
import { Facts } from './Facts';
import { Sentence } from './Narration';
import { Stage } from './Stage';
import { StageTools } from './StageTools';

interface SideProps {
  track: Track;
  rival: Track;
  title: string;
  /** Takes the place of the beat's sentence. */
  children?: ComponentChildren;
}

/** Marks go on the wrong side only, and once the beat that makes the difference has been played. */
function useMarks(track: Track, rival: Track) {
  const { screen, settings, tracks } = usePage();
  const marks = useComputed(() => {
    const own = track.moment.value;
    const other = rival.moment.value;
    if (!own || !other || track === tracks.right || other.t < 1) return '';
    const { facts } = screen.problem.value;
    const otherFacts = facts(other, settings.words.value);
    const differing = facts(own, settings.words.value).filter(({ value }, index) => value !== otherFacts[index]?.value);
    const faces = FACES.filter((face) => own.pose.die[face] !== other.pose.die[face]);
    return [...faces, ...differing.map(({ id }) => id)].join();
  }).value.split(',');
  return {
    faces: FACES.filter((face) => marks.includes(face)),
    facts: (['position', 'cell', 'heading', 'total'] as const).filter((id) => marks.includes(id)),
  };
}

export function Side({ track, rival, title, children }: SideProps) {
  const isRight = track === usePage().tracks.right;
  const marks = useMarks(track, rival);
  return (
    <div class={isRight ? 'side' : 'side mistaken'}>
      <h2>{title}</h2>
      <div class="stage">
        <Stage track={track} rival={rival} caption={title} />
      </div>
      <Facts track={track} marked={marks.facts} />
      <div class="caption">
        <p>{children ?? <Sentence track={track} />}</p>
        <LiveNet track={track} marked={marks.faces} />
      </div>
    </div>
  );
}

export function MistakeComparison({ id }: { id: string }) {
  const { screen, tracks, comparison } = usePage();
  const words = useCatalogue(MISTAKES);
  const [title = id, explanation] = words.known[id] ?? [];
  const rival = screen.rival.value;
  const parting = useMemo(() => rival && screen.run.value?.firstDivergence(id), [rival]);
  const outcome = parting === undefined ? words.noDivergence : words.divergesAt(parting);
  // Only at the last step, since a teacher may be keeping the answer hidden.
  const isAnswerDue = tracks.step.value === screen.lastStep.value && !screen.problem.value.linesPrinted;
  const answerOf = (run: typeof rival) => (isAnswerDue && run ? ` → ${run.answer()}` : '');
  return (
    <>
      <div class="comparison-note">
        <p>
          {explanation} <b>{rival ? outcome : words.cannotPlay}</b>
        </p>
        {parting === undefined && <Button onClick={() => comparison.watchOnExample(id)}>{words.loadExample}</Button>}
        <StageTools />
        <Button variant="quiet" icon="close" label={words.endComparison} onClick={comparison.end} />
      </div>
      <div class="comparison">
        <Side
          track={tracks.right}
          rival={tracks.mistaken}
          title={`✓ ${words.rightRules}${answerOf(screen.run.value)}`}
        />
        <Side track={tracks.mistaken} rival={tracks.right} title={`✕ ${title}${answerOf(rival)}`} />
      </div>
    </>
  );
}

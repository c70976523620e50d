// The parts that a verdict and the finding on a pasted output share.

import type { FirstWrong, Match } from '../../../../checker/locator';
import { firstWrongSentence, matchSentence } from '../../../../checker/report/sentences';
import { MISTAKES } from '../../../../checker/words/mistakes';
import { Button } from '../../ui/common/Button';
import { useCatalogue, usePage } from '../../ui/context';
import { showStage } from '../../ui/stage/show-stage';
import { useDebug, useDebugWords } from './part';

/** A sentence whose backticks mark code. */
export const Said = ({ text }: { text: string }) => (
  <>{text.split('`').map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}</>
);

/** `isOnStage`: it speaks of the input on screen. */
export function FirstWrongStep({ wrong, isOnStage }: { wrong: FirstWrong; isOnStage: boolean }) {
  const { tracks, screen } = usePage();
  const debug = useDebug();
  const words = useDebugWords();
  const value = wrong.kind === 'value' ? wrong : undefined;
  const isThere = tracks.step.value === wrong.step && !screen.mistake.value;
  const goThere = () => {
    debug.goTo(wrong);
    showStage();
  };
  return (
    <>
      <p
        class="first-wrong"
        data-testid={isOnStage ? 'first-wrong' : undefined}
        data-step={wrong.step}
        data-tower={wrong.tower}
        data-variable={value?.variable}
        data-line={value?.line}
      >
        <Said text={firstWrongSentence(wrong, words.verdict)} />
      </p>
      {isOnStage && !isThere && <Button onClick={goThere}>{words.toStep(wrong.step)}</Button>}
    </>
  );
}

export function Matches({ matches }: { matches: Match[] }) {
  const { verdict } = useDebugWords();
  if (matches.length === 0) return null;
  return (
    <p class="aside">
      <Said text={matches.map((match) => matchSentence(match, verdict)).join(' · ')} />
    </p>
  );
}

/** `prepare` puts the input on stage on which a mistake is to be watched. */
export function Mistakes({ ids, prepare }: { ids: string[]; prepare?: () => void }) {
  const { comparison } = usePage();
  const words = useDebugWords();
  const { known } = useCatalogue(MISTAKES);
  function watch(id: string): void {
    prepare?.();
    comparison.watch(id);
    showStage();
  }
  return (
    <ul class="suspects">
      {ids.map((id) => (
        <li key={id}>
          <p>
            <strong>{known[id]?.[0] ?? id}.</strong> {known[id]?.[1]}
          </p>
          <Button icon="play" label={words.watch} onClick={() => watch(id)} />
        </li>
      ))}
    </ul>
  );
}

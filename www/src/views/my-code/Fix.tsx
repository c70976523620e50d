// The search for a fix: first the line to change and, only on asking, the change.
import { diffOf } from '../../../../checker/fix/fix';
import { FIX_WORDS } from '../../../../common/words/fix';
import { Button } from '../../ui/common/Button';
import { bringIntoView } from '../../ui/common/scroll';
import { useCatalogue } from '../../ui/page';
import { myCode, useMyCodeWords } from './part';
import type { Result } from './state/checks';

export function FixStatus({ result: { fix } }: { result: Result }) {
  const words = useCatalogue(FIX_WORDS);
  const { stop } = useMyCodeWords();
  if (!fix) return null;
  if (typeof fix === 'object') {
    return (
      <p class="lead" data-testid="fix" data-state="found" data-lines={fix.lines.join(' ')}>
        {words.found(fix)}
      </p>
    );
  }
  return (
    <p class="aside" data-testid="fix" data-state={fix}>
      {words[fix]}{' '}
      {fix === 'searching' && (
        <button type="button" class="link" data-testid="stop-code" onClick={myCode.stop}>
          {stop}
        </button>
      )}
    </p>
  );
}

export function FixChange({ result: { fix, source = '' } }: { result: Result }) {
  const words = useCatalogue(FIX_WORDS);
  if (typeof fix !== 'object') return null;
  if (!myCode.shownFix.value) {
    return (
      <Button icon="learn" testId="show-fix" onClick={myCode.showFix}>
        {words.show}
      </Button>
    );
  }
  const changes = diffOf(source, fix.source).filter(({ sign }) => sign !== ' ');
  const margin = Math.min(...changes.map(({ text }) => text.search(/\S|$/)));
  return (
    <div class="stack" ref={bringIntoView}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls. */}
      <pre class="code" tabIndex={0}>
        {changes.map(({ sign, line, text }, index) => {
          const Tag = sign === '+' ? 'ins' : 'del';
          return (
            <Tag key={index}>{`${String(sign === '+' ? '' : line).padStart(3)} ${sign} ${text.slice(margin)}\n`}</Tag>
          );
        })}
      </pre>
      <Button variant="primary" testId="apply-fix" onClick={myCode.applyFix}>
        {words.apply}
      </Button>
    </div>
  );
}

// The search for a fix: first the line to change and, only on asking, the change.
import { diffOf } from '../../../../checker/fix/fix';
import { FIX_WORDS } from '../../../../common/words/fix';
import { Button } from '../../ui/common/Button';
import { bringIntoView } from '../../ui/common/scroll';
import { inLanguage } from '../../ui/page';
import { myCode } from './part';
import type { Result } from './state/checks';
import { words } from './words';

const fixWords = () => inLanguage(FIX_WORDS);

export function FixStatus({ result: { fix } }: { result: Result }) {
  if (!fix) return null;
  if (typeof fix === 'object') {
    return (
      <p class="lead" data-testid="fix" data-state="found" data-lines={fix.lines.join(' ')}>
        {fixWords().found(fix)}
      </p>
    );
  }
  return (
    <p class="aside" data-testid="fix" data-state={fix}>
      {fixWords()[fix]}{' '}
      {fix === 'searching' && (
        <button type="button" class="link" data-testid="stop-code" onClick={myCode.stop}>
          {words().stop}
        </button>
      )}
    </p>
  );
}

export function FixChange({ result: { fix, source = '' } }: { result: Result }) {
  if (typeof fix !== 'object') return null;
  if (!myCode.shownFix.value) {
    return (
      <Button icon="learn" testId="show-fix" onClick={myCode.showFix}>
        {fixWords().show}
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
        {fixWords().apply}
      </Button>
    </div>
  );
}

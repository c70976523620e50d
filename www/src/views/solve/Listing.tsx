// A program's lines. Those of the current beat are lit and kept in view, and a click runs to a line.
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { SolutionLanguage } from '../../../../common/links/page-state';
import { linesOf, passageAt, passagesOf } from '../../problems/solving/passages';
import type { TaggedProgram } from '../../problems/solving/solution';
import { player, settings } from '../../ui/page';
import { highlightedLines } from './highlight';
import type { Solving } from './state';
import { words } from './words';

interface Props {
  program: TaggedProgram;
  language: SolutionLanguage;
  label: string;
  solving: Solving;
}

/** Scrolls the listing alone, never the page. On a phone, the variables may lie over its lower end. */
function reveal(listing: HTMLElement, lines: number[], behavior: ScrollBehavior): void {
  const first = listing.children[Math.min(...lines)];
  const last = listing.children[Math.max(...lines)];
  if (!first || !last) return;
  const box = listing.getBoundingClientRect();
  const covered = Math.max(0, box.bottom - (listing.nextElementSibling?.getBoundingClientRect().top ?? box.bottom));
  const above = first.getBoundingClientRect().top - box.top;
  const below = box.bottom - covered - last.getBoundingClientRect().bottom;
  if (above >= 0 && below >= 0) return;
  const spare = Math.max(0, above + below);
  listing.scrollBy({ top: above - spare / 2, behavior });
}

export function Listing({ program, language, label, solving }: Props) {
  const listing = useRef<HTMLPreElement>(null);
  const texts = useMemo(() => program.text.split('\n'), []);
  const markup = useMemo(() => highlightedLines(program.text, language), []);
  /** The line that the keyboard has chosen. */
  const [cursor, setCursor] = useState<number>();

  const cue = solving.cue.value;
  const isPlaying = player.isPlaying.value;
  const lit = new Set(cue && linesOf(program, passagesOf(cue)));

  /** The reader's own scrolling holds while the run plays, and a line that they picked stays under their finger. */
  const hold = useRef<'none' | 'scrolled' | 'picked'>('none');
  const hasShown = useRef(false);
  useLayoutEffect(() => {
    const isHeld = hold.current === 'picked' || (hold.current === 'scrolled' && isPlaying);
    if (!isHeld || hold.current === 'picked') hold.current = 'none';
    const behavior = hasShown.current && !settings.reducedMotion.value ? 'smooth' : 'instant';
    if (cue && listing.current && !isHeld) reveal(listing.current, linesOf(program, cue.lines), behavior);
    hasShown.current = true;
  }, [cue]);

  function holdScroll(): void {
    hold.current = isPlaying ? 'scrolled' : 'none';
  }

  function runTo(line: number): void {
    const passage = passageAt(program, line);
    if (!passage) return;
    solving.goToNext(passage);
    if (solving.cue.value !== cue) hold.current = 'picked';
  }

  function onClick({ target }: MouseEvent): void {
    const line = [...(listing.current?.children ?? [])].findIndex((row) => row.contains(target as Node));
    const isSelecting = getSelection()?.isCollapsed === false;
    if (isSelecting) return;
    runTo(line);
    listing.current?.blur();
  }

  function moveCursor(by: 1 | -1): void {
    const choices = [...texts.keys()].filter((line) => passageAt(program, line)).sort((a, b) => by * (a - b));
    const from = cursor ?? (cue ? Math.min(...linesOf(program, cue.lines)) - by : 0);
    const next = choices.find((line) => by * (line - from) > 0) ?? cursor;
    setCursor(next);
    if (next !== undefined && listing.current) reveal(listing.current, [next], 'instant');
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'ArrowDown') moveCursor(1);
    else if (event.key === 'ArrowUp') moveCursor(-1);
    else if (event.key === 'Enter' && cursor !== undefined) runTo(cursor);
    else return;
    event.preventDefault();
  }

  return (
    <>
      <p class="unseen" aria-live="polite">
        {cursor !== undefined && words().line(cursor + 1, texts[cursor] ?? '')}
      </p>
      {/* biome-ignore lint/a11y/useSemanticElements: it is preformatted text first. */}
      <pre
        ref={listing}
        class="listing"
        data-testid="solution"
        role="group"
        aria-label={label}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and takes keys.
        tabIndex={0}
        translate={false}
        onClick={onClick}
        onKeyDown={onKeyDown}
        onBlur={() => setCursor(undefined)}
        onWheel={holdScroll}
        onTouchMove={holdScroll}
      >
        {markup.map((html, line) => (
          <code
            key={line}
            class={`${passageAt(program, line) ? 'runs' : ''} ${lit.has(line) ? 'now' : ''} ${line === cursor ? 'chosen' : ''}`}
            style={{ '--indent': texts[line]?.search(/\S|$/) }}
            aria-current={lit.has(line) ? 'true' : undefined}
            dangerouslySetInnerHTML={{ __html: html }}
          />
        ))}
      </pre>
    </>
  );
}

// What a change is, and how it is written into the learner's own layout.
import MagicString from 'magic-string';
import type { Span } from '../syntax/tree';
import type { Code, Node } from './code';

/** `text` takes the place of a span inside a statement or, with `place`, is a whole statement. */
export type Edit =
  | { from: number; to: number; text: string; place?: undefined }
  | { from: number; to: number; text: string; place: 'before' | 'after' | 'removed'; statement: Node };

export interface Change {
  edits: Edit[];
  /** How far it is from what a teacher would try first. */
  cost: number;
}

export const put = ({ from, to }: Span, text: string): Edit => ({ from, to, text });

export const at = (statement: Node, place: 'before' | 'after' | 'removed', text = ''): Edit => {
  return { from: statement.from, to: statement.to, text, place, statement };
};

export const change = (cost: number, ...edits: Edit[]): Change => ({ cost, edits });

export const exchange = (cost: number, a: Node, b: Node) => change(cost, put(a, b.text), put(b, a.text));

/** A part of the source that begins at `offset`, after edits inside its statements. */
export const edited = (part: string, offset: number, edits: Edit[]) =>
  edits
    .toSorted((a, b) => b.from - a.from)
    .reduce((text, edit) => text.slice(0, edit.from - offset) + edit.text + text.slice(edit.to - offset), part);

const indentAt = (source: string, offset: number) =>
  /^[ \t]*/.exec(source.slice(source.lastIndexOf('\n', offset - 1) + 1))?.[0] ?? '';

/** A statement's text as it would stand at the left margin. */
export const dedented = ({ source }: Code, { from, text }: Node) =>
  text.replaceAll(`\n${indentAt(source, from)}`, '\n');

function writeStatement(code: Code, copy: MagicString, edit: Edit & { statement: Node }, edits: Edit[]): void {
  const { source, isPython } = code;
  const { from, to, place, statement } = edit;
  const block = code.blockOf(statement);
  const indent = indentAt(source, from);
  const text = edit.text.replaceAll('\n', `\n${indent}`);
  const [rest = ''] = /^.*/.exec(source.slice(to)) ?? [];
  const startsLine = source.slice(0, from).endsWith(`\n${indent}`) || from === 0;
  const endsLine = /^\s*($|#|\/\/)/.test(rest);
  const between = isPython ? '; ' : ' ';

  if (place === 'removed') {
    const isLastLeft = block?.statements.every((own) =>
      edits.some((other) => other.place === 'removed' && other.statement === own),
    );
    if (isLastLeft && block?.statements[0] === statement && (isPython || block.isBare))
      copy.update(from, to, isPython ? 'pass' : '{}');
    else if (startsLine && endsLine) copy.remove(from - indent.length, Math.min(source.length, to + rest.length + 1));
    else if (endsLine) copy.remove(source.slice(0, from).search(isPython ? /;? *$/ : / *$/), to);
    else copy.remove(from, to + rest.search(/[^; ]|$/));
  } else if (block?.isBare && !isPython) {
    copy
      .appendLeft(from, place === 'before' ? `{ ${text} ` : '{ ')
      .appendRight(to, place === 'before' ? ' }' : ` ${text} }`);
  } else if (place === 'before') copy.appendLeft(from, startsLine ? `${text}\n${indent}` : text + between);
  else if (endsLine && !block?.isBare) copy.appendLeft(to + rest.length, `\n${indent}${text}`);
  else copy.appendLeft(to, between + text);
}

export function changed(code: Code, { edits }: Change): string {
  const copy = new MagicString(code.source);
  for (const edit of edits) {
    if (edit.place) writeStatement(code, copy, edit, edits);
    else copy.update(edit.from, edit.to, edit.text);
  }
  // Two statements of one line may both have gone.
  const [before, after] = [code.source.split('\n'), copy.toString().split('\n')];
  return after.filter((line) => line.trim() || before.includes(line)).join('\n');
}

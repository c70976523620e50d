// All the small changes to a program, in the order in which they are worth trying.
import type { Finding } from '../../common/judge/finding';
import { type Code, isLoop, isNumber, textsOf } from './code';
import { at, type Change, change, type Edit, edited, put } from './edits';
import { inExpressions } from './in-expressions';
import { ofStatements } from './of-statements';

/** Such as `min(n, n)`, `x = x` and `a[1], a[1] = …`. They pass only where a plainer change does. */
const SILLY = /(?<![\w.\]])([a-z_][\w.]*(?:\[[^\]\n]*\])*) *(?:[<>=!]=?|[-,]|&&|\|\|) *\1(?= *(?:[),;:=]|$))/gim;
const NAME = /(?<![.\w])[\p{L}_][\p{L}\w]*/gu;

function sillinessAdded({ source }: Code, edits: Edit[]): number {
  const [first, last] = [edits[0], edits.at(-1)];
  if (!first || !last || first.place) return 0;
  const from = source.lastIndexOf('\n', first.from) + 1;
  const before = source.slice(from, last.to + 40);
  const count = (text: string) => text.match(SILLY)?.length ?? 0;
  return count(edited(before, from, edits)) - count(before);
}

/** Those near `suspectLine` come sooner, and so do those that mend something silly. */
export function changesOf(code: Code, suspectLine = Number.NEGATIVE_INFINITY): Change[] {
  const names = new Set(textsOf(code.names));
  const isInScope = (edit: Edit) => {
    const visible = code.visibleAt(edit.place === 'after' && !isLoop(edit.statement) ? edit.to : edit.from);
    const isDeclared = (name: string) =>
      !code.isPython && new RegExp(`\\b(int|auto|bool\\w*)\\W+${name}\\b`).test(edit.text);
    return (edit.text.match(NAME) ?? []).every((name) => !names.has(name) || visible.has(name) || isDeclared(name));
  };
  const cheapest = new Map<string, Change>();
  for (const { edits: all, cost } of [...inExpressions(code), ...ofStatements(code)].sort((a, b) => a.cost - b.cost)) {
    const edits = all
      .filter(({ from, to, text, place }) => place || code.source.slice(from, to) !== text)
      .sort((a, b) => a.from - b.from);
    const key = edits.map(({ from, to, place, text }) => [from, to, place, text]).join();
    const overlaps = edits.some((edit, index) => !edit.place && edit.from < (edits[index - 1]?.to ?? 0));
    if (edits.length === 0 || overlaps || cheapest.has(key) || !edits.every(isInScope)) continue;
    const sillier = sillinessAdded(code, edits);
    const distance = Math.min(...edits.map(({ from }) => Math.abs(code.lineOf(from) - suspectLine)));
    const bonus = (distance === 0 ? 0.8 : distance <= 3 ? 0.4 : 0) + (sillier < 0 ? 2 : 0);
    if (sillier <= 0) cheapest.set(key, { edits, cost: cost - bonus });
  }
  return [...cheapest.values()].sort((a, b) => a.cost - b.cost);
}

/** For faults that show only on a large case, or that the failure all but names: a recursion limit, an array's size. */
export function roomFor(code: Code, { badIndex, case: failed }: Finding): Change[] {
  if (failed?.error?.name === 'RecursionError' && failed.input.length > 500) {
    const [limit, first] = [/(?<=setrecursionlimit\().*(?=\))/.exec(code.source), code.root.children[0]];
    if (limit) return [change(0, put({ from: limit.index, to: limit.index + limit[0].length }, '10 ** 6'))];
    const imports = code.root.children.find(({ text }) => text === 'import sys');
    const raise = 'sys.setrecursionlimit(10 ** 6)';
    if (imports) return [change(0, at(imports, 'after', raise))];
    return first ? [change(0, at(first, 'before', `import sys\n${raise}`))] : [];
  }
  const [, index, size] = /Index (\d+) out of bounds for length (\d+)/.exec(failed?.error?.message ?? '') ?? [];
  const short = badIndex ?? { index: Number(index), size: Number(size) };
  if (!(short.size > 6 && short.index >= short.size)) return [];
  const sizes = [...code.source.matchAll(new RegExp(`\\b${short.size}\\b`, 'g'))];
  const grown = sizes.map(({ 0: text, index }) => put({ from: index, to: index + text.length }, `${short.index + 1}`));
  return code.nodes.some(isNumber) ? [...grown.slice(0, 3).map((edit) => change(0, edit)), change(0, ...grown)] : [];
}

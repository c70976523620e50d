// The single changes that a self-checking file carries, and the fix that its console names.
import { changesOf } from '../../fix/changes';
import { isContained } from '../../fix/contained';
import { changed } from '../../fix/edits';
import { changedLines, type Fix } from '../../fix/fix';
import { javaCode, SWITCH_CLASS } from '../../fix/java';
import { withoutOtherPrints } from '../../fix/of-statements';
import { switched } from '../../fix/switched';
import { withPlainSpaces } from '../../judge/program';
import { placeOf, withStandIns } from '../source';
import { CHECK_CLASS, hashOf } from './label';

/** A method of Java's may have only 64 kB of code. */
const BATCH = 500;
const BATCHES = [0, 1, 2];

function listOf(written: string) {
  const code = javaCode(withPlainSpaces(written).replaceAll('\r', ''));
  const changes = isContained(written) ? [...withoutOtherPrints(code), ...changesOf(code)] : [];
  return { code, batches: BATCHES.map((index) => changes.slice(index * BATCH, (index + 1) * BATCH)) };
}

/** How much of the start of `source` is kept, what follows, and from where the rest is kept. */
function spliceOf(source: string, other: string): (number | string)[] {
  let [start, end] = [0, 0];
  const shorter = Math.min(source.length, other.length);
  while (start < shorter && source[start] === other[start]) start++;
  while (start + end < shorter && source.at(-1 - end) === other.at(-1 - end)) end++;
  return [start, other.slice(start, other.length - end), source.length - end];
}

/** The fields that Changes.java reads. */
export function changeFields(written: string): (number | string)[] {
  const { code, batches } = listOf(written);
  const { file, main } = placeOf(code.source);
  const source = withStandIns(code.source, CHECK_CLASS);
  return [
    file,
    main,
    source,
    batches.length,
    ...batches.flatMap((changes) => [
      withStandIns(switched(code, changes), CHECK_CLASS) + SWITCH_CLASS,
      changes.length,
      ...changes.flatMap((change) => spliceOf(source, withStandIns(changed(code, change), CHECK_CLASS))),
    ]),
  ];
}

/** A console names the changed program by its hash, so that it holds no source. */
export function fixInConsole(pasted: string, written: string): Fix | undefined {
  const [, cases, hash] = /dice-fix:(\d+):(\w+):/.exec(pasted.slice(pasted.lastIndexOf('dice-result:'))) ?? [];
  if (!hash) return undefined;
  const { code, batches } = listOf(written);
  const change = batches.flat().find((own) => hashOf(withStandIns(changed(code, own), CHECK_CLASS)) === hash);
  if (!change) return undefined;
  const source = changed(code, change);
  return { source, lines: changedLines(code.source, source), dropsPrints: false, cases: Number(cases) };
}

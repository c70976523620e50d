// Looks into one failing run: which line crashed, and whether a missing `return` or a bad index is to blame.
import type { BadIndex, Examination, Execution } from '../judge/program';
import { withTimeLimit } from '../judge/time-limit';
import type { IndexSite } from './subscripts';
import { behaveAlike, type Executable, wasCut } from './toolchain';

/** More than any solution runs on the largest case, and about a second of an endless loop. */
const STATEMENTS = 20_000_000;
const SECONDS = 10;
const MOST_SUSPECTS = 6;
const NONE = -1;
const EVERY_ARRAY = -2;
/** What the items that stand in for missing ones are filled with. */
const FILLING_BYTES = [0, 1];

type Stray = BadIndex & { site: number; arrayId: number };

/** In the order in which they first happened. */
function straysIn(report: string, sites: IndexSite[]): Stray[] {
  return [...report.matchAll(/^stray (\d+) (-?\d+) (\d+) (\d)$/gm)].flatMap(([, site, index, size, isContainer]) => {
    const place = sites[Number(site)];
    const found = { site: Number(site), index: Number(index), size: Number(size), isContainer: isContainer === '1' };
    return place ? [{ ...place, ...found }] : [];
  });
}

function lineAfter(word: string, report: string): number | undefined {
  const found = new RegExp(`^${word} (\\d+)$`, 'm').exec(report);
  return found ? Number(found[1]) : undefined;
}

/** Runs the copy with memory that stands in for the missing items of one site, or of one array. */
type RunWithStandIns = (site: number, arrayId: number, filling: number) => Promise<Execution>;

/**
 * Many right programs read `board[nx][ny]` before they test `nx`. So a stray is blamed only if the run goes otherwise
 * once its missing item exists, or if its line is the one that crashes.
 */
async function firstThatSpoils(strays: Stray[], watched: Execution, run: RunWithStandIns): Promise<Stray | undefined> {
  const usual: Execution = wasCut(watched) ? { ...watched, ending: 'interrupted' } : watched;
  const crashLine = lineAfter('crash', watched.trace ?? '');
  // What one line writes, the others must be able to read.
  const isWritten = (arrayId: number) => strays.some((stray) => stray.isWrite && stray.arrayId === arrayId);
  // Two reads may matter only together, as in `inside(x + ways[d][0], y + ways[d][1])`.
  for (const isAlone of [true, false]) {
    for (const stray of strays.slice(0, MOST_SUSPECTS)) {
      if (stray.line === crashLine) return stray;
      const arrayId = isAlone && !isWritten(stray.arrayId) ? NONE : stray.arrayId;
      for (const filling of FILLING_BYTES) {
        if (!behaveAlike(usual, await run(stray.site, arrayId, filling))) return stray;
      }
    }
  }
  return undefined;
}

const asBadIndex = ({ line, array, index, size, isWrite }: Stray): BadIndex => ({ line, array, index, size, isWrite });

export interface CheckedCopy {
  executable: Executable;
  indexSites: IndexSite[];
}

const runner =
  (copy: CheckedCopy, input: string, stop: AbortSignal): RunWithStandIns =>
  (site, arrayId, filling) =>
    withTimeLimit(SECONDS, stop, (interrupt) =>
      copy.executable(input, interrupt, `indexes ${STATEMENTS} ${site} ${arrayId} ${filling}`),
    );

export async function strayIndexes(copy: CheckedCopy, input: string, stop: AbortSignal): Promise<BadIndex[]> {
  const { trace = '' } = await runner(copy, input, stop)(NONE, NONE, 0);
  return straysIn(trace, copy.indexSites).map((stray) => ({ ...asBadIndex(stray), isContainer: stray.isContainer }));
}

/** No stray index does any harm in this run, and one that would fail a pass makes it a crash. */
export async function tryChange(
  copy: CheckedCopy,
  number: number,
  statements: number,
  input: string,
  interrupt: AbortSignal,
): Promise<Execution> {
  const execution = await copy.executable(input, interrupt, `indexes ${statements} ${NONE} ${EVERY_ARRAY} 0 ${number}`);
  const hasStrayWrite = straysIn(execution.trace ?? '', copy.indexSites).some(({ isWrite }) => isWrite);
  return hasStrayWrite || wasCut(execution) ? { ...execution, ending: 'crashed' } : execution;
}

export async function examine(
  copy: CheckedCopy,
  input: string,
  plain: Execution,
  stop: AbortSignal,
): Promise<Examination> {
  const run = runner(copy, input, stop);
  const watched = await run(NONE, NONE, 0);
  const report = watched.trace ?? '';
  const isAlike = behaveAlike(plain, watched);

  // Optimised, such a function runs on into whatever follows it. In C, it does no harm until its value is used.
  const missingReturnLine = lineAfter('noreturn', report);
  if (missingReturnLine && !(isAlike && plain.ending === 'finished')) return { missingReturnLine, untraced: 'differs' };
  // The copy is slower and has larger frames, so its limits say nothing of the program.
  if (!isAlike && (wasCut(watched) || ['interrupted', 'beyondHost'].includes(watched.ending))) return {};

  const strays = straysIn(report, copy.indexSites);
  const spoiling = strays.find(({ isContainer }) => isContainer) ?? (await firstThatSpoils(strays, watched, run));
  if (isAlike) return { badIndex: spoiling && asBadIndex(spoiling), crashLine: lineAfter('crash', report) };
  // In the copy, something else lies next to each array, so a write may do its harm only in the program itself.
  const blamed = spoiling ?? strays.find(({ isWrite }) => isWrite);
  return { badIndex: blamed && asBadIndex(blamed), untraced: 'differs' };
}

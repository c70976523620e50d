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
/** What the items that stand in for missing ones are filled with. */
const FILLING_BYTES = [0, 1];

type Stray = BadIndex & { site: number; arrayId: number };

/** In the order in which they first happened. */
function straysIn(report: string, sites: IndexSite[]): Stray[] {
  return [...report.matchAll(/^stray (\d+) (-?\d+) (\d+)$/gm)].flatMap(([, site, index, size]) => {
    const place = sites[Number(site)];
    return place ? [{ ...place, site: Number(site), index: Number(index), size: Number(size) }] : [];
  });
}

/**
 * Many right programs read `board[nx][ny]` before they test `nx`. So a bad index is blamed only if the program
 * behaves otherwise once the missing items exist, or if its line is the one that crashes.
 */
export async function examine(
  copy: { executable: Executable; indexSites: IndexSite[] },
  input: string,
  plain: Execution,
  stop: AbortSignal,
): Promise<Examination> {
  const run = (site: number, arrayId: number, filling: number) =>
    withTimeLimit(SECONDS, stop, (interrupt) =>
      copy.executable(input, interrupt, `indexes ${STATEMENTS} ${site} ${arrayId} ${filling}`),
    );
  const watched = await run(NONE, NONE, 0);
  const report = watched.trace ?? '';
  const isAlike = behaveAlike(plain, watched);
  // Optimised, such a function runs on into whatever follows it. In C, it does no harm until its value is used.
  const missingReturn = !(isAlike && plain.ending === 'finished') && /^noreturn (\d+)$/m.exec(report);
  const explained = missingReturn && { missingReturnLine: Number(missingReturn[1]), untraced: 'differs' as const };
  if (explained) return explained;
  // The copy is slower and has larger frames, so its limits say nothing of the program.
  if (!isAlike && (wasCut(watched) || ['interrupted', 'beyondHost'].includes(watched.ending))) return {};
  const crash = isAlike && /^crash (\d+)$/m.exec(report);
  const known = {
    crashLine: crash ? Number(crash[1]) : undefined,
    untraced: isAlike ? undefined : ('differs' as const),
  };

  const baseline: Execution = wasCut(watched) ? { ...watched, ending: 'interrupted' } : watched;

  async function spoils({ site, arrayId, line, isWrite }: Stray, isAlone: boolean): Promise<boolean> {
    if (line === known.crashLine) return true;
    for (const filling of FILLING_BYTES) {
      // What one line writes, the others must be able to read.
      if (!behaveAlike(baseline, await run(site, isAlone && !isWrite ? NONE : arrayId, filling))) return true;
    }
    return false;
  }

  const blaming = ({ line, array, index, size, isWrite }: Stray) => ({
    ...known,
    badIndex: { line, array, index, size, isWrite },
  });
  const strays = straysIn(report, copy.indexSites);
  // Two reads may matter only together, as in `inside(x + ways[d][0], y + ways[d][1])`.
  for (const isAlone of [true, false]) {
    for (const stray of strays.slice(0, MOST_SUSPECTS)) if (await spoils(stray, isAlone)) return blaming(stray);
  }
  // In the copy, something else lies next to each array, so a write may do its harm only in the program itself.
  const write = !isAlike && strays.find(({ isWrite }) => isWrite);
  return write ? blaming(write) : known;
}

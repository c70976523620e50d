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

function lineAfter(word: string, { trace = '' }: Execution): number | undefined {
  const found = new RegExp(`^${word} (\\d+)$`, 'm').exec(trace);
  return found ? Number(found[1]) : undefined;
}

const asBadIndex = ({ line, array, index, size, isWrite }: Stray): BadIndex => ({ line, array, index, size, isWrite });

export class CheckedCopy {
  constructor(
    readonly executable: Executable,
    private readonly sites: IndexSite[],
    readonly outline: string,
  ) {}

  /** Runs it, with memory that stands in for the missing items of one site, or of one array. */
  private watch(input: string, stop: AbortSignal, site = NONE, arrayId = NONE, filling = 0): Promise<Execution> {
    const request = `indexes ${STATEMENTS} ${site} ${arrayId} ${filling}`;
    return withTimeLimit(SECONDS, stop, (interrupt) => this.executable(input, interrupt, request));
  }

  /** In the order in which they first happened. */
  private straysIn({ trace = '' }: Execution): Stray[] {
    return [...trace.matchAll(/^stray (\d+) (-?\d+) (\d+) (\d)$/gm)].flatMap(([, site, index, size, isContainer]) => {
      const place = this.sites[Number(site)];
      const found = { site: Number(site), index: Number(index), size: Number(size), isContainer: isContainer === '1' };
      return place ? [{ ...place, ...found }] : [];
    });
  }

  /**
   * Many right programs read `board[nx][ny]` before they test `nx`. So a stray is blamed only if the run goes otherwise
   * once its missing item exists, or if its line is the one that crashes.
   */
  private async firstThatSpoils(strays: Stray[], watched: Execution, input: string, stop: AbortSignal) {
    const usual: Execution = wasCut(watched) ? { ...watched, ending: 'interrupted' } : watched;
    const crashLine = lineAfter('crash', watched);
    // What one line writes, the others must be able to read.
    const isWritten = (arrayId: number) => strays.some((stray) => stray.isWrite && stray.arrayId === arrayId);
    // Two reads may matter only together, as in `inside(x + ways[d][0], y + ways[d][1])`.
    for (const isAlone of [true, false]) {
      for (const stray of strays.slice(0, MOST_SUSPECTS)) {
        if (stray.line === crashLine) return stray;
        const arrayId = isAlone && !isWritten(stray.arrayId) ? NONE : stray.arrayId;
        for (const filling of FILLING_BYTES) {
          if (!behaveAlike(usual, await this.watch(input, stop, stray.site, arrayId, filling))) return stray;
        }
      }
    }
    return undefined;
  }

  async strayIndexes(input: string, stop: AbortSignal): Promise<BadIndex[]> {
    const strays = this.straysIn(await this.watch(input, stop));
    return strays.map((stray) => ({ ...asBadIndex(stray), isContainer: stray.isContainer }));
  }

  /** Runs it with one of its changes. No stray index does any harm, and one that would fail a pass makes it a crash. */
  async tryChange(number: number, statements: number, input: string, interrupt: AbortSignal): Promise<Execution> {
    const request = `indexes ${statements} ${NONE} ${EVERY_ARRAY} 0 ${number}`;
    const execution = await this.executable(input, interrupt, request);
    const hasStrayWrite = this.straysIn(execution).some(({ isWrite }) => isWrite);
    return hasStrayWrite || wasCut(execution) ? { ...execution, ending: 'crashed' } : execution;
  }

  async examine(input: string, plain: Execution, stop: AbortSignal): Promise<Examination> {
    const watched = await this.watch(input, stop);
    const isAlike = behaveAlike(plain, watched);

    // Optimised, such a function runs on into whatever follows it. In C, it does no harm until its value is used.
    const missingReturnLine = lineAfter('noreturn', watched);
    if (missingReturnLine && !(isAlike && plain.ending === 'finished'))
      return { missingReturnLine, untraced: 'differs' };
    // The copy is slower and has larger frames, so its limits say nothing of the program.
    if (!isAlike && (wasCut(watched) || ['interrupted', 'beyondHost'].includes(watched.ending))) return {};

    const strays = this.straysIn(watched);
    const container = strays.find(({ isContainer }) => isContainer);
    const spoiling = container ?? (await this.firstThatSpoils(strays, watched, input, stop));
    if (isAlike) return { badIndex: spoiling && asBadIndex(spoiling), crashLine: lineAfter('crash', watched) };
    // In the copy, something else lies next to each array, so a write may do its harm only in the program itself.
    const blamed = spoiling ?? strays.find(({ isWrite }) => isWrite);
    return { badIndex: blamed && asBadIndex(blamed), untraced: 'differs' };
  }
}

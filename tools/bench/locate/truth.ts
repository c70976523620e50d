// Where a mutant really goes wrong: the first step at which its labelled variables are not its original's.
import { withRun } from '../../../checker/engine';
import type { TracedRun } from '../../../checker/locator';
import { History, type Pass } from './history';
import { type Labelled, stepTimes } from './labels';

export interface Difference {
  path: string;
  quantity: string;
  /** The line that changed it in that step. */
  line: number | undefined;
}

export interface Departure {
  step: number;
  /** The step was never completed. */
  isStop: boolean;
  /** In 2116, from every tower that departs at this step. */
  differences: Difference[];
  /** The lines that changed anything in that step. */
  lines: number[];
}

export class Comparison {
  private readonly steps: number;
  private readonly original: History;
  private readonly mutant: History;
  /** The mutant's passes through the loop that takes the steps. */
  private readonly passes: Pass[];

  constructor(
    private readonly labelled: Labelled,
    original: TracedRun,
    mutant: TracedRun,
  ) {
    this.steps = withRun(original.input, (run) => run.summary().steps) ?? 0;
    this.original = new History(original.trace ?? '');
    this.mutant = new History(mutant.trace ?? '');
    this.passes = (this.mutant.sites.get(labelled.site) ?? []).filter(({ times }) => times.length > 0);
  }

  private against(pass: Pass, template: Pass): Departure | undefined {
    const { firstStep, clock, labels } = this.labelled;
    const own = stepTimes(this.mutant, pass, clock);
    const right = stepTimes(this.original, template, clock).slice(0, this.steps + 1 - firstStep);
    const isTower = (this.original.sites.get(this.labelled.site)?.length ?? 0) > 1;
    for (const [row, time] of right.entries()) {
      const [before, now] = [own[row - 1] ?? -1, own[row] ?? this.mutant.end];
      const differing = [...labels].filter(([path, { quantity, isState }]) => {
        // A tower begins with the last one's top in a variable that only its loop sets.
        const isLeftOver = row === 0 && (isTower ? quantity !== 'total' : !isState);
        const [found, expected] = [this.mutant.at(path, now)?.value, this.original.at(path, time)?.value];
        return !isLeftOver && expected !== undefined && found !== undefined && found !== expected;
      });
      const isStop = row >= own.length;
      if (!isStop && !differing.some(([, label]) => label.isState)) continue;
      const lineOf = (path: string) => [this.mutant.at(path, now)].find((last) => last && last.time > before)?.line;
      return {
        step: firstStep + row,
        isStop,
        differences: differing.map(([path, { quantity }]) => ({ path, quantity, line: lineOf(path) })),
        lines: [...this.mutant.changes.keys()].flatMap((path) => lineOf(path) ?? []),
      };
    }
    return undefined;
  }

  /** A pass is held against the original's tower that it follows longest, since it may try them in another order. */
  departure(): Departure | undefined {
    const templates = this.original.sites.get(this.labelled.site) ?? [];
    const departures = this.passes.flatMap((pass) => {
      const each = templates.map((template) => this.against(pass, template));
      const latest = Math.max(...each.map((own) => own?.step ?? Number.POSITIVE_INFINITY));
      const longest = each.flatMap((own) => (own?.step === latest ? own : []));
      const fewest = Math.min(...longest.map((own) => own.differences.length));
      return longest.filter((own) => own.differences.length <= fewest + 1);
    });
    const step = Math.min(...departures.map((own) => own.step));
    const first = departures.filter((own) => own.step === step);
    if (first.length === 0) return undefined;
    const [differences, lines] = [first.flatMap((own) => own.differences), first.flatMap((own) => own.lines)];
    return { step, isStop: first.every((own) => own.isStop), differences, lines };
  }

  /** What one program's labelled variables hold after each step of each pass. */
  states(program: 'original' | 'mutant'): Map<string, string>[][] {
    const [history, { site, firstStep, clock, labels }] = [this[program], this.labelled];
    const stateAt = (time: number) =>
      new Map([...labels.keys()].map((path) => [path, history.at(path, time)?.value ?? '0']));
    const timesOf = (pass: Pass) => stepTimes(history, pass, clock).slice(0, this.steps + 1 - firstStep);
    return (history.sites.get(site) ?? []).map((pass) => timesOf(pass).map(stateAt));
  }
}

// Where a mutant really goes wrong: the first step at which its labelled variables are not its original's.
import { withRun } from '../../../common/engine';
import type { TracedRun } from '../../../common/judge';
import { History, type Pass } from './history';
import { type Labelled, stepTimes } from './labels';

export interface Difference {
  path: string;
  quantity: string;
  expected: string | undefined;
  /** The line that changed it in that step. */
  line: number | undefined;
}

export interface Departure {
  step: number;
  /** The step was never completed. */
  isStop: boolean;
  differences: Difference[];
  /** In 2116, also the differences from other towers that it has followed as long. */
  alternatives: Difference[];
  /** The lines that changed anything in that step. */
  lines: number[];
}

export class Comparison {
  private readonly steps: number;
  private readonly original: History;
  private readonly mutant: History;
  /** The mutant's passes through the loop that takes the steps. */
  private readonly passes: Pass[];
  readonly departures: Departure[];
  /** From the original's pass of the same turn: a wrong first top makes a right tower, but not the one that was meant. */
  readonly departuresInTurn: Departure[];

  constructor(
    private readonly labelled: Labelled,
    original: TracedRun,
    mutant: TracedRun,
  ) {
    this.steps = withRun(original.input, (run) => run.summary().steps) ?? 0;
    this.original = new History(original.trace ?? '');
    this.mutant = new History(mutant.trace ?? '');
    this.passes = (this.mutant.sites.get(labelled.site) ?? []).filter(({ times }) => times.length > 0);
    this.departures = this.findDepartures();
    const templates = this.original.sites.get(labelled.site) ?? [];
    const inTurn = this.passes.length <= templates.length ? this.passes : [];
    this.departuresInTurn = inTurn.flatMap((pass, place) => this.against(pass, templates[place] ?? pass) ?? []);
  }

  private against(pass: Pass, template: Pass): Departure | undefined {
    const { firstStep, clock, labels } = this.labelled;
    const own = stepTimes(this.mutant, pass, clock);
    const right = stepTimes(this.original, template, clock).slice(0, this.steps + 1 - firstStep);
    const isTower = (this.original.sites.get(this.labelled.site)?.length ?? 0) > 1;
    for (const [row, time] of right.entries()) {
      const [before, now] = [own[row - 1] ?? -1, own[row] ?? this.mutant.end];
      const differing = [...labels].filter(([path, { quantity, isSetBefore }]) => {
        const [found, expected] = [this.mutant.at(path, now)?.value, this.original.at(path, time)?.value];
        // Before its first die a tower is any tower, and a sum that is not reset shows in that die's step.
        const isOwnStart = quantity === 'total' && found === this.mutant.at(path, this.passes[0]?.times[0] ?? 0)?.value;
        const counts = row > 0 || (isSetBefore && (!isTower || firstStep > 0 || isOwnStart));
        return counts && expected !== undefined && found !== undefined && found !== expected;
      });
      const isStop = row >= own.length;
      if (!isStop && !differing.some(([, label]) => label.isState)) continue;
      const lineOf = (path: string) => [this.mutant.at(path, now)].find((last) => last && last.time > before)?.line;
      const expected = (path: string) => this.original.at(path, time)?.value?.replace("'", '');
      const differences = differing.map(([path, { quantity }]) => ({
        path,
        quantity,
        expected: expected(path),
        line: lineOf(path),
      }));
      return {
        step: firstStep + row,
        isStop,
        differences,
        alternatives: differences,
        lines: [...this.mutant.changes.keys()].flatMap((path) => lineOf(path) ?? []),
      };
    }
    return undefined;
  }

  /** One for each pass that departs, earliest first. It is held against the original's towers that it follows longest. */
  private findDepartures(): Departure[] {
    const templates = this.original.sites.get(this.labelled.site) ?? [];
    const departures = this.passes.flatMap((pass) => {
      const each = templates.map((template) => this.against(pass, template));
      const latest = Math.max(...each.map((own) => own?.step ?? Number.POSITIVE_INFINITY));
      const longest = each.flatMap((own) => (own?.step === latest ? own : []));
      const [nearest] = longest.sort((a, b) => a.differences.length - b.differences.length);
      return nearest ? { ...nearest, alternatives: longest.flatMap((own) => own.differences) } : [];
    });
    return departures.sort((a, b) => a.step - b.step);
  }

  /** What the mutant's labelled variables hold after each step of each pass. */
  states(): Map<string, string>[][] {
    const { firstStep, clock, labels } = this.labelled;
    const stateAt = (time: number) =>
      new Map([...labels.keys()].map((path) => [path, this.mutant.at(path, time)?.value ?? '0']));
    const timesOf = (pass: Pass) => stepTimes(this.mutant, pass, clock).slice(0, this.steps + 1 - firstStep);
    return this.passes.map((pass) => timesOf(pass).map(stateAt));
  }
}

// Finds what a right program's variables stand for. Being right, they equal the engine's values at every step.
import { FACES, type Face, type Run, sourcesOf, withRun } from '../../../checker/engine';
import type { TracedRun } from '../../../checker/locator';
import { History, type Pass } from './history';

export interface Label {
  /** `face` where it holds no one face throughout. */
  quantity: string;
  /** It is right from before the loop, so later steps can build on it. `nx` is not. */
  isState: boolean;
}

export interface Labelled {
  site: string;
  /** 1 where the first die is placed before the loop. */
  firstStep: number;
  /** Where a bounce takes a round of its own, a path that changes only in the other rounds. */
  clock: string | undefined;
  labels: Map<string, Label>;
}

/** The true values of one run or tower, by name and then step. */
type Series = Map<string, (number | undefined)[]>;

/** A name is a quantity, and after a colon the form that it takes. */
function trueSeries(run: Run): Series[] {
  const towers = new Map<number | undefined, Series>();
  let labels = new Map(FACES.map((face, label) => [face, label]));
  for (let index = 0; index <= run.summary().steps; index++) {
    const step = run.step(index, { row: 0, column: 0, rows: 99, columns: 99 });
    const add = (name: string, value: number | undefined, tower?: number, at = index) => {
      const series = towers.get(tower) ?? new Map();
      towers.set(tower, series.set(name, Object.assign(series.get(name) ?? [], { [at]: value })));
    };
    const seen = run.observe(index);
    for (const { name, value, tower } of seen) {
      if (name !== 'cell' && name !== 'lines') add(name === 'heading' ? 'heading:code' : name, value, tower);
      if (name === 'heading') [0, 1].map((axis) => add(`heading:${axis}`, [-1, 0, 1, 0, -1][(value ?? 0) + axis]));
      if (step.kind !== 'stacking' || value === undefined || (name !== 'top' && name !== 'bottom')) continue;
      add(`${name}:place`, step.net.indexOf(value), tower);
      if (name === 'bottom') add('top:next place', step.net.indexOf(value), tower, index - 1);
      if (name === 'bottom') add('top', value, tower, index - 1);
    }
    if (step.kind !== 'copying') continue;
    const { columns, values } = step.map;
    values.forEach((value, offset) => void add(`cell:${Math.floor(offset / columns)},${offset % columns}`, value));
    const source = step.event?.tumble ? sourcesOf(step.event.tumble) : (face: Face) => face;
    const before = labels;
    labels = new Map(FACES.map((face) => [face, before.get(source(face)) ?? 0]));
    for (const [face, label] of labels) {
      add(`${face}:code`, label);
      add(`face:${label}`, step.die[face]);
    }
  }
  return [...towers.values()];
}

export function stepTimes(history: History, { times }: Pass, clock: string | undefined): number[] {
  const reads = (time: number | undefined) => history.at(clock ?? '', time ?? -1)?.value;
  return clock ? times.filter((time, round) => round === 0 || reads(time) !== reads(times[round - 1])) : times;
}

interface Example {
  history: History;
  truth: Series[];
  steps: number;
}

/** Whether a path has a true series' values in every pass: as they are, plus 1, or in some one code. */
function follows(examples: Example[], { site, firstStep, clock }: Labelled, path: string, name: string, from: number) {
  const codes = new Map<number, string | undefined>();
  const decoders = name.endsWith(':code')
    ? [(right: number, own?: string) => own === (codes.has(right) ? codes : codes.set(right, own)).get(right)]
    : [0, 1].map((base) => (right: number, own?: string) => own === `${right + base}`);
  const holds = (isSame: (right: number, own?: string) => boolean) =>
    examples.every(({ history, truth }) =>
      (history.sites.get(site) ?? []).every((pass) =>
        truth.some((series) =>
          stepTimes(history, pass, clock).every((time, row) => {
            const right = series.get(name)?.[firstStep + row];
            const own = history.at(path, time)?.value ?? (path.includes(' sum(') ? '0' : undefined);
            return row < from || right === undefined || isSame(right, own);
          }),
        ),
      ),
    );
  return decoders.some(holds) && new Set(codes.values()).size === codes.size;
}

function label(examples: Example[], layout: Labelled): Labelled {
  const names = [...new Set(examples.flatMap(({ truth }) => [...(truth[0]?.keys() ?? [])]))];
  const paths = [...new Set(examples.flatMap(({ history }) => [...history.changes.keys()]))];
  const varying = paths.filter((path) =>
    examples.some(({ history }) =>
      history.sites
        .get(layout.site)
        ?.some(({ times }) => new Set(times.map((time) => history.at(path, time)?.value)).size > 1),
    ),
  );
  const labels = new Map<string, Label>();
  const isTower = (examples[0]?.truth.length ?? 0) > 1;
  for (const path of varying) {
    const name = names.find((own) => follows(examples, layout, path, own, 1));
    const isState = isTower || (!!name && name !== 'score' && follows(examples, layout, path, name, 0));
    if (name) labels.set(path, { quantity: name.split(':')[0] ?? '', isState });
  }
  // A die may keep its top and bottom in place, and its sides by the way that it last rolled.
  const arrayOf = (path: string) => path.replace(/\[.*/, '');
  for (const [path, { quantity, isState }] of [...labels]) {
    const isPart = isState && !isTower && ['top', 'cell'].includes(quantity) && path.includes('[');
    const others = isPart ? paths.filter((other) => arrayOf(other) === arrayOf(path) && !labels.has(other)) : [];
    for (const other of others.filter((own) => quantity === 'cell' || varying.includes(own))) {
      labels.set(other, { quantity: quantity === 'cell' ? quantity : 'face', isState });
    }
  }
  return { ...layout, labels };
}

/** Of all its loops and recursions, the one at whose rounds the most quantities show. */
export function labelsOf(runs: TracedRun[]): Labelled | undefined {
  const examples = runs.flatMap(
    ({ input, trace }) =>
      withRun(input, (run) => ({
        history: new History(trace ?? ''),
        truth: trueSeries(run),
        steps: run.summary().steps,
      })) ?? [],
  );
  const fits = ({ site, firstStep, clock }: Labelled) =>
    examples.every(({ history, steps }) =>
      history.sites
        .get(site)
        ?.every((pass) => [1, 2].includes(firstStep + stepTimes(history, pass, clock).length - steps)),
    );
  const layouts = [...(examples[0]?.history.sites.keys() ?? [])].flatMap((site): Labelled[] => {
    const plain = [0, 1].map((firstStep) => ({ site, firstStep, clock: undefined, labels: new Map() })).filter(fits);
    const clocked = [...(examples[0]?.history.changes.keys() ?? [])].map((clock) => ({
      site,
      firstStep: 0,
      clock,
      labels: new Map(),
    }));
    return plain.length > 0 ? plain : (clocked.find(fits) ?? []);
  });
  const quantities = ({ labels }: Labelled) => new Set([...labels.values()].map(({ quantity }) => quantity)).size;
  const [best] = layouts.map((layout) => label(examples, layout)).sort((a, b) => quantities(b) - quantities(a));
  return best && quantities(best) > 1 ? best : undefined;
}

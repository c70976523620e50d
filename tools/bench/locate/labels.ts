// Finds what a right program's variables stand for. Being right, they equal the engine's values at every step.
import { DIRECTIONS, FACES, type Face, type Run, sourcesOf, withRun } from '../../../common/engine';
import type { TracedRun } from '../../../common/judge';
import { History, type Pass } from './history';

export interface Label {
  /** `face` where it holds no one face throughout. */
  quantity: string;
  /** It is right before the loop too. `nx` is not, nor a `top` that the last tower left. */
  isSetBefore: boolean;
  /** It is enough for a step to be wrong. */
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

/** In 2116, the order in which a program stores faces A to F: as its last array of dice has them. */
function storedOrder(run: Run, history: History): number[] {
  const nets = [1, 2, 3]
    .map((index) => run.step(index))
    .flatMap((step) => (step.kind === 'stacking' ? [step.net] : []));
  const corners = [...history.changes.keys()].flatMap(
    (path) => /^(.*)\[([01])\]\[([01])\]$/.exec(path)?.slice(1).join('|') ?? [],
  );
  const orders = corners.flatMap((corner) => {
    const [array, row, column] = corner.split('|');
    const held = (die: number, place: number) =>
      history.at(`${array}[${Number(row) + die}][${Number(column) + place}]`, history.end);
    const [first, ...others] = nets.map((net, die) =>
      net.map((_, place) => net.indexOf(Number(held(die, place)?.value))),
    );
    return first && !first.includes(-1) && others.every((own) => `${own}` === `${first}`) ? [first] : [];
  });
  return orders.at(-1) ?? [0, 1, 2, 3, 4, 5];
}

/** A name is a quantity, and after a colon the form that it takes. */
function trueSeries(run: Run, history: History): Series[] {
  const order = storedOrder(run, history);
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
      // A program may skip the last turn, and keep the first die's side apart from its sum.
      if (name === 'heading' && index === run.summary().steps) continue;
      const firstSide = towers.get(tower)?.get('total')?.[1] ?? value;
      if (name === 'total' && tower && index > 0) add('total:later', (value ?? 0) - (firstSide ?? 0), tower);
      if (name !== 'cell' && name !== 'lines') add(name === 'heading' ? 'heading:code' : name, value, tower);
      if (name === 'heading') [0, 1].map((axis) => add(`heading:${axis}`, [-1, 0, 1, 0, -1][(value ?? 0) + axis]));
      if (step.kind !== 'stacking' || value === undefined || (name !== 'top' && name !== 'bottom')) continue;
      const place = order.indexOf(step.net.indexOf(value));
      add(`${name}:place`, place, tower);
      if (name === 'bottom') add('top:next place', place, tower, index - 1);
      if (name === 'bottom') add('top', value, tower, index - 1);
    }
    // A program may reverse its heading as soon as a wall is ahead, or turn only as the next step begins.
    const travel = step.kind === 'scoring' && step.event?.travel;
    if (travel) add('heading:bounced:code', DIRECTIONS.indexOf(travel), undefined, index - 1);
    if (travel) add('heading:travelled:code', DIRECTIONS.indexOf(travel));
    if (step.kind === 'stacking') continue;
    const { columns, values } = step.map;
    values.forEach((value, offset) => void add(`cell:${Math.floor(offset / columns)},${offset % columns}`, value));
    if (step.kind !== 'copying') continue;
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

/** Whether a path has a true series' values in every pass: as they are, 1 more or less, or in some one code. */
function follows(examples: Example[], { site, firstStep, clock }: Labelled, path: string, name: string, from: number) {
  const codes = new Map<number, string | undefined>();
  const decoders = name.endsWith(':code')
    ? [(right: number, own?: string) => own === (codes.has(right) ? codes : codes.set(right, own)).get(right)]
    : [-1, 0, 1].map((base) => (right: number, own?: string) => own === `${right + base}`);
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
    const isSetBefore = !!name && (isTower || name !== 'score') && follows(examples, layout, path, name, 0);
    const [quantity = '', form] = name?.split(':') ?? [];
    // The index of a face is as good a code for its opposite.
    const isFaceIndex = form === 'code' && quantity !== 'heading';
    if (name)
      labels.set(path, { quantity: isFaceIndex ? 'face' : quantity, isSetBefore, isState: isTower || isSetBefore });
  }
  // An item of a table of offsets may happen to hold what one cell does.
  const arrayOf = (path: string) => path.replace(/\[.*/, '');
  const cells = [...labels].flatMap(([path, { quantity }]) => (quantity === 'cell' ? path : []));
  for (const path of cells) if (cells.filter((own) => arrayOf(own) === arrayOf(path)).length < 4) labels.delete(path);
  // 23288's map never varies, and is known by its first cell.
  for (const path of paths.filter((own) => /\[([01])\]\[\1\]$/.test(own) && !varying.includes(own))) {
    const isMap = names.includes('cell:0,0') && follows(examples, layout, path, 'cell:0,0', 0);
    if (isMap) labels.set(path, { quantity: 'cell', isSetBefore: true, isState: true });
  }
  // A die may keep its top and bottom in place, and its sides by the way that it last rolled.
  for (const [path, { quantity, isState }] of [...labels]) {
    const isPart = isState && !isTower && ['top', 'face', 'cell'].includes(quantity) && path.includes('[');
    const others = isPart ? paths.filter((other) => arrayOf(other) === arrayOf(path) && !labels.has(other)) : [];
    for (const other of others.filter((own) => quantity === 'cell' || varying.includes(own))) {
      labels.set(other, { quantity: quantity === 'cell' ? quantity : 'face', isSetBefore: true, isState });
    }
  }
  return { ...layout, labels };
}

/** Of all its loops and recursions, the one at whose rounds the most quantities show. */
export function labelsOf(runs: TracedRun[]): Labelled | undefined {
  const examples = runs.flatMap(({ input, trace }) => {
    const history = new History(trace ?? '');
    return withRun(input, (run) => ({ history, truth: trueSeries(run, history), steps: run.summary().steps })) ?? [];
  });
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
    return plain.length > 0 ? plain : [clocked.find(fits) ?? []].flat();
  });
  const quantities = ({ labels }: Labelled) => new Set([...labels.values()].map(({ quantity }) => quantity));
  // Where the towers are built in one loop and summed in another, a fault in either shows in the sum.
  const worth = (own: Labelled) => quantities(own).size + (quantities(own).has('total') ? 1 : 0);
  const steers = (own: Labelled) => ['row', 'top', 'bottom'].some((quantity) => quantities(own).has(quantity));
  const labelled = layouts.map((layout) => label(examples, layout));
  return labelled.filter((own) => steers(own) && worth(own) > 1).sort((a, b) => worth(b) - worth(a))[0];
}

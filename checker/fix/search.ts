// Generate and validate: tries small changes to the learner's own text, and keeps one only if the judge passes it.
import { type Finding, faultyLineOf } from '../../common/judge/finding';
import { judge } from '../judge/judge';
import type { Program } from '../judge/program';
import { changesOf, roomFor } from './changes';
import type { Code } from './code';
import { type Change, change, changed } from './edits';
import { changedLines, type Fix } from './fix';
import { withoutOtherPrints } from './of-statements';
import { Screen } from './screen';
import type { Trial, Workshop } from './workshop';

const SEARCH_MS = 20_000;
const MOST_CHANGES = 3;
/** So many changes are compiled together. Most fixes are among the first few. */
const BATCH = { first: 200, later: 500 };
/** Of the changes in a batch that help, so many are scored on a part of the cases, and then a few on all. */
const HEATS = [
  { entrants: 30, stride: 4 },
  { entrants: 6, stride: 1 },
];

interface Proof {
  source: string;
  program: Program;
  cases: number;
}

/** The program with fewer than three changes, from which the search may go on. */
interface Draft {
  source: string;
  depth: number;
  /** On each case of the screen. */
  scores: number[];
  /** The lowest is taken next. Each batch that was tried adds 1. */
  rank: number;
  untried?: { code: Code; changes: Change[] };
}

interface Hopeful {
  source: string;
  trial: Trial;
  scores: number[];
  gain: number;
}

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

/** A wrong program passes some cases by luck, and mending one of its two faults may spoil that. */
const gainOf = (scores: number[], before: number[]) =>
  sum(before.map((old, index) => (scores[index] ?? old) - old).map((step) => (step > 0 ? step : step / 2)));

class Search {
  private readonly screen: Screen;
  private readonly seen = new Set<string>();

  constructor(
    private readonly workshop: Workshop,
    private readonly finding: Finding,
    private readonly stop: AbortSignal,
    private readonly timeUp: AbortSignal,
  ) {
    this.screen = new Screen(finding.problem, finding.case?.input ?? '', stop, timeUp);
  }

  /** The judge's word on it. The case that it fails is tried first on every later change. */
  private async prove(source: string, mayGrow = true): Promise<Proof | undefined> {
    const program = await this.workshop.programOf(source, this.stop);
    if (!program) return undefined;
    const freshSeed = Math.floor(Math.random() * 2 ** 32);
    const finding = await judge(program, this.finding.problem, { stop: this.stop, source, freshSeed });
    this.stop.throwIfAborted();
    const { tally, pass } = finding;
    if (pass && tally.beyondHost === 0) return { source, program, cases: tally.passed + pass.tinyPassed };
    if (finding.case) this.screen.cases.push(finding.case.input);
    return mayGrow ? this.makeRoom(source, finding) : undefined;
  }

  private async makeRoom(source: string, finding: Finding): Promise<Proof | undefined> {
    const code = this.workshop.codeOf(source);
    for (const room of roomFor(code, finding)) {
      this.timeUp.throwIfAborted();
      const proof = await this.prove(changed(code, room), false);
      if (proof) return proof;
    }
    return undefined;
  }

  /** The source with only the prints that give its answer. */
  async withoutDebugPrints(source: string): Promise<string> {
    const code = this.workshop.codeOf(source);
    const changes = [change(0), ...withoutOtherPrints(code).filter(({ edits }) => edits.length > 0)];
    const { output = '', expected = '' } = this.finding.case ?? {};
    if (changes.length === 1 || output.trimEnd().split('\n').length === expected.split('\n').length) return source;
    let best = { source, total: -1 };
    for (const [index, trial] of (await this.workshop.trialsOf(code, changes, this.stop)).entries()) {
      const total = trial ? sum(await this.screen.scores(trial, 4)) : -1;
      if (total > best.total + 0.5) best = { source: changed(code, changes[index] as Change), total };
    }
    return best.source;
  }

  /** How many cases it passes, or does better on, before the first that it fails. Those that the draft fails come first. */
  private async streak(trial: Trial, { scores }: Draft): Promise<number> {
    const before = (index: number) => scores[index] ?? -1;
    const order = [...this.screen.cases.keys()].sort((a, b) => Math.floor(before(a)) - Math.floor(before(b)));
    for (const [passed, index] of order.entries()) {
      const score = await this.screen.score(trial, index);
      if (score < 1) return passed + (score > before(index) ? score : 0);
    }
    return Number.POSITIVE_INFINITY;
  }

  /** Tries a draft's next batch. Without a proof, it gives the changes that helped. */
  private async tryBatch(draft: Draft): Promise<Proof | Hopeful[]> {
    const code = draft.untried?.code ?? this.workshop.codeOf(draft.source);
    const size = draft.untried ? BATCH.later : BATCH.first;
    draft.untried ??= { code, changes: changesOf(code, draft.depth === 0 ? faultyLineOf(this.finding) : undefined) };
    const changes = [change(0), ...draft.untried.changes.splice(0, size)];
    const trials = await this.workshop.trialsOf(code, changes, this.stop);
    if (trials[0] && draft.scores.length === 0) {
      await this.screen.fitTo(trials[0]);
      draft.scores = await this.screen.scores(trials[0]);
    }
    const hopefuls = [];
    for (const [place, trial] of trials.entries()) {
      const gain = trial ? await this.streak(trial, draft) : 0;
      const source = gain > 0 && changed(code, changes[place] as Change);
      if (!trial || !source || this.seen.has(source)) continue;
      this.seen.add(source);
      const proof = gain === Number.POSITIVE_INFINITY && (await this.prove(source));
      if (proof) return proof;
      hopefuls.push({ source, trial, scores: [], gain: Math.min(gain, this.screen.cases.length) });
    }
    return hopefuls;
  }

  /** The two that help most. The more of the shortfall one makes up, the sooner it is searched on from. */
  private async draftsOf(all: Hopeful[], { scores: before, depth }: Draft): Promise<Draft[]> {
    let hopefuls = all.sort((a, b) => b.gain - a.gain);
    for (const { entrants, stride } of HEATS) {
      hopefuls = hopefuls.slice(0, entrants);
      for (const hopeful of hopefuls) {
        hopeful.scores = await this.screen.scores(hopeful.trial, stride, before);
        hopeful.gain = gainOf(hopeful.scores, before);
      }
      hopefuls.sort((a, b) => b.gain - a.gain);
    }
    const distinct = hopefuls.filter(({ gain }, place) => gain > 0.5 && gain !== hopefuls[place - 1]?.gain);
    return distinct.slice(0, 2).map(({ source, scores, gain }, place) => {
      const left = 1 - gain / (before.length - sum(before));
      return { source, scores, depth: depth + 1, rank: depth + place + 1.1 + 3 * left ** 2 };
    });
  }

  async from(source: string): Promise<Proof | undefined> {
    const roomier = await this.makeRoom(source, this.finding);
    if (roomier) return roomier;
    const drafts: Draft[] = [{ source, depth: 0, scores: [], rank: 0 }];
    for (let draft = drafts.shift(); draft; draft = drafts.sort((a, b) => a.rank - b.rank).shift()) {
      const found = await this.tryBatch(draft);
      if (!Array.isArray(found)) return found;
      if (draft.depth + 1 < MOST_CHANGES) drafts.push(...(await this.draftsOf(found, draft)));
      if (draft.untried?.changes.length) drafts.push({ ...draft, rank: draft.rank + 1 });
    }
    return undefined;
  }
}

/** Undefined where none is found in time. Rejects on `stop`. A proof that has begun is let finish. */
export async function findFix(
  workshop: Workshop,
  written: string,
  finding: Finding,
  stop: AbortSignal,
  timeUp = AbortSignal.timeout(SEARCH_MS),
): Promise<{ fix: Fix; program: Program } | undefined> {
  const search = new Search(workshop, finding, stop, timeUp);
  const original = written.replaceAll('\r\n', '\n');
  try {
    const quiet = await search.withoutDebugPrints(original);
    const proof = await search.from(quiet);
    if (!proof || proof.source === original) return undefined;
    const prints = changedLines(original, quiet);
    const arePrintsAll = proof.source === quiet;
    const lines = changedLines(original, proof.source).filter((line) => arePrintsAll || !prints.includes(line));
    const source = written === original ? proof.source : proof.source.replaceAll('\n', '\r\n');
    const fix = { source, lines, dropsPrints: quiet !== original && !arePrintsAll, cases: proof.cases };
    return { fix, program: proof.program };
  } catch (error) {
    if (error === timeUp.reason) return undefined;
    throw error;
  }
}

// A C or C++ program for the judge. Verdicts come from the program itself; a traced copy only explains them.
import type { BadIndex, Examination, Execution, NoLine, Program } from '../judge/program';
import { withOutline } from '../syntax/outline';
import { CheckedCopy } from './examine';
import { instrument } from './instrument';
import { fromPreprocessed, withIncludesHidden } from './macros';
import { mended, withOwnNames } from './mend';
import { portable } from './portable';
import { behaveAlike, CASE_FILE, type Executable, type Toolchain, wasCut } from './toolchain';

/** A compiler may keep quiet about one clash until another is mended. */
const MOST_COMPILES = 4;

async function compileMending<Built>(original: string, compile: (source: string) => Promise<Built | string>) {
  let source = original;
  for (let compiles = 1; ; compiles++) {
    const compiled = await compile(source);
    const next = typeof compiled === 'string' ? mended(source, compiled) : source;
    if (next === source || compiles === MOST_COMPILES) return { compiled, source };
    source = next;
  }
}

export class CppProgram implements Program {
  untraced: NoLine | undefined;
  copy: CheckedCopy | undefined;
  private source: string;
  private readonly fileLines: number[];
  private plain: Executable | undefined;

  constructor(
    source: string,
    private readonly toolchain: Toolchain,
  ) {
    ({ source: this.source, fileLines: this.fileLines } = portable(source));
  }

  get isTraceable(): boolean {
    return this.untraced === undefined;
  }

  /** Gives the compiler's messages if it refuses the program, which then cannot be executed. */
  async compile(stop: AbortSignal): Promise<string | undefined> {
    const { compiled, source } = await compileMending(this.source, (own) => this.toolchain.compile(own, stop));
    this.source = source;
    if (typeof compiled === 'string') return withOwnNames(compiled);
    this.plain = compiled;
    return undefined;
  }

  /** `examine` does this where it has not been done. Gives the compiler's messages if it refuses the copy. */
  async prepareTracer(stop: AbortSignal, isRecorded = true): Promise<string | undefined> {
    if (this.copy || this.untraced) return undefined;
    const { compiled } = await compileMending(this.source, async (source) => {
      const expanded = fromPreprocessed(await this.toolchain.preprocess(withIncludesHidden(source), stop));
      const copy = instrument(expanded, isRecorded);
      if (!copy) return '';
      const built = await this.toolchain.compileTraced(copy.source, stop);
      return typeof built === 'string' ? built : new CheckedCopy(built, copy.indexSites, copy.outline);
    });
    if (typeof compiled === 'string') this.untraced = 'uncompiled';
    else this.copy = compiled;
    return typeof compiled === 'string' ? compiled : undefined;
  }

  async strayIndexes(input: string, stop: AbortSignal): Promise<BadIndex[]> {
    await this.prepareTracer(stop);
    return this.copy?.strayIndexes(input, stop) ?? [];
  }

  async examine(input: string, execution: Execution, stop: AbortSignal): Promise<Examination> {
    await this.prepareTracer(stop);
    const examination = (await this.copy?.examine(input, execution, stop)) ?? {};
    this.untraced ??= examination.untraced;
    return { ...examination, untraced: this.untraced };
  }

  async execute(input: string, interrupt: AbortSignal, traceRequest?: string): Promise<Execution> {
    const traced = traceRequest ? await this.copy?.executable(input, interrupt, traceRequest) : undefined;
    const trace = withOutline(traced?.trace, this.copy?.outline ?? '');
    if (traced && (wasCut(traced) || interrupt.aborted)) return { ...traced, trace, ending: 'interrupted' };
    const plain = await this.executePlain(input, interrupt);
    return traced && behaveAlike(plain, traced) ? { ...plain, trace } : plain;
  }

  /** A program that names an input file, and leaves standard input alone, has read that file. */
  private async executePlain(input: string, interrupt: AbortSignal): Promise<Execution> {
    if (!this.plain) throw new Error('The program is not compiled');
    const execution = await this.plain(input, interrupt);
    if (execution.readInput !== false || !this.source.includes(CASE_FILE)) return execution;
    return { ...execution, fileLines: this.fileLines, readInput: true };
  }
}

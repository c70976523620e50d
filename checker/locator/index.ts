// The only door to the locator's wasm module, which is fetched when it is first needed.
import type { Problem } from '../engine';
import init, { Search, variablesToPrint } from './generated/dice_locator';
import moduleUrl from './generated/dice_locator_bg.wasm?url';
import type { Located, PrintLanguage, Runner } from './types';

export { answerAmong, locateInOutput } from './generated/dice_locator';
export type * from './types';

/** The share of the time that may go on learning the program's variables. */
const PROBING_SHARE = 0.6;

let loading: Promise<unknown> | undefined;

/** Must end before anything else here is called. After a failure, it may be called again. */
export async function loadLocator(): Promise<void> {
  loading ??= init({ module_or_path: moduleUrl });
  try {
    await loading;
  } catch (error) {
    loading = undefined;
    throw error;
  }
}

/** Runs a program as often as it takes to find its first wrong step. No run but a traced one starts after `ms`. */
export async function locateInProgram(input: string, { run, trace }: Runner, ms: number): Promise<Located> {
  const start = performance.now();
  const spent = () => (performance.now() - start) / ms;
  const search = new Search(input, trace !== undefined);
  try {
    for (;;) {
      const errand = search.errand(spent() > PROBING_SHARE);
      if (!errand || (spent() > 1 && !errand.request)) return search.located();
      const ran = await (errand.request && trace ? trace(errand.input, errand.request) : run(errand.input));
      search.report(ran.output, ran.errors, ran.finished, ran.trace);
    }
  } finally {
    search.free();
  }
}

/** A line to put at the end of the loop that takes the steps. */
export function printLine(problem: Problem, language: PrintLanguage): string {
  const variables = variablesToPrint(problem);
  const numbers = variables.filter(({ isArray }) => !isArray).map(({ name }) => name);
  const arrays = variables.filter(({ isArray }) => isArray).map(({ name }) => name);
  if (language === 'python') return `print("debug", ${[...numbers, ...arrays].join(', ')})`;
  if (language === 'java') {
    const values = [...numbers, ...arrays.map((name) => `java.util.Arrays.toString(${name})`)];
    return `System.out.println("debug " + ${values.join(' + " " + ')});`;
  }
  const faces = arrays.map((name) => ` for (int face : ${name}) std::cout << ' ' << face;`).join('');
  return `std::cout << "debug " << ${numbers.join(" << ' ' << ")};${faces} std::cout << '\\n';`;
}

// The only door to the locator's wasm module, which is fetched when it is first needed.
import type { Problem } from '../engine';
import init from './generated/dice_judge';
import moduleUrl from './generated/dice_judge_bg.wasm?url';
import type { PrintLanguage } from './types';

export { answerAmong, locate, locateInOutput, probes, rulesOf, traceRequest } from './generated/dice_judge';
export type * from './types';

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

const SCORING = { numbers: ['x', 'y', 'dir', 'total'], arrays: ['dice'] };
/** What a debug print should show, under the names that solutions most often use. */
const VARIABLES: Record<Problem, typeof SCORING> = {
  14499: { numbers: ['x', 'y'], arrays: ['dice'] },
  23288: SCORING,
  codetree: SCORING,
  2116: { numbers: ['bottom', 'top', 'total'], arrays: [] },
};

/** A line to put at the end of the loop that takes the steps. */
export function printLine(problem: Problem, language: PrintLanguage): string {
  const { numbers, arrays } = VARIABLES[problem];
  if (language === 'python') return `print("debug", ${[...numbers, ...arrays].join(', ')})`;
  if (language === 'java') {
    const values = [...numbers, ...arrays.map((name) => `java.util.Arrays.toString(${name})`)];
    return `System.out.println("debug " + ${values.join(' + " " + ')});`;
  }
  const faces = arrays.map((name) => ` for (int face : ${name}) std::cout << ' ' << face;`).join('');
  return `std::cout << "debug " << ${numbers.join(" << ' ' << ")};${faces} std::cout << '\\n';`;
}

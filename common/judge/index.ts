// The only door to the locator's wasm module, which is fetched when it is first needed.
import init from './generated/dice_judge';
import moduleUrl from './generated/dice_judge_bg.wasm?url';

export { answerAmong, locate, probes, Recording, recordRequest, rulesOf, traceRequest } from './generated/dice_judge';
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

// The only door to the judge's wasm module, which is fetched when it is first needed.
import init from './generated/dice_judge';
import moduleUrl from './generated/dice_judge_bg.wasm?url';

export * from './generated/dice_judge';

let loading: Promise<unknown> | undefined;

/** Must end before anything else here is called. After a failure, it may be called again. */
export async function loadJudge(): Promise<void> {
  loading ??= init({ module_or_path: moduleUrl });
  try {
    await loading;
  } catch (error) {
    loading = undefined;
    throw error;
  }
}

// A fault of the engine while it plays or draws an input. One while it reads is told beside the input.
import { signal } from '@preact/signals';
import { isEngineFault } from '../../../common/engine';

export const hasEngineFailed = signal(false);

export function watchForEngineFaults(): void {
  const note = (thrown: unknown) => {
    if (isEngineFault(thrown)) hasEngineFailed.value = true;
  };
  addEventListener('error', ({ error }) => note(error));
  addEventListener('unhandledrejection', ({ reason }) => note(reason));
}

// Downloads a runtime and starts its worker, once for all who ask, and again after the worker has ended.
import { withTimeLimit } from '../../../checker/judge/time-limit';
import { download } from './download';
import type { RuntimeName } from './manifest';
import type { Files } from './protocol';
import { Remote } from './remote';

/** Ten times what clang takes. */
const START_SECONDS = 120;

/** The device is offline, the download was damaged or stalled, or there is too little memory to start. */
export class RuntimeUnavailable extends Error {}

export class Runtime<Own extends { load(files: Files): Promise<void> }> {
  private files: Files | undefined;
  private remote: Remote<Own> | undefined;
  private loading: { done: Promise<Remote<Own>>; stopper: AbortController } | undefined;
  private onDownload: ((fraction: number) => void) | undefined;

  constructor(
    private readonly name: RuntimeName,
    private readonly newWorker: () => Worker,
  ) {}

  /** `stop` ends the loading, whoever began it. */
  async started(stop?: AbortSignal, onDownload?: (fraction: number) => void): Promise<Remote<Own>> {
    stop?.throwIfAborted();
    this.onDownload = onDownload ?? this.onDownload;
    if (this.files) onDownload?.(1);
    if (this.remote && !this.remote.isEnded) return this.remote;
    const stopper = this.loading?.stopper ?? new AbortController();
    this.loading ??= { stopper, done: this.load(stopper.signal) };
    const stopLoading = () => stopper.abort();
    stop?.addEventListener('abort', stopLoading);
    try {
      return await this.loading.done;
    } catch (cause) {
      stop?.throwIfAborted();
      throw new RuntimeUnavailable(`The ${this.name} runtime could not be loaded`, { cause });
    } finally {
      stop?.removeEventListener('abort', stopLoading);
    }
  }

  private async load(stop: AbortSignal): Promise<Remote<Own>> {
    try {
      const files = await (this.files ?? download(this.name, stop, (part) => this.onDownload?.(part)));
      this.files = files;
      stop.throwIfAborted();
      const remote = new Remote<Own>(this.newWorker());
      await withTimeLimit(START_SECONDS, stop, (interrupt) => remote.call('load', files, interrupt));
      this.remote = remote;
      return remote;
    } finally {
      this.loading = undefined;
    }
  }
}

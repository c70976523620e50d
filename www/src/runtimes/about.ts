// What the page says of a runtime before it loads any of it.
import { siteRoot } from '../address';
import type { RuntimeName } from './manifest';

export const downloadBytes = (name: RuntimeName) => RUNTIMES[name].files.reduce((sum, file) => sum + file.bytes, 0);

export const addressOf = (name: RuntimeName, file: string) => new URL(RUNTIMES[name].folder + file, siteRoot).href;

export const licenceAddress = (name: RuntimeName) => addressOf(name, 'LICENSE.txt');

/** Whether it is on this device, and runs with no download. */
export async function isKept(name: RuntimeName): Promise<boolean> {
  const isFileKept = (file: string) =>
    globalThis.caches?.match(addressOf(name, file), { cacheName: name, ignoreVary: true }).catch(() => false);
  return (await Promise.all(RUNTIMES[name].files.map((file) => isFileKept(file.name)))).every(Boolean);
}

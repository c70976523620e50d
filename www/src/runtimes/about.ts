// What the page says of a runtime before it loads any of it.
import type { RuntimeName } from './manifest';

export const downloadBytes = (name: RuntimeName) => RUNTIMES[name].files.reduce((sum, file) => sum + file.bytes, 0);

export const addressOf = (name: RuntimeName, file: string, siteRoot: string) =>
  new URL(RUNTIMES[name].folder + file, siteRoot).href;

export const licenceAddress = (name: RuntimeName, siteRoot: string) => addressOf(name, 'LICENSE.txt', siteRoot);

/** Whether it is on this device, and runs with no download. */
export async function isKept(name: RuntimeName, siteRoot: string): Promise<boolean> {
  const isFileKept = (file: string) =>
    globalThis.caches?.match(addressOf(name, file, siteRoot), { cacheName: name, ignoreVary: true }).catch(() => false);
  return (await Promise.all(RUNTIMES[name].files.map((file) => isFileKept(file.name)))).every(Boolean);
}

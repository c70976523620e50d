// Offline use. A new version takes over at once, and public/keep-assets.js keeps an open tab's files for it.
import { signal } from '@preact/signals';
import { siteRoot } from '../address';

export const updateReady = signal(false);

export function workOffline(): void {
  // There is no service worker on plain http, and reading the property throws in a sandboxed frame.
  if (!isSecureContext || origin === 'null' || !('serviceWorker' in navigator)) return;
  const { serviceWorker } = navigator;
  let controlled = !!serviceWorker.controller;
  serviceWorker.addEventListener('controllerchange', () => {
    updateReady.value = controlled;
    controlled = true;
  });
  // Where storage is forbidden this fails, and the page goes on working online.
  serviceWorker.register(`${siteRoot}sw.js`).catch(() => undefined);
}

// Part of the service worker. An update drops the old version's files, which an open tab may still load.
const MOST_FILES = 200;

async function keepAssets() {
  // All sites of one owner share github.io's origin, and so its caches. Workbox ends its own name with the scope.
  const { scope } = self.registration;
  const earlier = await caches.open(`earlier-assets-${scope}`);
  const precaches = (await caches.keys()).filter((name) => name.includes('precache') && name.endsWith(scope));
  for (const name of precaches) {
    const cache = await caches.open(name);
    const assets = (await cache.keys()).filter(({ url }) => url.startsWith(`${scope}assets/`));
    for (const request of assets) await earlier.put(request, await cache.match(request));
  }
  const oldest = (await earlier.keys()).slice(0, -MOST_FILES);
  await Promise.all(oldest.map((request) => earlier.delete(request)));
}

// A full disk must not hold the update back.
self.addEventListener('install', (event) => self.registration.active && event.waitUntil(keepAssets().catch(() => {})));

import { VitePWA } from 'vite-plugin-pwa';

export const offline = () =>
  VitePWA({
    injectRegister: false,
    includeManifestIcons: false,
    manifest: {
      name: '주사위 놀이터 · Dice Playground',
      short_name: '주사위 놀이터',
      description: 'Paste an input, get the answer, watch the dice.',
      lang: 'ko',
      background_color: '#fbfaf7',
      theme_color: '#464dde',
      icons: [192, 512].map((size) => ({ src: `icon-${size}.png`, sizes: `${size}x${size}`, type: 'image/png' })),
    },
    workbox: {
      globPatterns: ['**/*.html', 'assets/*'],
      navigateFallback: null,
      ignoreURLParametersMatching: [/./],
      inlineWorkboxRuntime: true,
      importScripts: ['keep-assets.js'],
      skipWaiting: true,
      clientsClaim: true,
      runtimeCaching: [
        // A tab from before an update asks for files that only keep-assets.js still has.
        {
          urlPattern: /\/assets\//,
          handler: async ({ request }) => (await caches.match(request, { ignoreVary: true })) ?? fetch(request),
        },
      ],
    },
  });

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
      globPatterns: ['index.html', 'assets/*'],
      navigateFallback: null,
      ignoreURLParametersMatching: [/./],
      inlineWorkboxRuntime: true,
      skipWaiting: true,
      clientsClaim: true,
      // Python is large, and is kept only once it has been asked for.
      runtimeCaching: [
        {
          urlPattern: /\/python\/[\d.]+\//,
          handler: 'CacheFirst',
          options: { cacheName: 'python', matchOptions: { ignoreVary: true } },
        },
      ],
    },
  });

const STROKED = {
  back: 'M15 5l-7 7 7 7',
  forward: 'M9 5l7 7-7 7',
  close: 'M6 6l12 12M18 6L6 18',
  plus: 'M12 6v12M6 12h12',
  up: 'M5 15l7-7 7 7',
  down: 'M5 9l7 7 7-7',
  flat: 'M5 5h14v14H5zM12 5v14M5 12h14',
  reset: 'M4 11l8-7 8 7M6 10v9h12v-9',
  edit: 'M5 19l1-4L16 5l3 3L9 18zM14 7l3 3',
  share: 'M12 15V4M8 8l4-4 4 4M5 13v7h14v-7',
  learn: 'M3 9l9-4 9 4-9 4zM7 11v5c3 2 7 2 10 0v-5',
  theme: 'M19 14A8 8 0 0110 4a8 8 0 109 10z',
  undo: 'M9 6L5 10l4 4M5 10h9a4 4 0 010 9h-3',
  redo: 'M15 6l4 4-4 4M19 10h-9a4 4 0 000 9h3',
  tools: 'M4 8h8M17 8h3M4 16h3M12 16h8M14.5 5.5v5M9.5 13.5v5',
  paste: 'M9 4h6v3H9zM9 5.5H6V20h12V5.5h-3',
  check: 'M5 13l4 4 10-10',
  download: 'M12 4v11M8 11l4 4 4-4M5 20h14',
  qr: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM18 18h2v2h-2z',
  net: 'M9 1.5h6v21H9zM3 6.75h18V12H3zM9 17.25h6',
  expand: 'M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5',
};
const FILLED = { play: 'M8 5.5l11 6.5-11 6.5z', pause: 'M7.5 6h2v12h-2zM14.5 6h2v12h-2z' };
const PATHS = { ...STROKED, ...FILLED };

export type IconName = keyof typeof PATHS;

export const Icon = ({ name }: { name: IconName }) => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true" fill={name in FILLED ? 'currentColor' : 'none'}>
    <path d={PATHS[name]} />
  </svg>
);

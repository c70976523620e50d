// Where links point.

const runsFromFile = location.protocol === 'file:';
export const isLocalhost = /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/.test(location.hostname);

/** The site's folder. A problem's own page lies one below it. */
export const siteRoot = new URL(
  document.querySelector<HTMLMetaElement>('meta[name=site-root]')?.content ?? './',
  location.href,
).href;

/** A link from a problem's page may be to any problem, so it starts from the root. */
export const ownAddress = document.documentElement.dataset.problem ? siteRoot : location.href.replace(/#.*/s, '');
/** Undefined where the page runs from a file and was built without a public address. */
export const shareAddress = runsFromFile ? PUBLIC_URL || undefined : ownAddress;

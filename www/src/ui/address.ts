// Where links point.

const runsFromFile = location.protocol === 'file:';
export const isLocalhost = /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/.test(location.hostname);

export const ownAddress = location.href.replace(/#.*/s, '');
/** Undefined where the page runs from a file and was built without a public address. */
export const shareAddress = runsFromFile ? PUBLIC_URL || undefined : ownAddress;

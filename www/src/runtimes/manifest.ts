// What the build records of the files that run a language in the page.

export type RuntimeName = 'python' | 'cpp';

export interface Manifest {
  /** Under the site's root, and named for the version, so that caches never mix two. */
  folder: string;
  files: { name: string; bytes: number; checksum: number }[];
}

/** Ends the name of a gzipped file. Given `.gz`, some hosts say `Content-Encoding`, and the browser unpacks it. */
export const GZIPPED = '.gzip.bin';

/** FNV-1a. It tells a damaged or replaced download, and works on plain http, where `crypto.subtle` is missing. */
export function checksum(bytes: ArrayLike<number>): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < bytes.length; index++) hash = Math.imul(hash ^ (bytes[index] ?? 0), 0x01000193);
  return hash >>> 0;
}

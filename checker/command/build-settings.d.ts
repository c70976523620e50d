/// <reference types="vite/client" />

/** Set by tools/build/command.ts. */
declare const PUBLIC_URL: string;
/** The one-file edition, gzipped, in base64. */
declare const PACKED_PAGE: string;
/** Filled in by the page or the server that hands the file out. */
declare const DOWNLOADED_FROM: string;

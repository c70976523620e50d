/// <reference types="vite/client" />

/** Set by www/vite.config.ts. */
declare const ONE_FILE: boolean;
declare const PUBLIC_URL: string;

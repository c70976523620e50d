/// <reference types="vite/client" />

/** Set by www/vite.config.ts. */
declare const ONE_FILE: boolean;
declare const PUBLIC_URL: string;
declare const PYTHON_FOLDER: string;
declare const PYTHON_FILES: { name: string; bytes: number; checksum: number }[];

// All that the page's state needs from the world. The browser provides these, and so can a test.
import type { ReadonlySignal } from '@preact/signals';

export type StorageArea = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

export interface PageStorage {
  /** Shared by every tab, and kept when they close. */
  browser: StorageArea;
  /** This tab's alone, and kept through a reload. */
  tab: StorageArea;
}

export interface PageHistory {
  /** With its `#`, or empty. */
  fragment(): string;
  entry(): unknown;
  push(entry: unknown, fragment: string): void;
  replace(entry: unknown, fragment: string): void;
  /** Back, Forward, or a new fragment in the address bar. */
  onMove(listener: () => void): void;
}

export interface Clock {
  now(): number;
  nextFrame(listener: () => void): void;
}

export interface Device {
  languages: readonly string[];
  prefersDark: ReadonlySignal<boolean>;
  reducedMotion: ReadonlySignal<boolean>;
}

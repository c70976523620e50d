// What this browser keeps. The keys and shapes are a format: see docs/links.md before changing one.
import { type Signal, signal } from '@preact/signals';

const PREFIX = 'dice-playground:v1:';

export function load<T>(key: string): T | undefined {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}

/** False where storage is full or forbidden. */
export function save(key: string, value: unknown): boolean {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** A signal that starts from storage, if what is there is valid, and writes each change back. */
export function stored<T>(key: string, fallback: T, isValid: (value: T) => boolean): Signal<T> {
  const found = load<T>(key);
  let known = found !== undefined && isValid(found) ? found : fallback;
  const value = signal(known);
  value.subscribe((next) => {
    if (next !== known) save(key, next);
    known = next;
  });
  return value;
}

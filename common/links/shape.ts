// Checks of parsed JSON. An `object` must name every field of its type, so the two cannot drift apart.
import { fieldsOf } from './json';

export type Check = (found: unknown) => boolean;

export const isNumber: Check = (found) => Number.isSafeInteger(found);
export const isFlag: Check = (found) => typeof found === 'boolean';

export const oneOf =
  (values: readonly unknown[]): Check =>
  (found) =>
    values.includes(found);

export const optional =
  (check: Check): Check =>
  (found) =>
    found === undefined || check(found);

export const listOf =
  (check: Check): Check =>
  (found) =>
    Array.isArray(found) && found.every(check);

export const object =
  <T>(checks: Record<keyof T, Check>): Check =>
  (found) =>
    typeof found === 'object' &&
    found !== null &&
    Object.entries<Check>(checks).every(([name, check]) => check(fieldsOf(found)[name]));

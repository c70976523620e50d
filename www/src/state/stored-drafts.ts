// Drafts as they are stored. docs/links.md describes the format.
import { isProblem, type Recipe } from '../../../common/engine';
import { type Fields, fieldsOf } from '../../../common/links/json';
import type { Input } from '../../../common/links/page-state';
import { type Draft, type Drafts, lengthOf, type Room, within } from './drafts';
import type { JsonStorage } from './store';

/** Browsers give a site about five million characters, which three problems have to share. */
const LONGEST_DRAFT = 1_000_000;
const PAST: Room = { drafts: 200, characters: 400_000 };
const FUTURE: Room = { drafts: 50, characters: 200_000 };

const listOf = (found: unknown): unknown[] => (Array.isArray(found) ? found : []);

function readInput({ text, recipe }: Fields): Input | undefined {
  if (typeof text === 'string') return { text };
  const { problem, size, seed } = fieldsOf(recipe);
  const { rows, columns, steps } = fieldsOf(size);
  const isWhole = isProblem(problem) && [rows, columns, steps, seed].every(Number.isInteger);
  return isWhole ? { recipe: recipe as Recipe } : undefined;
}

function readDraft(found: unknown): Draft | undefined {
  const fields = fieldsOf(found);
  const input = readInput(fields);
  if (!input) return undefined;
  return {
    input,
    case: Number.isInteger(fields.case) ? Math.max(0, Number(fields.case)) : 0,
    caseLine: Number.isInteger(fields.caseLine) ? Math.max(1, Number(fields.caseLine)) : undefined,
    origin: fields.origin === 'given' || fields.origin === 'edited' ? fields.origin : 'typed',
    fileName: typeof fields.fileName === 'string' ? fields.fileName : undefined,
    isPassing: fields.isPassing === true,
  };
}

const readDrafts = (found: unknown) => listOf(found).flatMap((entry) => readDraft(entry) ?? []);
const written = ({ input, ...rest }: Draft) => ({ ...input, ...rest });

/** The first release kept one list, `undo`, for all problems. */
function firstReleasePast(storage: JsonStorage, problem: string): unknown[] {
  const entries = listOf(storage.load('undo')).map(fieldsOf);
  return entries.filter((entry) => entry.tab === problem).map((entry) => entry.draft);
}

/** Undefined where the storage holds nothing of this problem. */
export function loadDrafts(storage: JsonStorage, problem: string, example: Draft): Drafts | undefined {
  const present = readDraft(storage.load(`draft:${problem}`));
  const history = fieldsOf(storage.load(`history:${problem}`));
  const past = readDrafts(history.past ?? firstReleasePast(storage, problem));
  if (!present && !past.length) return undefined;
  return { past, present: present ?? example, future: readDrafts(history.future) };
}

/** False where the present draft was not kept. The storage then holds the ones before it. */
export function saveDrafts(storage: JsonStorage, problem: string, { past, present, future }: Drafts): boolean {
  const isKept = lengthOf(present) <= LONGEST_DRAFT && storage.save(`draft:${problem}`, written(present));
  const history = { past: within(PAST, past).map(written), future: within(FUTURE, future).map(written) };
  return storage.save(`history:${problem}`, history) && isKept;
}

// Drafts as they are stored. docs/links.md describes the format.
import * as v from 'valibot';
import { isProblem, type Problem } from '../../../common/engine';
import { INTEGER, option } from '../../../common/links/schemas';
import { type Draft, type Drafts, lengthOf, type Room, within } from './drafts';
import { type JsonStorage, listOf } from './store';

/** Browsers give a site about five million characters, which three problems have to share. */
const LONGEST_DRAFT = 1_000_000;
const PAST: Room = { drafts: 200, characters: 400_000 };
const FUTURE: Room = { drafts: 50, characters: 200_000 };

const DETAILS = {
  case: v.fallback(v.pipe(INTEGER, v.minValue(0)), 0),
  caseLine: option(v.pipe(INTEGER, v.minValue(1))),
  origin: v.fallback(v.picklist(['typed', 'edited', 'given']), 'typed'),
  fileName: option(v.string()),
  isPassing: option(v.boolean()),
};
const RECIPE = v.object({
  problem: v.custom<Problem>(isProblem),
  size: v.object({ rows: INTEGER, columns: INTEGER, steps: INTEGER }),
  seed: INTEGER,
});
const DRAFT = v.union([
  v.pipe(
    v.object({ text: v.string(), ...DETAILS }),
    v.transform(({ text, ...rest }): Draft => ({ input: { text }, ...rest })),
  ),
  v.pipe(
    v.object({ recipe: RECIPE, ...DETAILS }),
    v.transform(({ recipe, ...rest }): Draft => ({ input: { recipe }, ...rest })),
  ),
]);
const HISTORY = option(v.object({ past: listOf(DRAFT), future: v.optional(listOf(DRAFT), []) }));
/** The first release kept one list, `undo`, for all problems. */
const UNDO = listOf(v.object({ tab: v.string(), draft: DRAFT }));

const written = ({ input, ...rest }: Draft) => ({ ...input, ...rest });

/** Undefined where the storage holds nothing of this problem. */
export function loadDrafts(storage: JsonStorage, problem: string, example: Draft): Drafts | undefined {
  const present = v.parse(option(DRAFT), storage.load(`draft:${problem}`));
  const { past, future } = v.parse(HISTORY, storage.load(`history:${problem}`)) ?? {
    past: v.parse(UNDO, storage.load('undo')).flatMap(({ tab, draft }) => (tab === problem ? draft : [])),
    future: [],
  };
  return present || past.length ? { past, present: present ?? example, future } : undefined;
}

/** False where the present draft was not kept. The storage then holds the ones before it. */
export function saveDrafts(storage: JsonStorage, problem: string, { past, present, future }: Drafts): boolean {
  const isKept = lengthOf(present) <= LONGEST_DRAFT && storage.save(`draft:${problem}`, written(present));
  const history = { past: within(PAST, past).map(written), future: within(FUTURE, future).map(written) };
  return storage.save(`history:${problem}`, history) && isKept;
}

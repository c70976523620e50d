// What belongs to one problem in one browser tab: its drafts and its code.
import { computed, signal } from '@preact/signals';
import type { Descriptor } from '../problems/descriptor';
import { createCode } from './code';
import { type Draft, type Drafts, given, sameInput } from './drafts';
import type { Store } from './store';
import { loadDrafts, saveDrafts } from './stored-drafts';

export type Workspace = ReturnType<typeof createWorkspace>;

const allOf = ({ past, present, future }: Drafts) => [...past, ...future, present];

export function createWorkspace(store: Store, { id, examples }: Descriptor) {
  const example = given({ text: examples.tour });
  const found = loadDrafts(store.tab, id, example) ?? loadDrafts(store.browser, id, example);
  // From here on this tab has its own, whatever other tabs write.
  if (found) saveDrafts(store.tab, id, found);
  const state = signal({ drafts: found ?? { past: [], present: example, future: [] }, isKept: true });

  let lastShared: string | undefined;
  let fromOtherTabs: Draft[] = [];
  const sharedDraft = () => JSON.stringify(store.browser.load(`draft:${id}`));

  /** The next new tab starts from this one's drafts, with other tabs' work further back. */
  function share(drafts: Drafts): boolean {
    if (sharedDraft() !== lastShared) {
      const theirs = loadDrafts(store.browser, id, example);
      const mine = [...allOf(state.value.drafts), drafts.present];
      const isTheirWork = (draft: Draft) =>
        draft.origin !== 'given' && !draft.isPassing && !mine.some((own) => sameInput(own, draft));
      fromOtherTabs = theirs ? allOf(theirs).filter(isTheirWork) : [];
    }
    const isKept = saveDrafts(store.browser, id, { ...drafts, past: [...fromOtherTabs, ...drafts.past] });
    lastShared = sharedDraft();
    return isKept;
  }

  return {
    example,
    drafts: computed(() => state.value.drafts),
    isKept: computed(() => state.value.isKept),
    isUntouched: computed(() => allOf(state.value.drafts).every((draft) => draft === example)),
    code: createCode(store, id),

    setDrafts(drafts: Drafts): void {
      const isShared = share(drafts);
      const isInTab = saveDrafts(store.tab, id, drafts);
      state.value = { drafts, isKept: isShared && isInTab };
    },
  };
}

// What belongs to the browser: language, theme and the order of faces in the learner's array.

import { computed, signal } from '@preact/signals';
import * as v from 'valibot';
import { FACES, type Face } from '../../../common/engine';
import { type Language, loadWords, type Words } from '../words';
import type { Device } from './ports';
import { kept, type Store } from './store';

/** As 23288 numbers them. */
const FIRST_ORDER: readonly Face[] = ['top', 'north', 'east', 'west', 'south', 'bottom'];

const FACE_ORDER = v.pipe(
  v.array(v.picklist(FACES)),
  v.check((order) => order.length === FACES.length && new Set(order).size === FACES.length),
);

function languageOf({ languages }: Device): Language {
  const known = languages.find((tag) => /^(ko|en)\b/.test(tag));
  return known?.startsWith('ko') ? 'ko' : 'en';
}

export type Settings = Awaited<ReturnType<typeof createSettings>>;

/** `linked` is the language that the address asks for, which spares fetching the other one first. */
export async function createSettings({ browser }: Store, device: Device, linked: Language | undefined) {
  const theme = kept<'light' | 'dark' | undefined>(browser, 'theme', undefined, v.picklist(['light', 'dark']));
  const chosenLanguage = kept(browser, 'language', languageOf(device), v.picklist(['ko', 'en']));
  const faceOrder = kept(browser, 'face-order', FIRST_ORDER, FACE_ORDER);
  const firstSlot = kept<number>(browser, 'first-slot', 0, v.picklist([0, 1]));

  let wanted = linked ?? chosenLanguage.current.value;
  const spoken = signal<{ language: Language; words: Words }>({ language: wanted, words: await loadWords(wanted) });

  const linkedLanguage = signal(linked);

  async function speak(language: Language): Promise<void> {
    wanted = language;
    const words = await loadWords(language);
    if (wanted === language) spoken.value = { language, words };
  }

  const isDark = computed(() => (theme.current.value ? theme.current.value === 'dark' : device.prefersDark.value));

  return {
    language: computed(() => spoken.value.language),
    words: computed(() => spoken.value.words),
    isDark,
    reducedMotion: device.reducedMotion,
    /** The face that each slot of the learner's array holds. */
    faceOrder: faceOrder.current,
    firstSlot: firstSlot.current,
    slotOf: (face: Face) => faceOrder.current.value.indexOf(face) + firstSlot.current.value,

    linkedLanguage: computed(() => linkedLanguage.value),
    /** For this visit only: a link's language does not replace the user's own choice. */
    speak(language: Language): Promise<void> {
      linkedLanguage.value = language;
      return speak(language);
    },
    switchLanguage(): Promise<void> {
      linkedLanguage.value = undefined;
      chosenLanguage.set(spoken.value.language === 'ko' ? 'en' : 'ko');
      return speak(chosenLanguage.current.value);
    },
    switchTheme: () => theme.set(isDark.value ? 'light' : 'dark'),
    setFaceOrder: faceOrder.set,
    setFirstSlot: firstSlot.set,
  };
}

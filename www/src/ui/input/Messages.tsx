// The reader's many sentences load only once it has something to say.
import { skippedTitles } from '../../state/opened';
import { lazy } from '../common/lazy';
import { usePage } from '../context';

const messages = () => import('./ReaderMessages');
const WordedRefusal = lazy(async () => (await messages()).Refusal);
const WordedError = lazy(async () => (await messages()).InputError);
const WordedNotes = lazy(async () => (await messages()).ReadingNotes);

export function Refusal() {
  return usePage().screen.refusal.value ? <WordedRefusal /> : null;
}

export function InputError({ onShow }: { onShow?: (() => unknown) | undefined }) {
  return usePage().screen.opened.value.error ? <WordedError onShow={onShow} /> : null;
}

export function ReadingNotes() {
  const opened = usePage().screen.opened.value;
  const hasNotes = !!opened.summary?.reading.notices.length || skippedTitles(opened).length > 0;
  return hasNotes ? <WordedNotes /> : null;
}

// A stop as the fields of a form, and back.
import * as v from 'valibot';
import { VIEWS } from '../../../../common/links/page-state';
import { type Opening, type Stop, said, type Wording } from '../../lessons/lesson';
import type { Language } from '../../words';

export const MOST_MINUTES = 180;

export const FORM = v.object({
  note: v.string(),
  answer: v.string(),
  until: v.string(),
  minutes: v.optional(v.string()),
  view: v.picklist(VIEWS),
});
export type Form = v.InferOutput<typeof FORM>;

export const EMPTY_FORM: Form = { note: '', answer: '', until: '', minutes: '', view: 'watch' };

/** Why a change was not made. */
export type Fault = { kind: 'unreadable' | 'minutes' | 'tooLong' } | { kind: 'until'; first: number; last: number };

export const formOf = ({ note, answer = '', until, minutes, state }: Stop, language: Language): Form => ({
  note: said(note, language),
  answer: said(answer, language),
  until: String(until ?? ''),
  minutes: String(minutes ?? ''),
  view: state.view ?? 'watch',
});

const numberIn = (field = '') => (field.trim() ? Number(field.normalize('NFKC').replaceAll(',', '')) : undefined);

const isEmptyOrWithin = (value: number | undefined, least: number, most: number) =>
  value === undefined || (Number.isInteger(value) && least <= value && value <= most);

/** `last` is the input's last step, and undefined where the input cannot be read. */
export function faultOf(form: Form, { state }: Opening, last: number | undefined): Fault | undefined {
  if (last === undefined) return { kind: 'unreadable' };
  const first = Math.min(state.step ?? 0, last);
  if (!isEmptyOrWithin(numberIn(form.until), first, last)) return { kind: 'until', first, last };
  return isEmptyOrWithin(numberIn(form.minutes), 1, MOST_MINUTES) ? undefined : { kind: 'minutes' };
}

/** A ready stop keeps its title and its other language for as long as its words are left alone. */
export function stopOf(
  form: Form,
  { state, beat, searched }: Opening,
  old: Stop | undefined,
  language: Language,
): Stop {
  const worded = (text: string, before: Wording | undefined) =>
    before && said(before, language) === text ? before : text;
  const note = worded(form.note, old?.note);
  return {
    state: {
      ...state,
      view: form.view === 'watch' ? undefined : form.view,
      code: form.view === 'solve' ? state.code : undefined,
    },
    beat,
    searched,
    idea: old?.idea,
    title: note === old?.note ? old.title : undefined,
    note,
    answer: form.answer.trim() ? worded(form.answer, old?.answer) : undefined,
    until: numberIn(form.until),
    minutes: numberIn(form.minutes),
  };
}

// A particle's form depends on whether the number before it, read aloud, ends in a consonant.
const lastDigit = (value: number | string) => String(value).replace(/\D/g, '').at(-1) ?? '';
const endsInConsonant = (value: number | string) => '013678'.includes(lastDigit(value));

const particle = (afterConsonant: string, afterVowel: string) => (value: number | string) =>
  `${value}${endsInConsonant(value) ? afterConsonant : afterVowel}`;

export const subject = particle('이', '가');
export const object = particle('을', '를');

/** 로 also follows ㄹ, in which 일, 칠 and 팔 end. */
export const towards = (value: number | string) => `${value}${'036'.includes(lastDigit(value)) ? '으로' : '로'}`;

/** Nobody says 1번째. */
export const ordinal = (place: number) => (place === 1 ? '첫째' : `${place}번째`);
export const lineName = (line: number) => `${ordinal(line)} 줄`;

export const WAYS = {
  north: '북쪽',
  east: '동쪽',
  south: '남쪽',
  west: '서쪽',
  clockwise: '시계 방향',
  anticlockwise: '반시계 방향',
};

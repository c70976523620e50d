// What the solutions of the two rolling problems both say.
const en = {
  ring: {
    title: 'A roll moves four faces',
    text: 'Two faces lie on the axis of a roll and stay put. The other four each move one place round a ring. Build the new array from the old one, so that no value is overwritten before it is read.',
  },
  stay: (faces: string[]) => `${faces[0]} and ${faces[1]?.toLowerCase()} stay put.`,
};

const ko: typeof en = {
  ring: {
    title: '한 칸 굴리면 네 면만 바뀝니다',
    text: '회전축에 있는 두 면은 그대로이고, 나머지 네 면이 한 자리씩 밀립니다. 하나씩 대입하면 아직 옮기지 않은 값을 덮어쓰기 쉬우니, 이전 값으로 새 배열을 만듭니다.',
  },
  stay: (faces) => `${faces.join('·')}쪽 면은 그대로입니다.`,
};

export const ROLLING = { en, ko };

// What the solutions of the two rolling problems both say.
const en = {
  ring: {
    title: 'A roll moves four faces',
    text: 'Two faces lie on the axis of a roll and stay put. The other four each move one place round a ring. Build the new array from the old one, so that no value is overwritten before it is read.',
  },
  stay: (faces: string[]) => `${faces.join(' and ').toLowerCase()} stay put.`,
  hint: 'Keep the six faces by where they point. Rolling east moves top → east → bottom → west → top, and leaves north and south alone. The other three ways follow. Read all four old values before you write any.',
};

const ko: typeof en = {
  ring: {
    title: '한 칸 굴리면 네 면만 바뀝니다',
    text: '회전축에 있는 두 면은 그대로이고, 나머지 네 면이 한 자리씩 밀립니다. 하나씩 대입하면 아직 옮기지 않은 값을 덮어쓰기 쉬우니, 이전 값으로 새 배열을 만듭니다.',
  },
  stay: (faces) => `${faces.join('·')}쪽 면은 그대로입니다.`,
  hint: '여섯 면을 향하는 방향별로 저장하세요. 동쪽으로 굴리면 값이 윗면 → 동쪽 → 바닥면 → 서쪽 → 윗면으로 옮겨 가고, 북쪽과 남쪽은 그대로입니다. 나머지 세 방향도 같은 식입니다. 덮어쓰기 전에 원래 값 네 개를 먼저 읽어 두세요.',
};

export const ROLLING = { en, ko };

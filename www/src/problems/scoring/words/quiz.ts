const en = {
  rules: {
    bounce: 'Reversing at a wall',
    roll: 'Rolling the faces',
    score: 'Counting a region',
    turn: 'Turning',
  },
  turns: { anticlockwise: '↺ Anticlockwise', straight: 'Straight on', clockwise: '↻ Clockwise' },
  ways: { west: '← West', north: '↑ North', south: '↓ South', east: '→ East' },
  prompts: {
    bounce: 'Which way does the die roll next?',
    roll: 'After the next roll, what is on the bottom of the die?',
    score: 'How many cells are in the region that the die lands on next?',
    turn: 'After the next roll, which way does the heading turn?',
  },
};

const ko: typeof en = {
  rules: {
    bounce: '벽에서 방향 바꾸기',
    roll: '주사위 굴리기',
    score: '이어진 칸 세기',
    turn: '방향 전환',
  },
  turns: { anticlockwise: '↺ 반시계 방향', straight: '그대로', clockwise: '↻ 시계 방향' },
  ways: { west: '← 서쪽', north: '↑ 북쪽', south: '↓ 남쪽', east: '→ 동쪽' },
  prompts: {
    bounce: '주사위는 이번에 어느 쪽으로 구를까요?',
    roll: '한 칸 굴리면 바닥면에 적힌 수는 얼마일까요?',
    score: '한 칸 굴리면, 도착한 칸과 같은 수로 이어진 칸은 그 칸을 포함해 몇 개일까요?',
    turn: '한 칸 굴린 뒤 진행 방향은 어느 쪽으로 바뀔까요?',
  },
};

export const QUIZ = { en, ko };

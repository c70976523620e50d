const en = {
  rules: {
    bounce: 'Reversing at a wall',
    roll: 'Rolling the faces',
    score: 'Counting a region',
    turn: 'Turning',
  },
  editions: {
    codetree: {
      name: 'Codetree',
      start:
        'The die starts on the top-left cell, (1, 1), heading east, with 1 on top, 2 to the south and 3 to the east. Opposite faces add up to 7.',
      format: 'The first line has n and K. The next n lines have n cells each.',
    },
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
  editions: {
    codetree: {
      name: '코드트리',
      start:
        '주사위는 왼쪽 위 칸 (1, 1)에서 동쪽을 향해 출발합니다. 윗면은 1, 남쪽은 2, 동쪽은 3이고 마주 보는 면의 합은 7입니다.',
      format: '첫째 줄에 지도의 크기 n과 이동 횟수 K가 주어집니다. 둘째 줄부터 n개의 줄에 n개의 정수가 주어집니다.',
    },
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

export const SCORING_EXAMPLES = {
  tour: '4 5 12\n4 2 2 5 1\n3 2 6 5 5\n3 3 6 6 5\n1 3 4 4 2\n',
  threeTurns: '2 5 6\n1 3 6 4 1\n2 2 5 5 3\n',
  corners: '4 4 8\n1 3 3 5\n4 5 3 3\n3 3 1 3\n3 2 4 4\n',
  codetree: '4 10\n4 2 2 5\n3 2 6 5\n3 3 6 6\n1 3 4 4\n',
  cycle: '4 4 1000000000000000\n1 2 4 4\n3 2 5 1\n3 6 5 1\n2 6 6 3\n',
};

export const COPYING_EXAMPLES = {
  tour: '3 4 1 0 12\n2 0 4 0\n0 7 3 5\n8 1 0 9\n1 1 1 1 4 2 2 3 3 1 1 4\n',
  oneValue: '1 5 0 0 8\n0 7 0 0 0\n1 1 1 1 2 2 2 2\n',
  walls: '2 2 0 0 8\n0 3\n5 8\n3 2 1 1 4 4 2 3\n',
  offDiagonal: '3 4 0 2 8\n4 9 0 6\n1 0 5 2\n7 3 8 0\n4 4 2 3 3 1 1 4\n',
  secondLap: '2 3 0 0 14\n0 4 7\n2 9 5\n1 1 4 2 2 3 1 1 4 2 2 3 1 4\n',
};

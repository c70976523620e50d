export const STACKING_EXAMPLES = {
  tour: '6\n2 6 3 1 5 4\n4 2 1 3 5 6\n4 5 6 1 2 3\n4 2 1 3 6 5\n3 1 6 2 5 4\n1 5 3 2 6 4\n',
  onlyFour: '5\n1 5 4 6 3 2\n6 5 3 2 4 1\n2 4 5 1 6 3\n6 4 1 3 5 2\n1 3 5 4 6 2\n',
  sixBelow: '5\n1 5 3 2 6 4\n5 4 3 2 1 6\n5 2 3 6 4 1\n2 6 3 4 5 1\n2 6 1 5 4 3\n',
  comeback: '7\n1 4 2 3 6 5\n6 1 3 5 2 4\n4 2 3 6 5 1\n5 4 3 2 1 6\n3 6 5 1 2 4\n6 4 2 3 1 5\n3 5 4 1 2 6\n',
  oneDie: '1\n6 2 3 1 4 5\n',
};

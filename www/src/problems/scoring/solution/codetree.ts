// Codetree's edition has one number for both sides of the map, and the mirror image of the die.
import type { Programs } from '../../solving/solution';

const mirrored = (program: string) => program.replace('1, 2, 3, 4, 5, 6', '1, 5, 3, 4, 2, 6');

export const forCodetree = ({ python, java, cpp }: Programs): Programs => ({
  python: mirrored(python).replace('n, m, k = map(int, input().split())', 'n, k = map(int, input().split())\nm = n'),
  java: mirrored(java).replace('m = in.nextInt();', 'm = n;'),
  cpp: mirrored(cpp).replace('cin >> n >> m >> k;', 'cin >> n >> k;\n    m = n;'),
});

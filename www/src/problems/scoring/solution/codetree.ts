// Codetree's edition has one number for both sides of the map, and the mirror image of the die.

type Sources = Record<'python' | 'java' | 'cpp', string>;

const mirrored = (program: string) => program.replace('1, 2, 3, 4, 5, 6', '1, 5, 3, 4, 2, 6');

export const forCodetree = ({ python, java, cpp }: Sources): Sources => ({
  python: mirrored(python).replace(
    'n, m, k = map(int, input().split())',
    'n, k = map(int, input().split())  # @read\nm = n',
  ),
  java: mirrored(java).replace('m = in.nextInt();', 'm = n;'),
  cpp: mirrored(cpp).replace('cin >> n >> m >> k;', 'cin >> n >> k;  // @read\n    m = n;'),
});

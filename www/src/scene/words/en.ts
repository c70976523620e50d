export const stage = {
  unfold: 'Unfold',
  unfoldHint: 'Unfold the die into its net',
  wholeMap: 'The whole map, with the die’s path and the part in view',
  loop: 'Cycle',
  // The close-up's labels. Each has the width of about six letters.
  bottom: 'Bottom',
  cell: 'Cell',
  output: 'Output',
  heading: 'Heading',
  score: 'Score',
  start: 'Start',
  beneath: 'Below',
  sides: 'Sides',
};

import { number } from '../symbols';

/** Each known mistake's title and explanation, by its id. */
const known: Record<string, [string, string]> = {
  'xy-swapped': [
    'x and y swapped',
    'The die starts on row y, column x. Here x is the row. Every published sample hides this.',
  ],
  'north-south-codes': [
    '3 and 4 swapped',
    'The program takes 3 as south and 4 as north. The order is east, west, north, south.',
  ],
  'cell-not-cleared': [
    'The cell is not cleared',
    'A cell’s value is copied to the bottom, but the cell keeps it. It must become 0.',
  ],
  'no-copy-to-cell': [
    'No copy to a 0 cell',
    'A 0 cell stays 0. It must take a copy of the bottom face. Every published sample hides this.',
  ],
  'face-cleared': [
    'The bottom is cleared',
    'After the bottom is copied to a 0 cell, it is set to 0. Only cells are ever cleared.',
  ],
  'bottom-always-overwritten': [
    'The bottom always takes the cell',
    'The bottom takes the cell’s value even when that is 0, and the map never changes.',
  ],
  'prints-when-blocked': [
    'Prints at a wall',
    'The top is printed for an ignored command too. An ignored command prints nothing.',
  ],
  'rolls-when-blocked': ['Rolls at a wall', 'The faces roll before the wall is checked. Check first, then roll.'],
  'leaves-map': ['Leaves the map', 'The position is updated before the wall is checked, and is never put back.'],
  slides: ['Slides without rolling', 'The die moves, but its faces never change places.'],

  'rolls-before-bounce': [
    'Rolls before bouncing',
    'At a wall the die moves the reversed way, but its faces roll the old way. Reverse first, then roll.',
  ],
  'bounce-forgotten': [
    'The bounce is forgotten',
    'At a wall the die goes back, but the reversed heading is not stored, so the next turn starts from the old one.',
  ],
  'turns-inverted': [
    'Turns the wrong way',
    'Clockwise and anticlockwise are swapped. A greater bottom turns east to south.',
  ],
  'mirrored-die': [
    'A mirrored die',
    'North and south start swapped, or their rolls are. The Codetree edition and 23288 use each other’s mirror image.',
  ],
  'region-start-twice': [
    'The first cell is counted twice',
    'The search never marks its first cell, so any region of two or more counts one extra.',
  ],
  'west-rolls-east': ['West rolls like east', 'The die moves west, but its faces roll east.'],
  'bottom-stays-6': [
    'The faces never roll',
    'The bottom stays 6 for the whole walk. Perhaps a copy of the die is rolled.',
  ],
  'spins-on-turn': [
    'The die turns with the heading',
    'Only the heading turns. The faces stay where they are until the next roll.',
  ],
  'compares-score': [
    'Compares with the score',
    'The bottom is compared with B × C. It must be compared with B, the cell’s value.',
  ],

  'side-never-4': [
    'The side is never 4',
    'With 5 and 6 on top and bottom, the program counts 5. The best side is then 4. The published sample hides this.',
  ],
  'skips-bottom-6': ['Never starts on 6', 'The loop over first bottoms stops at 5. The published sample hides this.'],
  'first-three-starts': [
    'Only three starts',
    'Only A, B and C are tried as the first bottom. A die upside down makes a different tower.',
  ],
  'opposites-sum-7': [
    'Opposites add up to 7',
    'The top is taken as 7 minus the bottom. These dice are not ordinary ones.',
  ],
  'pairs-reversed': [
    'Pairs A–F, B–E, C–D',
    'The opposite of face i is taken as 5 − i. The pairs are A–F, B–D and C–E.',
  ],
  'pairs-plus-3': ['Pairs A–D, B–E, C–F', 'The opposite of face i is taken as i + 3. The pairs are A–F, B–D and C–E.'],
  'same-bottom': [
    'The same bottom throughout',
    'Every die gets the first die’s bottom. It must get the top of the die beneath.',
  ],
};

export const mistakes = {
  known,
  divergesAt: (step: number) => `First goes wrong at step ${number(step)}.`,
  noDivergence: 'On this input it makes no difference.',
  rightRules: 'The right rules',
  endComparison: 'Stop comparing',
  cannotPlay: 'This mistake cannot be played on this input.',
  loadExample: 'Load an input that shows it',
};

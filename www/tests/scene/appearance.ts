/** Each written tile as its text, where it is and which way the text runs, in no particular order. */
export function appearance(shapes) {
  return shapes
    .filter((shape) => shape.kind === 'tile' && shape.text && shape.alpha !== 0)
    .map(({ text, centre, right, down, textTurn = 0 }) => {
      const baseline = [0, 1].map((axis) => right[axis] * Math.cos(textTurn) + down[axis] * Math.sin(textTurn));
      return [text, ...[...centre, ...baseline].map((value) => Math.round(value + 0.0137))].join(' ');
    })
    .sort();
}

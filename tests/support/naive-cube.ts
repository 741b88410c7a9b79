/**
 * A 3x3x3 store that shares nothing with the engine: stickers are points in space, the whole cube
 * really rotates, and every sequence is a flat list. A step is a list of [colour, quarter turns] on
 * faces, and perhaps one rotation about a colour's axis.
 */
const FRAMES = {
  // Each face's normal, and the directions of its rows and columns in the net.
  U: [[0, 1, 0], [1, 0, 0], [0, 0, 1]],
  R: [[1, 0, 0], [0, 0, -1], [0, -1, 0]],
  F: [[0, 0, 1], [1, 0, 0], [0, -1, 0]],
  D: [[0, -1, 0], [1, 0, 0], [0, 0, -1]],
  L: [[-1, 0, 0], [0, 0, 1], [0, -1, 0]],
  B: [[0, 0, -1], [-1, 0, 0], [0, -1, 0]],
}; // prettier-ignore
const COLORS = 'wrgyob';
const FACES = 'URFDLB';
const dot = (a, b) => a.reduce((sum, part, i) => sum + part * b[i], 0);
const cross = (a, b) =>
  [0, 1, 2].map((i) => a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3]);
const clockwise = (point, axis) =>
  cross(point, axis).map((part, i) => part + axis[i] * dot(point, axis));
const SLOTS = [...FACES].flatMap((face) => {
  const [normal, right, down] = FRAMES[face];
  return [-2, 0, 2].flatMap((row) =>
    [-2, 0, 2].map((column) =>
      normal.map((part, i) => 3 * part + column * right[i] + row * down[i]),
    ),
  );
});
const opposite = (letters, letter) => letters[(letters.indexOf(letter) + 3) % 6];

export class NaiveCube {
  stickers = SLOTS.map((at, slot) => ({ at, color: COLORS[Math.floor(slot / 9)] }));
  arrows = { w: 0, r: 0, g: 0, y: 0, o: 0, b: 0 };

  get colors() {
    return SLOTS.map(
      (slot) =>
        this.stickers.find(
          ({ at }) => dot(at, slot) === dot(slot, slot) && dot(at, at) === dot(slot, slot),
        ).color,
    ).join('');
  }

  colorAt(face) {
    return this.stickers.find(({ at }) => dot(at, at) === 9 && dot(at, FRAMES[face][0]) === 3)
      .color;
  }

  #spin(color, amount, whole) {
    const axis = this.stickers
      .find((s) => s.color === color && dot(s.at, s.at) === 9)
      .at.map((part) => part / 3);
    for (const sticker of this.stickers.filter(({ at }) => whole || dot(at, axis) > 1)) {
      for (let i = 0; i < (amount & 3); i++) sticker.at = clockwise(sticker.at, axis);
    }
  }

  take({ turns, rotation }, sign = 1) {
    for (const [color, amount] of turns) {
      this.#spin(color, amount * sign, false);
      this.arrows[color] = (this.arrows[color] + amount * sign) & 3;
    }
    if (rotation) this.#spin(rotation[0], rotation[1] * sign, true);
  }

  hold([top, front]) {
    for (let i = 0; this.colorAt('U') !== top; i++)
      this.#spin(this.colorAt(i < 4 ? 'R' : 'F'), 1, true);
    while (this.colorAt('F') !== front) this.#spin(top, 1, true);
  }

  /** The step that a move such as `R`, `Rw`, `M` or `x` is in the present hold. */
  stepOf(name, amount) {
    const face = { M: 'L', E: 'D', S: 'F', x: 'R', y: 'U', z: 'F' }[name] ?? name[0];
    const [near, far] = [this.colorAt(face), this.colorAt(opposite(FACES, face))];
    if (name === face) return { turns: [[near, amount]] };
    const turns = name[1]
      ? [[far, amount]]
      : 'MES'.includes(name)
        ? [
            [near, -amount],
            [far, amount],
          ]
        : [];
    return { turns, rotation: [near, amount] };
  }
}

/** The steps of [name, amount] moves, begun in a hold. */
export function stepsFrom(hold, moves) {
  const cube = new NaiveCube();
  cube.hold(hold);
  return moves.map(([name, amount]) => {
    const step = cube.stepOf(name, amount);
    cube.take(step);
    return step;
  });
}

export function mappedSteps(steps, mapping) {
  const cube = new NaiveCube();
  cube.hold(mapping);
  const image = Object.fromEntries([...COLORS].map((color, i) => [color, cube.colorAt(FACES[i])]));
  return steps.map(({ turns }) => ({
    turns: turns.map(([color, amount]) => [image[color], amount]),
  }));
}

export class NaiveStore {
  cube = new NaiveCube();
  steps = [];
  position = 0;

  add(steps, byHand = false) {
    if (!steps.length) return;
    const joins = byHand && this.steps[this.position - 1]?.byHand;
    this.steps.splice(
      this.position,
      Infinity,
      ...steps.map((step, i) => ({ ...step, byHand, border: !i && !joins })),
    );
    this.seek(this.steps.length);
  }

  seek(target) {
    while (this.position < Math.min(target, this.steps.length))
      this.cube.take(this.steps[this.position++]);
    while (this.position > Math.max(target, 0)) this.cube.take(this.steps[--this.position], -1);
  }

  undo() {
    this.seek(this.position - 1);
  }

  redo() {
    this.seek(this.position + 1);
  }

  undoAll() {
    this.seek(0);
  }

  redoAll() {
    this.seek(Infinity);
  }

  undoGroup() {
    do this.undo();
    while (this.position && !this.steps[this.position].border);
  }

  redoGroup() {
    do this.redo();
    while (this.position < this.steps.length && !this.steps[this.position].border);
  }
}

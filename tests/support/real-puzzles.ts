/**
 * Real puzzles in someone's hands, as coloured points in space. They share nothing with the engine, and know
 * no notation. x is to the right, y up, and z towards the person.
 */

const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const times = (vector, factor) => vector.map((value) => value * factor);
const sum = (vectors) => [0, 1, 2].map((i) => vectors.reduce((all, one) => all + one[i], 0));
const unit = (vector) => times(vector, 1 / Math.hypot(...vector));
const cross = ([a, b, c], [x, y, z]) => [b * z - c * y, c * x - a * z, a * y - b * x];
const isSame = (a, b) => dot(unit(a), unit(b)) > 0.9999;

/** Clockwise for someone who looks at the end of the axis. */
function spun(point, axis, turns) {
  const [cos, sin] = [Math.cos(-2 * Math.PI * turns), Math.sin(-2 * Math.PI * turns)];
  const along = times(axis, dot(axis, point) * (1 - cos));
  return sum([times(point, cos), times(cross(axis, point), sin), along]);
}

const SIDES = {
  top: [0, 1, 0],
  bottom: [0, -1, 0],
  underneath: [0, -1, 0],
  front: [0, 0, 1],
  back: [0, 0, -1],
  right: [1, 0, 0],
  left: [-1, 0, 0],
};

/** The one of some directions that words such as "at the back left" mean. */
function meant(directions, words) {
  const towards = sum(words.split(' ').flatMap((word) => (SIDES[word] ? [SIDES[word]] : [])));
  const [first, second] = directions.toSorted((a, b) => dot(b, towards) - dot(a, towards));
  if (dot(first, towards) - dot(second, towards) < 0.1) throw new Error(`Where is "${words}"?`);
  return first;
}

/** The middles of the nine triangles of a face, in ninths of its corners. */
const nineTriangles = (corners) =>
  corners.flatMap((_, first) =>
    [
      [7, 1, 1],
      [5, 2, 2],
      [1, 4, 4],
    ].map((shares) => sum(shares.map((share, i) => times(corners[(first + i) % 3], share / 9)))),
  );

function squareAndCorners(corners) {
  const middle = times(sum(corners), 1 / 4);
  return [middle, ...corners.map((corner) => sum([times(corner, 2 / 3), times(middle, 1 / 3)]))];
}

const [R2, R6] = [Math.SQRT2, Math.sqrt(6)];
const SIGNS = [1, -1];

/** Corners are 1 from the core. `cuts` are the heights of the cuts along what turns, from its end down. */
const KINDS = {
  pyraminx: {
    corners: [
      [0, 3, 0],
      [-R6, -1, R2],
      [R6, -1, R2],
      [0, -1, -2 * R2],
    ],
    faces: { green: [0, 1, 2 * R2], red: [-R6, 1, -R2], blue: [R6, 1, -R2], yellow: [0, -1, 0] },
    stickers: nineTriangles,
    turns: 'corners',
    cuts: [5 / 9, 1 / 9],
  },
  skewb: {
    corners: SIGNS.flatMap((x) => SIGNS.flatMap((y) => SIGNS.map((z) => [x, y, z]))),
    faces: {
      white: SIDES.top,
      yellow: SIDES.bottom,
      green: SIDES.front,
      blue: SIDES.back,
      red: SIDES.right,
      orange: SIDES.left,
    },
    stickers: squareAndCorners,
    turns: 'corners',
    cuts: [0],
  },
  fto: {
    corners: SIGNS.flatMap((sign) => [
      [0, 0, sign],
      [1, sign, 0],
      [-1, sign, 0],
    ]),
    faces: {
      white: [0, R2, 1],
      green: [0, -R2, 1],
      red: [R2, 0, 1],
      purple: [-R2, 0, 1],
      blue: [0, R2, -1],
      yellow: [0, -R2, -1],
      grey: [R2, 0, -1],
      orange: [-R2, 0, -1],
    },
    stickers: nineTriangles,
    turns: 'faces',
    cuts: [1 / Math.sqrt(27)],
  },
};

export class RealPuzzle {
  #kind;
  #corners;
  #faces;
  #stickers;

  /** It is solved. */
  constructor(name) {
    this.#kind = KINDS[name];
    this.#corners = this.#kind.corners.map(unit);
    this.#faces = Object.values(this.#kind.faces).map(unit);
    this.#stickers = Object.keys(this.#kind.faces).flatMap((color, i) => {
      const face = this.#faces[i];
      const corners = this.#corners.filter((corner) => dot(corner, face) > 0.1);
      return this.#kind.stickers(corners).map((point) => ({ point, face, color }));
    });
  }

  /** Makes it one that was built with two colours the other way round. */
  exchange(first, second) {
    const other = { [first]: second, [second]: first };
    for (const sticker of this.#stickers) sticker.color = other[sticker.color] ?? sticker.color;
  }

  get isSolved() {
    return this.#faces.every((face) => new Set(this.#on(face).map(({ color }) => color)).size < 2);
  }

  #on = (face) => this.#stickers.filter((sticker) => isSame(sticker.face, face));

  #spin(axis, turns, cut = -Infinity) {
    this.#stickers = this.#stickers.map(({ point, face, color }) =>
      dot(point, axis) > cut
        ? { point: spun(point, axis, turns), face: spun(face, axis, turns), color }
        : { point, face, color },
    );
  }

  /** @param random Gives a number from 0 up to 1. */
  scramble(random) {
    const pick = (items) => items[Math.floor(random() * items.length)];
    const axes = this.#kind.turns === 'faces' ? this.#faces : this.#corners;
    for (let turn = 0; turn < 60; turn++)
      this.#spin(pick(axes), pick(SIGNS) / 3, pick(this.#kind.cuts));
  }

  /** Rolls it onto another of the ways in which it can be held. */
  tumble(random) {
    for (let roll = 0; roll < 9; roll++) {
      const isAboutFace = random() < 0.5;
      const [axes, around] = isAboutFace
        ? [this.#faces, this.#corners]
        : [this.#corners, this.#faces];
      const axis = axes[Math.floor(random() * axes.length)];
      this.#spin(axis, 1 / around.filter((other) => dot(other, axis) > 0.1).length);
    }
  }

  /**
   * The stickers of a face, as someone sees them who has another face above or below it. Each has `x` to the
   * right and `y` down from the face's middle.
   */
  look(place, otherPlace, aboveOrBelow) {
    const [face, other] = [place, otherPlace].map((words) => meant(this.#faces, words));
    const right = times(unit(cross(other, face)), aboveOrBelow === 'above' ? 1 : -1);
    const down = cross(right, face);
    return this.#on(face).map(({ point, color }) => ({
      x: dot(point, right),
      y: dot(point, down),
      color,
    }));
  }

  /** The colour of a face's sticker that lies farthest in a direction, or else nearest to its middle. */
  #colorAt(place, corner) {
    const face = meant(this.#faces, place);
    const height = ({ point }) => dot(unit(point), corner ?? face);
    return this.#on(face).toSorted((a, b) => height(b) - height(a))[0].color;
  }

  centre = (place) => this.#colorAt(place);

  /** The colour that a corner shows on a face. */
  cornerSticker = (corner, place) => this.#colorAt(place, meant(this.#corners, corner));

  /** Where a colour is, for someone who points the corner with some colours at themselves, with one of them on top. */
  sideOf(colors, top, other) {
    for (const corner of this.#corners) {
      const height = ({ point }) => dot(point, corner);
      const stickers = this.#stickers.toSorted((a, b) => height(b) - height(a));
      const faceOf = (name) =>
        stickers.slice(0, colors.length).find(({ color }) => color === name)?.face;
      if (colors.every(faceOf))
        return dot(cross(faceOf(top), corner), faceOf(other)) > 0 ? 'right' : 'left';
    }
  }

  /** The colours of the tip of a corner. */
  tip(place) {
    const corner = meant(this.#corners, place);
    const stickers = this.#stickers.filter(({ point }) => dot(point, corner) > this.#kind.cuts[0]);
    return stickers.map(({ color }) => color);
  }

  /** Turns a third, and returns the test of whether stickers that were in one place have gone to another. */
  turn({ about, place, layers, isClockwise }) {
    const axis = meant(about === 'face' ? this.#faces : this.#corners, place);
    const cut = this.#kind.cuts[layers - 1];
    const before = this.#stickers;
    this.#spin(axis, isClockwise ? 1 / 3 : -1 / 3, cut);
    const after = this.#stickers;
    return (from, to) => {
      const [left, reached] = [from, to].map((words) => meant(this.#faces, words));
      const moved = after.filter(
        (_, i) => dot(before[i].point, axis) > cut && isSame(before[i].face, left),
      );
      return moved.length > 0 && moved.every(({ face }) => isSame(face, reached));
    };
  }
}

/** The colour of the light on each face, which the faces of one view nearly share. */
import { tailed } from './explain.js';
import type { Rgb } from '../picture.js';
import type { Samples } from './views.js';

/** How far the colour of the light strays, in natural logarithms: between views, and between the faces of one. */
const CAST = { view: 0.09, face: 0.04 };
const CHANNELS = [0, 1, 2];

export const levelOf = (gain: Rgb): number => Math.cbrt(gain[0] * gain[1] * gain[2]);

/** A gain's colour apart from its brightness, in logarithms. */
const castOf = (gain: Rgb): number[] => gain.map((part) => Math.log(part / levelOf(gain)));

/** For each face, the colour of light that the other faces of its view lead one to expect. */
export function expectedCasts(
  gains: readonly Rgb[],
  groups: Samples['groups'],
): { cast: number[]; variance: number }[] {
  const casts = gains.map(castOf);
  const [own, shared] = [CAST.face ** 2, CAST.view ** 2 - CAST.face ** 2];
  return groups.flatMap((faces) =>
    faces.map((face) => {
      const others = faces.filter((other) => other !== face);
      const share = shared / (others.length * shared + own);
      return {
        cast: CHANNELS.map((c) => share * others.reduce((sum, i) => sum + casts[i][c], 0)),
        variance: own * (1 + share),
      };
    }),
  );
}

/** The cost of each view's white balance, and of each face's light being unlike its view's. */
export function costOfCasts(gains: readonly Rgb[], groups: Samples['groups']): number {
  let cost = 0;
  for (const faces of groups) {
    const casts = faces.map((face) => castOf(gains[face]));
    const mean = CHANNELS.map((c) => casts.reduce((sum, own) => sum + own[c], 0) / faces.length);
    cost += tailed((Math.hypot(...mean) / CAST.view) ** 2, 2);
    for (const cast of casts)
      cost += tailed((Math.hypot(...cast.map((part, c) => part - mean[c])) / CAST.face) ** 2, 2);
  }
  return cost;
}

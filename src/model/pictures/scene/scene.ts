import type { Pose } from '../../core/puzzle/hold.js';
import type { Turn } from '../../core/puzzle/shape.js';
import { between } from '../../core/math/vector.js';
import type { Point, Vector } from '../../core/math/vector.js';

export interface Polygon {
  readonly points: readonly Point[];
  /** CSS colours. */
  readonly fill?: string;
  readonly stroke?: string;
  readonly strokeWidth?: number;
  readonly opacity?: number;
  /** How much of each side its rounded corners take, up to a half. */
  readonly round?: number;
  /** With text there is no shape, and one point: its middle. */
  readonly text?: string;
  readonly textSize?: number;
  /** On a sticker: its slot, as the puzzle is held. */
  readonly slot?: number;
}

/** A picture: polygons from back to front, in a box whose top left corner is 0, 0. */
export interface Scene {
  readonly width: number;
  readonly height: number;
  readonly polygons: readonly Polygon[];
  /** Where a point of the face in some position is drawn. */
  place(position: number, point: Point): Point;
}

/** A change that the picture is in the middle of. */
export interface Motion {
  /** The layers that move, as held. Without them the whole puzzle does. */
  readonly turn?: Turn;
  readonly axis: Vector;
  /** How far it turns in all, clockwise as seen from the axis's tip. */
  readonly angle: number;
  /** From 0 to 1. */
  readonly progress: number;
  /** Where it ends. */
  readonly next: Pose;
}

/** What a view draws. */
export interface Frame extends Pose {
  readonly motion?: Motion;
}

/** The drawing commands that a canvas and an SVG path have in common. */
export interface Pen {
  moveTo(x: number, y: number): void;
  lineTo(x: number, y: number): void;
  quadraticCurveTo(controlX: number, controlY: number, x: number, y: number): void;
  closePath(): void;
}

export function trace(pen: Pen, { points, round = 0 }: Polygon): void {
  for (let i = 0; i < points.length; i++) {
    const corner = points[i];
    const [x, y] = between(corner, points[(i || points.length) - 1], round);
    if (i) pen.lineTo(x, y);
    else pen.moveTo(x, y);
    if (round) {
      const [endX, endY] = between(corner, points[(i + 1) % points.length], round);
      pen.quadraticCurveTo(corner[0], corner[1], endX, endY);
    }
  }
  pen.closePath();
}

/** Text is set at this size and scaled, because browsers round small sizes. */
export const FONT = '600 100px sans-serif';
/** From the middle of such text down to its baseline. */
export const BASELINE = 36;

import { rearranged } from '../puzzle/puzzle.js';
import type { Arrangement, Puzzle } from '../puzzle/puzzle.js';
import { mod } from '../math/numbers.js';
import { block } from './sequence.js';
import type { Sequence } from './sequence.js';
import { trampoline } from './trampoline.js';
import type { Recursion } from './trampoline.js';

/** The effects of shared sequences. All are dropped, between runs, once they pass the cap. */
let kept = /* @__PURE__ */ new WeakMap<Sequence, Arrangement>();
let keptBytes = 0;
const MAX_KEPT_BYTES = 64e6;

/** Runs a sequence in place. Rotations move the stickers, as they would in space. */
export function run(puzzle: Puzzle, stickers: Arrangement, sequence: Sequence): void {
  if (keptBytes > MAX_KEPT_BYTES) {
    kept = new WeakMap();
    keptBytes = 0;
  }
  trampoline(apply(puzzle, stickers, sequence));
}

/** Runs a sequence in place, in the puzzle's own frame: the core stays where it is. */
export function runInOwnFrame(puzzle: Puzzle, stickers: Arrangement, sequence: Sequence): void {
  run(puzzle, stickers, sequence.rotation ? block(sequence) : sequence);
}

function* apply(puzzle: Puzzle, stickers: Arrangement, node: Sequence): Recursion<void> {
  if (node.kind === 'turn') {
    const { face, from, to, amount } = node.turn;
    puzzle.turn(stickers, face, from, to, amount);
  } else if (node.kind === 'setup') {
    const before = stickers.slice();
    for (const [from, to] of node.transfers) stickers[to] = before[from];
  } else if (node.kind === 'block') {
    yield apply(puzzle, stickers, node.body);
    if (node.body.rotation) stickers.set(rearranged(stickers, puzzle.slotMap(node.body.rotation)));
  } else if (node.kind === 'chain') {
    let effect = node.shared ? kept.get(node) : undefined;
    if (!effect) {
      effect = node.shared ? puzzle.solved() : stickers;
      const { parts } = node;
      for (let i = runTurns(puzzle, effect, parts, 0); i < parts.length;) {
        yield apply(puzzle, effect, parts[i]);
        i = runTurns(puzzle, effect, parts, i + 1);
      }
      if (!node.shared) return;
      kept.set(node, effect);
      keptBytes += effect.byteLength;
    }
    stickers.set(rearranged(stickers, effect));
  } else {
    const once = puzzle.solved();
    yield apply(puzzle, once, node.body);
    const effect =
      node.kind === 'repeat'
        ? power(once, node.count)
        : carried(once, puzzle.slotMap(node.mapping));
    stickers.set(rearranged(stickers, effect));
  }
}

/** Runs the plain turns from `start` on, and returns the index of the first part that isn't one. */
function runTurns(
  puzzle: Puzzle,
  stickers: Arrangement,
  parts: readonly Sequence[],
  start: number,
): number {
  let i = start;
  for (; i < parts.length; i++) {
    const part = parts[i];
    if (part.kind !== 'turn') break;
    puzzle.turn(stickers, part.turn.face, part.turn.from, part.turn.to, part.turn.amount);
  }
  return i;
}

/** The cycles of an effect, without the slots that it leaves alone. */
export function cyclesOf(effect: Arrangement): number[][] {
  const seen = new Uint8Array(effect.length);
  const cycles: number[][] = [];
  for (let first = 0; first < effect.length; first++) {
    if (seen[first] || effect[first] === first) continue;
    const cycle: number[] = [];
    for (let slot = first; !seen[slot]; slot = effect[slot]) {
      seen[slot] = 1;
      cycle.push(slot);
    }
    cycles.push(cycle);
  }
  return cycles;
}

function power(effect: Arrangement, count: bigint): Arrangement {
  const result = effect.slice();
  for (const cycle of cyclesOf(effect)) {
    const shift = mod(Number(count % BigInt(cycle.length)), cycle.length);
    cycle.forEach((slot, i) => (result[slot] = cycle[(i + shift) % cycle.length]));
  }
  return result;
}

/** The same effect, done where a rotation takes each slot. */
function carried(effect: Arrangement, slotMap: Int32Array): Arrangement {
  const result = new Int32Array(effect.length);
  for (let slot = 0; slot < result.length; slot++) result[slotMap[slot]] = slotMap[effect[slot]];
  return result;
}

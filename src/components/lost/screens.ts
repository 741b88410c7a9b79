import type { TemplateResult } from 'lit';
import { colorOf } from '../../model/core/puzzle/describe.js';
import type { Pose } from '../../model/core/puzzle/hold.js';
import { lostMessages as says } from '../../model/messages/en/lost.js';
import type { Message } from '../../model/messages/message.js';
import { cubeToHold, routeOf } from '../../model/workspace/lost/route.js';
import { cubeAfter } from '../../model/workspace/lost/slips.js';
import type { Guess, Lost } from '../../model/workspace/lost/state.js';
import { storyOf } from '../../model/workspace/lost/story.js';
import { schemeIn } from '../../model/workspace/store/feature.js';
import type { StoreElement } from '../base/store-element.js';
import { renderCube, renderFace } from './pictures.js';

/** What one step shows, apart from its buttons. */
export interface Screen {
  readonly picture: TemplateResult;
  readonly title: Message;
  readonly words: readonly Message[];
}

/** The name of the colour of a face's centre. */
function centreOf({ store }: StoreElement, { puzzle, stickers }: Pose, face: number): string {
  const { count, center } = puzzle.pattern;
  return colorOf(puzzle, puzzle.faceOf(stickers[face * count + center]), schemeIn(store.work));
}

export function questionScreen(host: StoreElement, lost: Lost, guess: Guess, face: number): Screen {
  const { journal } = host.store;
  const { puzzle } = journal;
  const pose: Pose = { puzzle, stickers: cubeAfter(routeOf(lost, journal), guess), hold: 0 };
  const last = lost.answers.at(-1);
  const again = last?.matches ? says.askOtherFace() : says.askInstead();
  const finding =
    puzzle.pattern.center < 0
      ? says.findFace()
      : says.findByCentre({ color: centreOf(host, pose, face) });
  return {
    picture: renderFace(host, pose, face),
    title: last ? again : says.askFace(),
    words: [finding],
  };
}

/** @param done How many turns are made, where the screen numbers them all. */
export function foundScreen(host: StoreElement, lost: Lost, guess: Guess, done?: number): Screen {
  const { journal } = host.store;
  const { puzzle } = journal;
  const { shape, pattern } = puzzle;
  const pose: Pose = { puzzle, stickers: cubeToHold(routeOf(lost, journal), guess), hold: 0 };
  const holding =
    pattern.center < 0
      ? says.holdAsShown()
      : says.holdBy({
          top: centreOf(host, pose, shape.pole),
          front: centreOf(host, pose, shape.front),
        });
  return {
    picture: renderCube(host, pose),
    title: says.found(),
    words: [storyOf(lost, guess, done), holding],
  };
}

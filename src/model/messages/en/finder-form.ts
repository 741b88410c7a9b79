import { catalogue } from '../message.js';

/** The labels of what the finder can be asked. */
export const questionMessages = catalogue('question', {
  solved: 'Solve this cube',
  make: 'Make this cube from a solved one',
  cross: 'Solve the cross',
  crosses: 'Solve the cross of each colour',
  crossAndPair: 'Solve the cross and the front right pair',
  f2l: 'Solve all but the last layer',
  oll: 'Solve that, and the top face',
  corners: 'Solve the corners',
  edges: 'Solve the edges',
  centres: 'Solve the centres',
  orientedEdges: 'Orient the edges',
  words: 'Reach a goal in words…',

  cornersExample: 'Cycle three corners',
  flipExample: 'Flip two edges',
  arrowsExample: 'Turn two arrows',
  crossExample: 'Best cross of each colour',
});

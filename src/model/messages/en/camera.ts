import { catalogue } from '../message.js';

const INSTEAD = 'or choose photos instead.';

/** What the camera sees, and why it has stopped. */
export const cameraMessages = catalogue('camera', {
  starting: 'Starting the camera…',
  looking: 'Looking for the cube. Point a corner at the camera.',
  halfTurned: 'Turn the cube a little, to show three faces.',
  covered: 'Show the whole cube, and hold it by its edges.',
  blurred: 'It is blurred. Move back a little, or find more light.',
  steadying: 'Hold still…',
  taken: 'Got it.',
  seen: 'Seen already. Show other faces.',
  takeNow: 'Take it now',
  takeNowHint: 'Tap the picture, or press Space.',

  refused: `The camera was refused. Allow it in the browser's settings for this page, ${INSTEAD}`,
  none: `No camera was found. Connect one, ${INSTEAD}`,
  busy: `The camera did not start. Close whatever else is using it, ${INSTEAD}`,
  insecure: `Only a secure page may use the camera. Open this one by https, ${INSTEAD}`,
  ended: `The camera has stopped. Start it again, ${INSTEAD}`,
  outOfSight: 'The camera was turned off when it went out of sight. Start it again to go on.',
});

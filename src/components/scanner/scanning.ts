/** All that `<rubik-scanner>` fetches on demand. */
export { inWorker } from '../../model/scan/in-worker.js';
export { pictureOf } from '../../model/scan/decode.js';
export { gridThrough, isConvex } from '../../model/scan/grid.js';
export { lookAgain } from '../../model/scan/look-again.js';
export { whyTooLarge } from '../../model/scan/picture.js';
export { sampleFace } from '../../model/scan/sample.js';
export { commonSize, sightingFor, whyNotOneSize } from '../../model/scan/sizes.js';
export { scanFaces } from '../../model/scan/scan-faces.js';

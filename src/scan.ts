export type { Picture } from './model/scan/picture.js';
export type { Scan } from './model/scan/read-cube.js';
export { scanFaces } from './model/scan/scan-faces.js';

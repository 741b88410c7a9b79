export type { Picture } from './model/scan/picture.js';
export type { PictureReading } from './model/scan/reading/read-view.js';
export type { Scan, ScanOptions } from './model/scan/scan-faces.js';
export { readPicture, scanFaces } from './model/scan/scan-faces.js';

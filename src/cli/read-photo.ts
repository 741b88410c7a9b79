import { isTooLarge, MAX_MEGAPIXELS, shrunk, WORKING_SIZE } from '../model/scan/picture.js';
import type { Picture } from '../model/scan/picture.js';
import { failIn, readBytes } from './read-file.js';

type Library = typeof import('@napi-rs/canvas');
type Size = Omit<Picture, 'data'>;

const MAX_MEGABYTES = 250;
/** The segments of a JPEG that give its size. */
const FRAME_MARKERS = [0xc0, 0xc1, 0xc2];
const CUT_SHORT = 'The picture is cut short or damaged. Copy it again.';

const has = (bytes: Buffer, text: string, at = 0): boolean =>
  bytes.toString('latin1', at, at + text.length) === text;
const isJpeg = (bytes: Buffer): boolean => has(bytes, '\xff\xd8\xff');
const isPng = (bytes: Buffer): boolean => has(bytes, '\x89PNG');
const isWebp = (bytes: Buffer): boolean => has(bytes, 'WEBP', 8);

function whyUnreadable(bytes: Buffer): string {
  if (isJpeg(bytes) || isPng(bytes) || isWebp(bytes)) return CUT_SHORT;
  if (/^ftyp(hei|hev|m[is]f1)/.test(bytes.toString('latin1', 4, 12)))
    return "This is a HEIC photo, which can't be read. Export it as a JPEG, or set an iPhone's camera to Most Compatible.";
  return 'This is no JPEG, PNG, WebP, AVIF, GIF or BMP picture.';
}

/**
 * The decoder takes half a file without a word, and leaves the rest of the picture clear. A JPEG
 * has no clear pixels of its own.
 */
function isCutShort(bytes: Buffer, { data }: Picture): boolean {
  if (isPng(bytes)) return !bytes.includes('IEND');
  if (isWebp(bytes)) return bytes.length < bytes.readUInt32LE(4) + 8;
  return isJpeg(bytes) && data[3] * data[data.length - 1] === 0;
}

/** The size in a PNG's or a JPEG's header. The decoder can't be asked for it without decoding all. */
function statedSize(bytes: Buffer): Size | undefined {
  if (isPng(bytes) && bytes.length >= 24)
    return { width: bytes.readUInt32BE(16), height: bytes.readUInt32BE(20) };
  if (!isJpeg(bytes)) return;
  for (
    let at = 2;
    at + 9 <= bytes.length && bytes[at] === 0xff;
    at += 2 + bytes.readUInt16BE(at + 2)
  )
    if (FRAME_MARKERS.includes(bytes[at + 1]))
      return { width: bytes.readUInt16BE(at + 7), height: bytes.readUInt16BE(at + 5) };
}

function requireWithinLimit(size: Size | undefined): void {
  if (size && isTooLarge(size))
    throw new RangeError(
      `The picture is ${size.width}×${size.height}, over the limit of ${MAX_MEGAPIXELS} megapixels.`,
    );
}

async function decode(library: Library, bytes: Buffer): Promise<Picture> {
  if (!bytes.length) throw new Error('The file is empty.');
  if (bytes.length > MAX_MEGABYTES * 1e6)
    throw new RangeError(`The file is over the limit of ${MAX_MEGABYTES} MB.`);
  requireWithinLimit(statedSize(bytes));
  const image = await library.loadImage(bytes).catch((cause: unknown) => {
    throw new Error(whyUnreadable(bytes), { cause });
  });
  requireWithinLimit(image);
  // `shrunk` then takes the mean of 4×4 pixels.
  const factor = Math.max(1, Math.max(image.width, image.height) / (4 * WORKING_SIZE));
  const [width, height] = [image.width, image.height].map((length) => Math.ceil(length / factor));
  const pen = library.createCanvas(width, height).getContext('2d');
  pen.drawImage(image, 0, 0, width, height);
  const picture = { width, height, data: pen.getImageData(0, 0, width, height).data };
  if (isCutShort(bytes, picture)) throw new Error(CUT_SHORT);
  return shrunk(picture);
}

/** The picture in a file, or on standard input for `-`: at working size, and turned as its EXIF data says. */
export async function readPhoto(file: string): Promise<Picture> {
  const library = await import('@napi-rs/canvas').catch((cause: unknown) => {
    throw new Error('Reading photos needs the optional package @napi-rs/canvas. Install it.', {
      cause,
    });
  });
  const bytes = await readBytes(file, MAX_MEGABYTES * 1e6);
  return decode(library, bytes).catch(failIn(file));
}

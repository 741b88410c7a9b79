/**
 * A picture as the bytes of a JPEG, encoded by a page. With `sideways`, its pixels are stored mirrored on
 * the diagonal, and EXIF data says so: a reader that ignores EXIF then sees the cube in a mirror.
 */
export async function jpegOf(page, { width, height, data }, { scale = 1, sideways = false } = {}) {
  const url = await page.evaluate(
    async (width, height, pixels, scale, sideways) => {
      const bytes = Uint8ClampedArray.from(atob(pixels), (character) => character.charCodeAt(0));
      const bitmap = await createImageBitmap(new ImageData(bytes, width));
      const canvas = document.createElement('canvas');
      [canvas.width, canvas.height] = (sideways ? [height, width] : [width, height]).map(
        (length) => length * scale,
      );
      const pen = canvas.getContext('2d');
      pen.setTransform(...(sideways ? [0, scale, scale, 0] : [scale, 0, 0, scale]), 0, 0);
      pen.drawImage(bitmap, 0, 0);
      return canvas.toDataURL('image/jpeg', 0.92);
    },
    width,
    height,
    Buffer.from(data).toString('base64'),
    scale,
    sideways,
  );
  const jpeg = Buffer.from(url.split(',')[1], 'base64');
  return sideways ? withExif(jpeg) : jpeg;
}

/** A JPEG with one EXIF entry: orientation 5, which is mirrored on the diagonal. */
export function withExif(jpeg) {
  const exif = Buffer.from(
    'ffe100224578696600004d4d002a00000008000101120003000000010005000000000000',
    'hex',
  );
  return Buffer.concat([jpeg.subarray(0, 2), exif, jpeg.subarray(2)]);
}

/** A baseline JPEG whose header claims another size. */
export function withStatedSize(jpeg, width, height) {
  const copy = Buffer.from(jpeg);
  copy.writeUInt32BE(height * 0x10000 + width, copy.indexOf(Buffer.from([0xff, 0xc0])) + 5);
  return copy;
}

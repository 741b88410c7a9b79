export function blurred(pixels, width) {
  const smooth = (values, step) => {
    const means = new Float32Array(values.length);
    for (let i = 0; i < values.length; i++) {
      const before = i < step ? i : i - step;
      const after = i + step < values.length ? i + step : i;
      means[i] = (values[i] + values[before] + values[after]) / 3;
    }
    return means;
  };
  return smooth(smooth(pixels, 3), 3 * width);
}

/** Light of its own colour, strength and direction. */
function lightOf({ width, height, warmth, exposure }, random) {
  const within = (reach) => (2 * random() - 1) * reach;
  const [warm, green, level] = [
    warmth + within(0.25),
    within(0.12),
    exposure * Math.exp(within(0.4)),
  ];
  const gains = [warm, green, -warm].map((cast) => level * Math.exp(cast));
  return { gains, slopeX: within(0.8) / width, slopeY: within(0.8) / height };
}

const encoded = (light) => 255 * light ** (1 / 2.2);
const grainOf = (noise, random) => (random() - random()) * 2.45 * noise;

/** Linear pixels in some light, with the sensor's noise and limits. */
export function developed(pixels, setting, random) {
  const { width, height, noise } = setting;
  const { gains, slopeX, slopeY } = lightOf(setting, random);
  const data = new Uint8ClampedArray(width * height * 4).fill(255);
  for (let i = 0; i < width * height; i++) {
    const light = Math.exp(slopeX * ((i % width) - width / 2) + slopeY * (i / width - height / 2));
    for (let c = 0; c < 3; c++)
      data[4 * i + c] = encoded(pixels[3 * i + c] * gains[c] * light) + grainOf(noise, random);
  }
  return { width, height, data };
}

const STEPS = 16384;
const CURVE = Float32Array.from({ length: 1.5 * STEPS + 1 }, (_, i) => encoded(i / STEPS));

/** Like `developed`, several times as fast, by tables. */
export function developedByTables(pixels, setting, random) {
  const { width, height, noise } = setting;
  const { gains, slopeX, slopeY } = lightOf(setting, random);
  const columns = new Float32Array(width).map((_, x) => Math.exp(slopeX * (x - width / 2)));
  const grain = new Float32Array(8192 + 3 * width).map(() => grainOf(noise, random));
  const data = new Uint8ClampedArray(width * height * 4).fill(255);
  for (let y = 0, i = 0; y < height; y++) {
    const light = STEPS * Math.exp(slopeY * (y - height / 2));
    for (let x = 0, at = Math.floor(8192 * random()); x < width; x++, i++) {
      for (let c = 0; c < 3; c++) {
        const step = Math.min(1.5 * STEPS, pixels[3 * i + c] * gains[c] * light * columns[x]);
        data[4 * i + c] = CURVE[step | 0] + grain[at++];
      }
    }
  }
  return { width, height, data };
}

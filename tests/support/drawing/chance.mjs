export const between = (random, least, most) => least + (most - least) * random();
export const pick = (random, items) => items[Math.floor(random() * items.length)];

export function shuffled(items, random) {
  return items
    .map((item) => [random(), item])
    .sort(([a], [b]) => a - b)
    .map(([, item]) => item);
}

import { emulateMedia, sendMouse } from '@web/test-runner-commands';
import { PALETTE } from '../../dist/model/pictures/scene/palette.js';

const mounted = [];

const realMatchMedia = matchMedia;

/** Firefox can't be told to emulate this, so there the media query's answer is replaced. */
export async function preferMotion(reducedMotion) {
  if (!navigator.userAgent.includes('Firefox')) return emulateMedia({ reducedMotion });
  window.matchMedia = (query) =>
    query.includes('reduced-motion')
      ? { matches: reducedMotion === 'reduce' }
      : realMatchMedia(query);
}

export const nextFrame = () => new Promise(requestAnimationFrame);

/** Puts markup on the page until the test ends, and waits for its first picture. */
export async function mount(markup) {
  const box = document.body.appendChild(document.createElement('div'));
  mounted.push(box);
  box.innerHTML = markup;
  await nextFrame();
  await nextFrame();
  return box;
}

afterEach(() => mounted.splice(0).forEach((box) => box.remove()));

export async function clickOn(element) {
  element.scrollIntoView({ block: 'nearest' });
  const { left, top, width, height } = element.getBoundingClientRect();
  await sendMouse({
    type: 'click',
    position: [left + width / 2, top + height / 2].map(Math.round),
  });
}

/** The control with an accessible name, or a name that starts with it. */
export function control(host, name) {
  const nameOf = (element) =>
    (element.ariaLabel ?? element.textContent).replace(/\s+/g, ' ').trim().toLowerCase();
  const within = (root) =>
    [...root.querySelectorAll('*')].flatMap((one) =>
      one.shadowRoot ? within(one.shadowRoot) : one,
    );
  const all = within(host.shadowRoot).filter((one) => one.matches('button, input, label'));
  const wanted = name.toLowerCase();
  return (
    all.find((one) => nameOf(one) === wanted) ??
    all.find((one) => nameOf(one).startsWith(wanted + ' '))
  );
}

export const canvasOf = (view) => view.shadowRoot.querySelector('canvas');

/**
 * The middle of a sticker of a 3x3x3's net, and the sticker's width, in canvas pixels. It goes by the
 * picture's proportions alone, not by the code that drew it.
 */
function netSticker(net, name) {
  const { width, height } = canvasOf(net);
  const face = Math.min(width / 3.967, height / 2.967);
  const [across, down] = { U: [1, 0], L: [0, 1], F: [1, 1], R: [2, 1], B: [3, 1], D: [1, 2] }[
    name[0]
  ];
  const size = face * 0.3115;
  const index = name[1] - 1;
  return [
    width / 2 + (across - 1.5) * face + ((index % 3) - 1) * size,
    height / 2 + (down - 1) * face + (Math.floor(index / 3) - 1) * size,
    size,
  ];
}

export function netPoint(net, name) {
  net.scrollIntoView({ block: 'nearest' });
  const { left, top } = canvasOf(net).getBoundingClientRect();
  const [x, y] = netSticker(net, name);
  return [left + x / devicePixelRatio, top + y / devicePixelRatio].map(Math.round);
}

export const clickSticker = (net, name) =>
  sendMouse({ type: 'click', position: netPoint(net, name) });

export async function drag([x, y], [dx, dy]) {
  await sendMouse({ type: 'move', position: [x, y] });
  await sendMouse({ type: 'down' });
  for (const share of [0.5, 1])
    await sendMouse({ type: 'move', position: [x + dx * share, y + dy * share].map(Math.round) });
  await sendMouse({ type: 'up' });
}

/** The colour letter that a pixel shows exactly, or `?`. */
function letterAt(view, x, y) {
  const [...channels] = canvasOf(view).getContext('2d').getImageData(x, y, 1, 1).data;
  const hex =
    '#' +
    channels
      .slice(0, 3)
      .map((part) => part.toString(16).padStart(2, '0'))
      .join('');
  return (
    Object.keys(PALETTE)
      .slice(0, 12)
      .find((name) => PALETTE[name] === hex)?.[0] ?? '?'
  );
}

/** The colours and arrows of a 3x3x3, read from the net's pixels. */
export function readNet(net) {
  let colors = '';
  const arrows = {};
  for (const face of 'URFDLB') {
    for (let number = 1; number <= 9; number++) {
      const [x, y, size] = netSticker(net, face + number);
      colors += letterAt(net, x + 0.27 * size, y + 0.27 * size);
    }
    const [x, y, size] = netSticker(net, face + 5);
    const color = colors.at(-5);
    // Only the arrow's head is wide enough to cover a point on each side of its axis.
    const covered = (right, down) => letterAt(net, x + right * size, y + down * size) !== color;
    const [ahead, aside] = [0.06, 0.135];
    arrows[color] = [
      covered(-aside, -ahead) &&
        covered(aside, -ahead) &&
        !covered(aside, ahead) &&
        !covered(-aside, ahead),
      covered(ahead, -aside) &&
        covered(ahead, aside) &&
        !covered(-ahead, aside) &&
        !covered(-ahead, -aside),
      covered(-aside, ahead) &&
        covered(aside, ahead) &&
        !covered(aside, -ahead) &&
        !covered(-aside, -ahead),
      covered(-ahead, -aside) &&
        covered(-ahead, aside) &&
        !covered(ahead, aside) &&
        !covered(ahead, -aside),
    ].indexOf(true);
  }
  return { colors, arrows };
}

export const eventFrom = (target, type) =>
  new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));

let testsEnded = 0;
afterEach(() => void testsEnded++);

/** A wait that outlives its test stops asking for frames, which later tests count. */
export async function until(condition) {
  const test = testsEnded;
  while (!condition()) {
    await nextFrame();
    if (test !== testsEnded) await new Promise(() => {});
  }
}

export const pixelsOf = (view) => canvasOf(view).toDataURL();

/** How many animation frames are requested in a quarter of a second, once things have settled. */
export async function framesRequested() {
  const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  await wait(100);
  const request = requestAnimationFrame;
  let count = 0;
  window.requestAnimationFrame = (tick) => (count++, request(tick));
  await wait(250);
  window.requestAnimationFrame = request;
  return count;
}

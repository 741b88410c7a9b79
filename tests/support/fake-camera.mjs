// A camera for pages under test: a canvas's stream of drawn photos, held by a hand that shakes.

/** Runs in the page. `globalThis.camera` has the streams that it has given out, and what was asked for. */
function install({ width, height, facingMode, shake }) {
  const TURN_FRAMES = 12;
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const pen = canvas.getContext('2d', { alpha: false });
  const camera = (globalThis.camera = { streams: [], requests: [] });
  let [frame, turnedAt, before, shown] = [0, -Infinity];

  /** The picture is a little too large, so that its rim stays out of sight. */
  function drawPicture(picture, squeeze, aside, alpha) {
    const wave = (...periods) =>
      periods.reduce((sum, period) => sum + Math.sin((2 * Math.PI * frame) / period), 0);
    const unit = Math.min(width / picture.width, height / picture.height);
    const reach = unit * picture.height;
    pen.save();
    pen.globalAlpha = alpha;
    pen.translate(
      width / 2 + reach * (shake * wave(7, 19) + aside),
      height / 2 + reach * (shake * wave(5, 23)),
    );
    pen.rotate(shake * wave(29));
    pen.scale(1.03 * unit * squeeze, 1.03 * unit);
    pen.drawImage(picture, -picture.width / 2, -picture.height / 2);
    pen.restore();
  }

  /** In a turn, one picture narrows and the next widens, both smeared by the movement. */
  function draw() {
    if (!camera.streams.some(({ active }) => active)) return;
    const turn = (++frame - turnedAt) / TURN_FRAMES;
    const picture = turn < 0.5 ? before : shown;
    pen.fillStyle = '#77726c';
    pen.fillRect(0, 0, width, height);
    if (!picture) return;
    if (turn >= 1) return drawPicture(picture, 1, 0, 1);
    const squeeze = 0.4 + 0.6 * Math.abs(Math.cos(Math.PI * turn));
    for (let copy = 0; copy < 4; copy++) drawPicture(picture, squeeze, copy / 60, 1 / (copy + 1));
  }

  camera.show = (picture) => {
    [before, shown, turnedAt] = [shown, undefined, frame];
    if (!picture) return;
    const data = Uint8ClampedArray.from(atob(picture.pixels), (byte) => byte.charCodeAt(0));
    shown = new OffscreenCanvas(picture.width, picture.height);
    shown.getContext('2d').putImageData(new ImageData(data, picture.width), 0, 0);
  };
  setInterval(draw, 1000 / 30);
  navigator.mediaDevices.getUserMedia = async (request) => {
    camera.requests.push(request);
    await camera.permission?.();
    const stream = canvas.captureStream();
    const [track] = stream.getVideoTracks();
    // Firefox keeps a script's events from a track's listeners, so they listen to a stand-in.
    const events = new EventTarget();
    track.addEventListener = events.addEventListener.bind(events);
    track.getSettings = () => ({ facingMode, width, height });
    camera.unplug = () => events.dispatchEvent(new Event('ended'));
    camera.streams.push(stream);
    return stream;
  };
}

/**
 * Gives a page a camera, before it loads. `shake` is the hand's tremor, as a share of the picture's height.
 * In the page, `camera.permission` can be set to a function that delays or refuses it, and `camera.unplug()` ends it.
 */
export function fakeCamera(page, choices = {}) {
  const usual = { width: 640, height: 480, facingMode: 'environment', shake: 0.004 };
  const settings = JSON.stringify({ ...usual, ...choices });
  return page.evaluateOnNewDocument(`if (navigator.mediaDevices) (${install})(${settings})`);
}

/** Turns from what the camera saw to a picture, or to a bare wall. */
export function showToCamera(page, picture = undefined) {
  const { width, height, data } = picture ?? {};
  const sent = picture && { width, height, pixels: Buffer.from(data).toString('base64') };
  return page.evaluate((sent) => globalThis.camera.show(sent), sent);
}

export const isCameraOn = (page) => page.evaluate('camera.streams.some(({ active }) => active)');

/** Waits until every stream that the page was given has been stopped. */
export const cameraReleased = (page) =>
  page.waitForFunction('camera.streams.length && camera.streams.every(({ active }) => !active)', {
    polling: 30,
  });

/**
 * Taps the middle of an element by a real finger or mouse, once for each time in a list of milliseconds. The
 * events carry those times, so the rhythm is the same however busy the machine is.
 */
export async function tapInRhythm(page, element, times, by = 'touch') {
  await element.scrollIntoView();
  const { x, y } = await element.clickablePoint();
  const session = await page.createCDPSession();
  const start = Math.max(Date.now(), (lastTaps.get(page) ?? 0) + 1000);
  lastTaps.set(page, start + times.at(-1));
  for (const [index, time] of times.entries()) {
    const timestamp = (start + time) / 1000;
    const mouse = { x, y, timestamp, button: 'left', clickCount: index + 1 };
    const events =
      by === 'touch'
        ? [
            [
              'Input.dispatchTouchEvent',
              { type: 'touchStart', touchPoints: [{ x, y }], timestamp },
            ],
            ['Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp }],
          ]
        : ['mousePressed', 'mouseReleased'].map((type) => [
            'Input.dispatchMouseEvent',
            { ...mouse, type },
          ]);
    for (const [name, event] of events) await session.send(name, event);
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  await session.detach();
}

const lastTaps = new WeakMap();

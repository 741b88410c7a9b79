/** Called with the frame's time, in milliseconds. */
type Tick = (now: number) => void;

const waiting = new Set<Tick>();
let request = 0;

function onFrame(now: number): void {
  request = 0;
  for (const tick of [...waiting]) if (waiting.delete(tick)) tick(now);
}

/** Calls `tick` once, in the next frame. The whole page shares one animation frame request. */
export function requestTick(tick: Tick): void {
  waiting.add(tick);
  request ||= requestAnimationFrame(onFrame);
}

export function cancelTick(tick: Tick): void {
  if (!waiting.delete(tick) || waiting.size) return;
  cancelAnimationFrame(request);
  request = 0;
}

/** Runs some work once the next frame has been painted. */
export const afterNextPaint = (work: () => void): void => requestTick(() => setTimeout(work));

import { cameraMessages as says } from '../../model/messages/en/camera.js';
import { errorOf } from '../../model/messages/errors.js';
import type { Message } from '../../model/messages/message.js';

/** The width over the height of what is shown and read: the middle of the camera's picture. */
export const FRAME_RATIO = 4 / 3;
/** The least time from one frame to the next. More frames would only cost battery. */
const FRAME_MS = 50;

/** By the name of the browser's error. */
const REFUSALS: Record<string, (() => Message) | undefined> = {
  NotAllowedError: says.refused,
  SecurityError: says.refused,
  NotFoundError: says.none,
  OverconstrainedError: says.none,
};

/** Turns on the back camera, or else any, until the signal is aborted. It rejects with a message for the user. */
export async function openCamera(signal: AbortSignal): Promise<MediaStream> {
  if (!navigator.mediaDevices) throw errorOf(Error, says.insecure());
  const stream = await navigator.mediaDevices
    .getUserMedia({ video: { facingMode: 'environment', width: 960, height: 720 } })
    .catch((cause: Error) => {
      throw errorOf(Error, (REFUSALS[cause.name] ?? says.busy)(), { cause });
    });
  const release = (): void => stream.getTracks().forEach((track) => track.stop());
  // The user may allow the camera long after leaving it.
  if (signal.aborted) release();
  signal.throwIfAborted();
  signal.addEventListener('abort', release);
  return stream;
}

/** Gives a function that waits until a frame is due, and grabs it. The page never reads its pixels. */
export function frameGrabber(
  video: HTMLVideoElement,
  signal: AbortSignal,
): () => Promise<ImageBitmap> {
  let due = 0;
  return async () => {
    // A video has no frame at its start, nor for a moment when the phone is turned.
    do {
      await new Promise((resolve) => setTimeout(resolve, due - performance.now()));
      signal.throwIfAborted();
      due = performance.now() + FRAME_MS;
    } while (video.readyState < video.HAVE_CURRENT_DATA || !video.videoWidth);
    const { videoWidth, videoHeight } = video;
    const width = Math.min(videoWidth, Math.round(videoHeight * FRAME_RATIO));
    const height = Math.min(videoHeight, Math.round(videoWidth / FRAME_RATIO));
    const [left, top] = [(videoWidth - width) >> 1, (videoHeight - height) >> 1];
    return createImageBitmap(video, left, top, width, height);
  };
}

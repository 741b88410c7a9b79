/** Threads can share memory in Node, and on a page that is cross-origin isolated. */
export const canShare = (): boolean => typeof SharedArrayBuffer === 'function';

export const sharedBuffer = (bytes: number): ArrayBufferLike =>
  canShare() ? new SharedArrayBuffer(bytes) : new ArrayBuffer(bytes);

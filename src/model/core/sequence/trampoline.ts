/** A recursive function written as a generator: `yield` a call to get its result. */
export type Recursion<T> = Generator<Recursion<T>, T, T>;

/** Runs a recursion on the heap, so that deep nesting can't overflow the stack. */
export function trampoline<T>(root: Recursion<T>): T {
  const calls = [root];
  let result = undefined as T;
  while (calls.length) {
    const next = calls[calls.length - 1].next(result);
    if (next.done) {
      calls.pop();
      result = next.value;
    } else {
      calls.push(next.value);
    }
  }
  return result;
}

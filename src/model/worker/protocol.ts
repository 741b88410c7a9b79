import type { Message } from '../messages/message.js';

/**
 * What passes between a `Background` and its worker. Every worker speaks this. A call has an id, and gets
 * any number of reports and then a result or an error. A call that was stopped may get nothing more.
 */

export type Call<Request> =
  { readonly id: number; readonly request: Request } | { readonly id: number; readonly stop: true };

export type Reply<Report, Result> = { readonly id: number } & (
  { readonly report: Report } | { readonly result: Result } | { readonly error: ErrorData }
);

/** An error as plain data. Cloning the error itself would lose its code. */
export interface ErrorData extends Partial<Message> {
  readonly name: string;
  readonly message: string;
}

export function errorToData(error: unknown): ErrorData {
  const { name = 'Error', message = String(error), code, params } = Object(error) as ErrorData;
  return { name, message, ...(code && { code }), ...(params && { params }) };
}

export function errorFromData({ name, message, ...coded }: ErrorData): Error {
  const Kind = [RangeError, TypeError, SyntaxError].find((kind) => kind.name === name) ?? Error;
  return Object.assign(new Kind(message), coded, name === Kind.name ? {} : { name });
}

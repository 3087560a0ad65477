import { HTTP_ERRORS, SOCKET_ERRORS } from '../../protocol/errors';
import type { FieldError, HttpErrorCode, SocketErrorCode, Suspension } from '../../protocol/errors';
import type { RoomState } from '../../protocol/room';

export class HttpError extends Error {
  constructor(
    readonly code: HttpErrorCode,
    readonly errors?: FieldError[],
    readonly suspension?: Suspension,
  ) {
    super(HTTP_ERRORS[code][1]);
  }
}

/** A socket event that was understood and turned down. */
export class Refusal extends Error {
  constructor(
    readonly code: SocketErrorCode,
    readonly state?: RoomState,
  ) {
    super(SOCKET_ERRORS[code]);
  }
}

export class Throttled extends Error {
  constructor(
    readonly retryAfterMs: number,
    readonly limit?: string,
  ) {
    super('Throttled');
  }
}

/** A worker's task used up its time, and is not tried again. */
export class TaskTimeout extends Error {
  constructor(kind: string) {
    super(`A worker's task (${kind}) took too long, and was given up`);
  }
}

/** Work was given up because nobody wants its result any more. */
export const isCancellation = (error: unknown): boolean =>
  error instanceof Error && error.name === 'AbortError';

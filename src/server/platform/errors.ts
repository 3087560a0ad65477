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

/** A handler throws this to turn down a socket event that it understood. The client is sent the code. */
export class Refusal extends Error {
  constructor(
    readonly code: SocketErrorCode,
    readonly state?: RoomState,
    readonly detail?: string,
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

/** This is thrown when a worker's task has used up its time. The task is not tried again. */
export class TaskTimeout extends Error {
  constructor(kind: string) {
    super(`A worker's task (${kind}) took too long, and was given up`);
  }
}

/** Tells whether work was aborted because nobody wants its result any more. */
export const isCancellation = (error: unknown): boolean =>
  error instanceof Error && error.name === 'AbortError';

import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { hasZodFastifySchemaValidationErrors } from 'fastify-type-provider-zod';
import { HTTP_ERRORS } from '../../../protocol/errors';
import { isOutage } from '../../storage/database';
import { HttpError, TaskTimeout, Refusal, Throttled, isCancellation } from '../errors';

function classify(error: FastifyError): HttpError {
  if (error instanceof HttpError) return error;
  if (error instanceof Throttled) return new HttpError('RATE_LIMITED');
  if (error instanceof Refusal && (error.code === 'already_in_game' || error.code === 'scored_game_open'))
    return new HttpError(error.code);
  if (error instanceof Refusal && error.code === 'unauthorized') return new HttpError('UNAUTHORIZED');
  if (error instanceof Refusal && error.code === 'invalid_payload') return new HttpError('VALIDATION_FAILED');
  if (hasZodFastifySchemaValidationErrors(error)) {
    const errors = error.validation.map(({ instancePath, message }) => ({
      field: instancePath.slice(1),
      key: message?.startsWith('validation.') ? message : 'validation.invalid',
    }));
    return new HttpError('VALIDATION_FAILED', errors);
  }
  if (error.statusCode === 413) return new HttpError('BODY_TOO_LARGE');
  if (error.statusCode === 415) return new HttpError('UNSUPPORTED_MEDIA_TYPE');
  if (error.statusCode && error.statusCode < 500) return new HttpError('BAD_REQUEST');
  const isTemporary = isOutage(error) || isCancellation(error) || error instanceof TaskTimeout;
  return new HttpError(isTemporary ? 'UNAVAILABLE' : 'INTERNAL_ERROR');
}

export function sendError(
  error: FastifyError,
  request: FastifyRequest,
  reply: FastifyReply,
): HttpError['code'] {
  const { code, message, errors, suspension } = classify(error);
  const [status] = HTTP_ERRORS[code];
  // The route's pattern is logged, never the URL, which may hold a token.
  if (code === 'INTERNAL_ERROR')
    request.log.error({ err: error, route: request.routeOptions.url }, 'A call failed');
  if (error instanceof Throttled) void reply.header('retry-after', Math.ceil(error.retryAfterMs / 1000));
  void reply.code(status).header('cache-control', 'no-store').send({ code, message, errors, suspension });
  return code;
}

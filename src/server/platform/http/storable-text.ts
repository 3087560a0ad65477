// PostgreSQL refuses a NUL, and neither database can store half of a surrogate pair, so a call with either is
// refused.
import type { FastifyInstance } from 'fastify';
import { HttpError } from '../errors';

const UNSTORABLE = /[\0\p{Cs}]/u;
/** Passwords are exempt. They are only ever hashed, and one that was accepted once has to go on working. */
const PASSWORD_FIELD = /password$/i;

function unstorableFields(value: unknown, path: string[] = []): string[] {
  if (typeof value === 'string') return UNSTORABLE.test(value) ? [path.join('/')] : [];
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([field, inner]) =>
    PASSWORD_FIELD.test(field) ? [] : unstorableFields(inner, [...path, field]),
  );
}

/** The check runs after the call's schemas have been applied, so unknown fields are still ignored. */
export function refuseUnstorableText(server: FastifyInstance): void {
  server.addHook('preHandler', (request, _, done) => {
    const { schema } = request.routeOptions;
    const parts = [
      schema?.body && request.body,
      schema?.querystring && request.query,
      schema?.params && request.params,
    ];
    const errors = parts
      .flatMap((part) => unstorableFields(part))
      .map((field) => ({ field, key: 'validation.invalid' }));
    done(errors.length > 0 ? new HttpError('VALIDATION_FAILED', errors) : undefined);
  });
}

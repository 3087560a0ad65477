import type * as z from 'zod/mini';

/** Every stored JSON value is read through its schema. */
export const parseJson = <T>(schema: z.ZodMiniType<T>, json: string): T => schema.parse(JSON.parse(json));

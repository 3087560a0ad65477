// A record is what one player has found in a language's daily grid.
import * as z from 'zod/mini';
import type { Language } from '../../../protocol/constants';
import type { Sql } from '../../storage/database';
import { parseJson } from '../../storage/json';

export const GOAL = 10;

export const gridRecord = z.object({ day: z.string(), found: z.array(z.string()) });
export type GridRecord = z.output<typeof gridRecord>;

export async function readGridRecord(
  sql: Sql,
  userId: string,
  language: Language,
  day: string,
): Promise<GridRecord> {
  const row = await sql
    .selectFrom('grid_records')
    .select('record')
    .where('user_id', '=', userId)
    .where('language', '=', language)
    .executeTakeFirst();
  const record = row && parseJson(gridRecord, row.record);
  // Another server may already be in tomorrow.
  return record && record.day >= day ? record : { day, found: [] };
}

// A player can share a puzzle that they have solved. Anyone with its link can try it without logging in.
import type { Sql } from '../../storage/database';
import { parseJson } from '../../storage/json';
import { storedPuzzle } from './attempt';
import type { StoredPuzzle } from './attempt';

export async function sharePuzzle(sql: Sql, puzzle: StoredPuzzle, now: number): Promise<void> {
  await sql
    .insertInto('shared_puzzles')
    .values({ id: puzzle.id, puzzle: JSON.stringify(puzzle), shared_at: now })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ shared_at: now }))
    .execute();
}

export async function readSharedPuzzle(sql: Sql, id: string): Promise<StoredPuzzle | null> {
  const row = await sql.selectFrom('shared_puzzles').select('puzzle').where('id', '=', id).executeTakeFirst();
  return row ? parseJson(storedPuzzle, row.puzzle) : null;
}

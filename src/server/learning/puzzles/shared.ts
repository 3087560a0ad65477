// A puzzle that someone solved and passed on. Whoever has its link can try it, with no login.
import type { Sql } from '../../storage/database';
import { parseJson } from '../../storage/json';
import { setPuzzle } from './attempt';
import type { SetPuzzle } from './attempt';

export async function sharePuzzle(sql: Sql, puzzle: SetPuzzle, now: number): Promise<void> {
  await sql
    .insertInto('shared_puzzles')
    .values({ id: puzzle.id, puzzle: JSON.stringify(puzzle), shared_at: now })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ shared_at: now }))
    .execute();
}

export async function sharedPuzzle(sql: Sql, id: string): Promise<SetPuzzle | null> {
  const row = await sql.selectFrom('shared_puzzles').select('puzzle').where('id', '=', id).executeTakeFirst();
  return row ? parseJson(setPuzzle, row.puzzle) : null;
}

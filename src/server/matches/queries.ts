// These statements read and write a match's rows. store.ts decides when they run.
import { games } from '../../games';
import { firstSeats, tableSizeOf } from '../../games/game';
import { sameJson } from '../../games/moves';
import type { Runner, Transaction } from '../storage/database';
import { statement } from '../storage/statement';
import { NAME_COLUMNS } from '../people';
import { playerOf } from './match';
import type { Match } from './match';
import { knownToTeachers } from './names';
import { changesOf, playerRowOf, beginningOf, readTerms, toRow } from './rows';
import type { Changes, MatchRow, PlayerRow, Occupants, Beginning } from './rows';

type Id = { id: string };

/** This gives one row for each taken seat. A single statement sees the match and its players at the same instant. */
const readRows = statement((sql, { id }: Id) =>
  sql
    .selectFrom('matches')
    .leftJoin('match_players', 'match_id', 'matches.id')
    .leftJoin('users', 'users.id', 'user_id')
    .selectAll('matches')
    .select(['seat', 'user_id', 'bot', 'team', 'place', ...NAME_COLUMNS])
    .where('matches.id', '=', id),
);
export const lockVersion = statement((sql, { id }: Id, { forUpdate }) =>
  forUpdate(sql.selectFrom('matches').select('version').where('id', '=', id)),
);
const insertRow = statement((sql, row: MatchRow) =>
  sql
    .insertInto('matches')
    .values(row)
    .onConflict((conflict) => conflict.column('id').doNothing())
    .returning('id'),
);
const updateRow = statement((sql, { id, ...columns }: Changes) =>
  sql.updateTable('matches').set(columns).where('id', '=', id),
);
const updateRowAndBeginning = statement((sql, { id, ...columns }: Changes & Beginning) =>
  sql.updateTable('matches').set(columns).where('id', '=', id),
);
const putPlayer = statement((sql, { match_id, seat, ...columns }: PlayerRow) =>
  sql
    .insertInto('match_players')
    .values({ match_id, seat, ...columns })
    .onConflict((conflict) => conflict.columns(['match_id', 'seat']).doUpdateSet(columns)),
);
/** This leaves `user_id` out, because setting it would rewrite its index even if the value were the same. */
const updatePlayer = statement((sql, { match_id, seat, ...columns }: Omit<PlayerRow, 'user_id' | 'bot'>) =>
  sql.updateTable('match_players').set(columns).where('match_id', '=', match_id).where('seat', '=', seat),
);
const dropPlayer = statement((sql, { match_id, seat }: Pick<PlayerRow, 'match_id' | 'seat'>) =>
  sql.deleteFrom('match_players').where('match_id', '=', match_id).where('seat', '=', seat),
);

export async function readMatch(
  runner: Runner,
  id: string,
): Promise<{ row: MatchRow; occupants: Occupants } | null> {
  const rows = await runner.run(readRows, { id });
  if (!rows[0]) return null;
  const game = games[rows[0].game_type];
  const size = tableSizeOf(game, game.tableSizes && readTerms(rows[0].terms).options);
  const bySeat = firstSeats(size).map((seat) => rows.find((row) => row.seat === seat));
  const players = bySeat.map((row) => (row?.user_id ? playerOf(row.user_id, row) : null));
  const occupants = {
    players: await knownToTeachers(runner, players),
    bots: bySeat.map((row) => row?.bot ?? null),
    teams: bySeat.map((row, seat) => row?.team ?? seat),
    places: bySeat[0]?.place ? bySeat.map((row) => row!.place!) : null,
  };
  return { row: rows[0], occupants };
}

/** Writes only the seats that differ from those of `before`. */
function writePlayers(tx: Transaction, before: Match | null, after: Match): void {
  for (const seat of after.players.keys()) {
    const [old, row] = [before && playerRowOf(before, seat), playerRowOf(after, seat)];
    if (!row) {
      if (old) tx.send(dropPlayer, { match_id: after.id, seat });
    } else if (old?.user_id !== row.user_id || old.bot !== row.bot) {
      tx.send(putPlayer, row);
    } else if (!sameJson(old, row)) {
      const { match_id, team, place, to_move } = row;
      tx.send(updatePlayer, { match_id, seat, team, place, to_move });
    }
  }
}

/** Returns false if another match has the same id. */
export async function insertMatch(tx: Transaction, match: Match, graceMs: number): Promise<boolean> {
  const isInserted = (await tx.run(insertRow, toRow(match, graceMs))).length > 0;
  if (isInserted) writePlayers(tx, null, match);
  return isInserted;
}

export function updateMatch(tx: Transaction, before: Match, after: Match, graceMs: number): void {
  const changes = changesOf(after, graceMs);
  if (after.source === before.source && after.start === before.start) tx.send(updateRow, changes);
  else tx.send(updateRowAndBeginning, { ...changes, ...beginningOf(after) });
  writePlayers(tx, before, after);
}

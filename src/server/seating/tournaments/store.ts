import { sql as raw } from 'kysely';
import { isRoomId } from '../../../protocol/codes';
import type { Core } from '../../platform/core';
import type { Transaction } from '../../storage/database';
import { inPages } from '../../storage/pages';
import { statement } from '../../storage/statement';
import type { Tables } from '../../storage/tables';
import { HttpError } from '../../platform/errors';
import { NAME_COLUMNS } from '../../people';
import { numberRenamed } from './names';
import { entrantFrom, entrantRow, fromRow, gameFrom, gameRow, progressOf } from './rows';
import type { Row } from './rows';
import { applyChange } from './tournament';
import type { Change, Tournament } from './tournament';

type Id = { id: string };
type Since = Id & { version: number };

const readRow = statement((sql, { id }: Id) =>
  sql.selectFrom('tournaments').selectAll().where('id', '=', id),
);
const readPlayers = statement((sql, { id, version }: Since) =>
  sql
    .selectFrom('tournament_players')
    .leftJoin('users', 'users.id', 'player_id')
    .selectAll('tournament_players')
    .select(NAME_COLUMNS)
    .where('tournament_id', '=', id)
    .where('version', '>', version),
);
const readGames = statement(
  (sql, { id, version, number, limit }: Since & { number: number; limit: number }) =>
    sql
      .selectFrom('tournament_games')
      .selectAll()
      .where('tournament_id', '=', id)
      .where(raw<boolean>`(version, number) > (${version}, ${number})`)
      .orderBy('version')
      .orderBy('number')
      .limit(limit),
);
const claimVersion = statement((sql, { id, version, next }: Since & { next: number }) =>
  sql
    .updateTable('tournaments')
    .set({ version: next })
    .where('id', '=', id)
    .where('version', '=', version)
    .returning('id'),
);
const putPlayer = statement((sql, row: Tables['tournament_players']) =>
  sql
    .insertInto('tournament_players')
    .values(row)
    .onConflict((conflict) => conflict.columns(['tournament_id', 'player_id']).doUpdateSet(row)),
);
/** This update leaves a row alone if it has changed again since this version. */
const putNumber = statement(
  (sql, { id, version, userId, namesake }: Since & { userId: string; namesake: number | null }) =>
    sql
      .updateTable('tournament_players')
      .set({ namesake })
      .where('tournament_id', '=', id)
      .where('player_id', '=', userId)
      .where('version', '<=', version),
);
const putGame = statement((sql, row: Tables['tournament_games']) =>
  sql
    .insertInto('tournament_games')
    .values(row)
    .onConflict((conflict) =>
      conflict
        .columns(['tournament_id', 'number'])
        .doUpdateSet({ match_id: row.match_id, ending: row.ending, version: row.version }),
    ),
);

class OutdatedCopy extends Error {}

/**
 * A change is worked out from a copy, and stored only if the tournament is still at that version. So no
 * transaction waits for a pairing, and of two servers that pair the same round, one's work is thrown away.
 */
export class TournamentStore {
  private readonly cache = new Map<string, Tournament>();
  private readonly recentlyRead = new Set<string>();
  private readonly loads = new Map<string, Promise<Tournament>>();
  private readonly queuedWork = new Map<string, Promise<unknown>>();

  constructor(private readonly core: Core) {}

  async read(id: string): Promise<Tournament | null> {
    const [row] = isRoomId(id) ? await this.core.db.run(readRow, { id }) : [];
    if (!row) return null;
    this.recentlyRead.add(id);
    const cached = this.cache.get(id);
    return cached && cached.version >= row.version ? cached : this.loadOnce(row);
  }

  change(
    id: string,
    decide: (tournament: Tournament) => Change | null | Promise<Change | null>,
  ): Promise<Tournament> {
    return this.attempt(id, async (before) => {
      const change = await decide(before);
      return change ? this.core.db.transaction((tx) => this.save(tx, before, () => change)) : before;
    });
  }

  /**
   * Runs work that may call `save`. It waits for this server's other work on the tournament, and runs again
   * if its copy turns out to be outdated.
   */
  attempt<T>(id: string, work: (tournament: Tournament) => Promise<T>): Promise<T> {
    const untilStored = async (): Promise<T> => {
      for (;;) {
        const tournament = await this.read(id);
        if (!tournament) throw new HttpError('TOURNAMENT_NOT_FOUND');
        try {
          return await work(tournament);
        } catch (error) {
          if (!(error instanceof OutdatedCopy)) throw error;
        }
      }
    };
    const turn = (this.queuedWork.get(id) ?? Promise.resolve()).then(untilStored, untilStored);
    this.queuedWork.set(id, turn);
    return turn.finally(() => {
      if (this.queuedWork.get(id) === turn) this.queuedWork.delete(id);
    });
  }

  /** To keep the order of locks, lock any users before calling this, and any matches inside `decide`. */
  async save(
    tx: Transaction,
    before: Tournament,
    decide: () => Change | Promise<Change>,
  ): Promise<Tournament> {
    const { id, version } = before;
    if ((await tx.run(claimVersion, { id, version, next: version + 1 })).length === 0)
      throw new OutdatedCopy();
    const change = await decide();
    const after = applyChange({ ...before, version: version + 1 }, change);
    for (const entrant of change.entrants ?? []) tx.send(putPlayer, entrantRow(after, entrant));
    for (const game of change.games ?? []) tx.send(putGame, gameRow(after, game));
    if (Object.keys(change).some((part) => part !== 'games'))
      await tx.sql.updateTable('tournaments').set(progressOf(after)).where('id', '=', id).execute();
    if (before.status === 'waiting' && after.status === 'running')
      for (const feature of this.core.features)
        feature.onTournamentStarted?.(tx, id, [...after.entrants.keys()]);
    tx.afterCommit(() => this.remember(after));
    return after;
  }

  /** Drops the cached tournaments that nobody has read since the last call. */
  forgetIdle(): void {
    for (const id of this.cache.keys()) if (!this.recentlyRead.has(id)) this.cache.delete(id);
    this.recentlyRead.clear();
  }

  private loadOnce(row: Row): Promise<Tournament> {
    const key = `${row.id} ${row.version}`;
    const load = this.loads.get(key) ?? this.load(row).finally(() => this.loads.delete(key));
    this.loads.set(key, load);
    return load;
  }

  /**
   * Reads only the players and games that changed since the cached version. Some may be newer than `row`, and
   * those are read again next time.
   */
  private async load(row: Row): Promise<Tournament> {
    const { db } = this.core;
    const { id } = row;
    const { entrants = new Map(), games = [], version = 0 } = this.cache.get(id) ?? {};
    const changed = new Map<number, Tables['tournament_games']>();
    const pages = inPages<Tables['tournament_games']>((after, limit) =>
      db.run(readGames, { id, version: after?.version ?? version + 1, number: after?.number ?? -1, limit }),
    );
    for await (const page of pages) for (const game of page) changed.set(game.number, game);
    // Players are read after the games, so that no game names a player who is missing.
    const players = await db.run(readPlayers, { id, version });
    const change = { entrants: players.map(entrantFrom), games: [...changed.values()].map(gameFrom) };
    const tournament = applyChange({ ...fromRow(row), entrants, games }, change);
    const numbered = numberRenamed(tournament);
    await this.storeNumbers(tournament, numbered.entrants ?? []);
    return this.remember(applyChange(tournament, numbered));
  }

  /**
   * Stores namesakes' numbers, because matches and other servers read them from the rows. If the write fails,
   * the next load works them out again.
   */
  private async storeNumbers(
    { id, version }: Tournament,
    entrants: NonNullable<Change['entrants']>,
  ): Promise<void> {
    if (entrants.length === 0) return;
    const storing = this.core.db.transaction((tx) => {
      for (const { id: userId, namesake } of entrants) tx.send(putNumber, { id, version, userId, namesake });
      return Promise.resolve();
    });
    await storing.catch((err: unknown) => this.core.log.debug({ err }, 'Namesakes could not be numbered'));
  }

  private remember(tournament: Tournament): Tournament {
    if (tournament.version > (this.cache.get(tournament.id)?.version ?? 0))
      this.cache.set(tournament.id, tournament);
    return tournament;
  }
}

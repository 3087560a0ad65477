import { LRUCache } from 'lru-cache';
import { games } from '../../games';
import type { Mover } from '../../games/game';
import { isRoomId } from '../../protocol/codes';
import { MINUTE } from '../../protocol/constants';
import type { Core } from '../platform/core';
import type { Runner, Transaction } from '../storage/database';
import { Refusal } from '../platform/errors';
import { playMove } from './changes';
import { pauseLeft } from './clocks';
import { dueAt, expire } from './deadlines';
import { namedAsEntered } from './in-tournament';
import type { FinishedMatch, Match } from './match';
import { isFriendly } from './over-days';
import { insertMatch, lockVersion, readMatch, updateMatch } from './queries';
import { fromRow, knownOf, progressOf, replayInSlices } from './rows';
import type { Known } from './rows';

const CACHE_LIFE = 10 * MINUTE;
/** The end of a finished game with this many moves is kept in memory, since replaying it at each reading would hold others up. */
const SLOW_TO_REPLAY = 100;
/** This many of those are kept, at a few kilobytes each. */
const LONG_GAMES_KEPT = 2000;

type Change = (match: Match) => Match;

/** Stored moves of more characters than this are replayed in slices. */
const LONG_TEXT = 500;

const isAwaitingFriend = (match: Match): boolean =>
  match.timing.awaySince.some((since) => since !== null) && isFriendly(match);

/** Makes every server's copy of a user's open matches stale, so that their next state has the user's new name. */
export async function rereadMatchesOf({ sql }: Transaction, userId: string): Promise<void> {
  await sql
    .updateTable('matches')
    .set((row) => ({ version: row('version', '+', 1) }))
    .where('id', 'in', sql.selectFrom('seats').select('match_id').where('user_id', '=', userId))
    .execute();
}

export interface StoreHooks {
  /** Runs inside the transaction that ends a match, and returns the match with its awards. */
  finish(tx: Transaction, match: FinishedMatch): Promise<Match>;
  /** Runs inside the transaction of every change but a live move that everyone is there to see. */
  saved(tx: Transaction, before: Match | null, after: Match): Promise<void>;
  /** Runs after the commit of every change. */
  publish(before: Match | null, after: Match): void;
}

/**
 * Every change to a match is stored here, and published only once it is committed.
 * The cache only saves reading: a write from a stale copy fails on its version, and a move that the copy refuses is tried again on a fresh one.
 */
export class MatchStore {
  private readonly cache = new Map<string, Match>();
  private readonly longGames = new LRUCache<string, Known>({ max: LONG_GAMES_KEPT });

  constructor(
    private readonly core: Core,
    private readonly hooks: StoreHooks,
  ) {}

  /** Returns this server's copy of the match, if it has one. The copy may be stale. */
  cached(id: string): Match | undefined {
    return this.cache.get(id);
  }

  async read(id: string): Promise<Match | null> {
    const match = isRoomId(id) ? await this.load(this.core.db, id) : null;
    return match && this.remember(match);
  }

  /** Reads a match that nobody else can change until this transaction ends. */
  async lock(tx: Transaction, id: string): Promise<Match> {
    const [row] = await tx.run(lockVersion, { id });
    const cached = this.cache.get(id);
    const match = row && (cached?.version === row.version ? cached : await this.load(tx, id));
    if (!match) throw new Refusal('room_not_found');
    return match;
  }

  /** Returns false if another match has the same id. */
  async insert(tx: Transaction, match: Match): Promise<boolean> {
    const isInserted = await insertMatch(tx, match, this.core.settings.graceMs);
    if (!isInserted) return false;
    tx.afterCommit(() => this.publish(null, match));
    await this.hooks.saved(tx, null, match);
    return true;
  }

  /** Stores a change to a locked match. Every ending passes through here. */
  async save(tx: Transaction, before: Match, changed: Match): Promise<Match> {
    if (changed === before) return before;
    let after = { ...changed, version: before.version + 1 };
    tx.afterCommit(() => this.publish(before, after));
    if (after.finishedAt !== null && before.finishedAt === null)
      after = await this.hooks.finish(tx, { ...after, finishedAt: after.finishedAt });
    updateMatch(tx, before, after, this.core.settings.graceMs);
    await this.hooks.saved(tx, before, after);
    return after;
  }

  change(id: string, change: Change): Promise<Match> {
    return this.core.db.transaction(async (tx) => {
      const before = await this.lock(tx, id);
      return this.save(tx, before, change(before));
    });
  }

  /** Ends a match whose deadline is no later than `horizon`. A stored deadline can be too early, and is then only corrected. */
  expire(id: string, horizon: number): Promise<Match> {
    const { db, now, settings } = this.core;
    return db.transaction(async (tx) => {
      const match = await this.lock(tx, id);
      const after = await this.save(tx, match, expire(match, settings.graceMs, horizon, now()));
      const deadline = dueAt(match, settings.graceMs, now());
      if (after === match)
        await tx.sql.updateTable('matches').set({ deadline }).where('id', '=', id).execute();
      return after;
    });
  }

  /**
   * Plays a move once the position has been on show for as long as its game asks.
   * The mover is asked for afresh on each try, as a waiting match may swap its seats when it begins.
   */
  async play(
    known: Match,
    moverOf: (match: Match) => Mover,
    move: unknown,
    ply: number | undefined,
    lag = 0,
  ): Promise<Match> {
    const { db, now, wait, relay, settings } = this.core;
    const change: Change = (current) => playMove(current, moverOf(current), move, ply, now(), lag);
    // The move that began a pause may have been made on another server.
    let before = relay && games[known.gameType].pause ? ((await this.read(known.id)) ?? known) : known;
    let after: Match;
    try {
      after = change(before);
    } catch {
      before = (await this.read(known.id)) ?? known;
      after = change(before);
    }
    // The move has been checked before the wait, or one sent just before its turn would skip the pause.
    const pause = pauseLeft(before, now());
    if (pause > 0) {
      await wait(pause);
      after = change(before);
    }
    // A move takes a single write and no lock, unless it ends the game or someone may have to be told of it.
    if (after.status === 'playing' && after.pace === 'live' && !isAwaitingFriend(after)) {
      after.version = before.version + 1;
      if (await db.updateMatch(progressOf(after, settings.graceMs))) {
        this.publish(before, after);
        return after;
      }
    }
    return this.change(known.id, change);
  }

  /** Sends a match to its players and watchers again, after `rereadMatchesOf`. */
  republish(match: Match): void {
    this.publish(match, match);
  }

  forgetIdle(): void {
    const oldest = this.core.now() - CACHE_LIFE;
    for (const [id, match] of this.cache) if (match.timing.turnSince < oldest) this.cache.delete(id);
  }

  private async load(runner: Runner, id: string): Promise<Match | null> {
    const stored = await readMatch(runner, id);
    if (!stored) return null;
    const { row, occupants } = stored;
    const cached = this.cache.get(id);
    const kept = cached ?? this.longGames.get(id);
    const isSlow = !kept && runner === this.core.db && row.moves.length > LONG_TEXT;
    const known = isSlow ? await replayInSlices(row) : kept;
    // Names are read afresh even at the same version, since a finished match is not told of a new one.
    const match =
      cached?.version === row.version ? { ...cached, ...occupants } : fromRow(row, occupants, known);
    const { tournament } = match.terms;
    if (!tournament) return match;
    return { ...match, players: await namedAsEntered(runner, tournament.id, match.players) };
  }

  private remember(match: Match): Match {
    if (match.status === 'finished') {
      this.cache.delete(match.id);
      if (match.moves.length >= SLOW_TO_REPLAY) this.longGames.set(match.id, knownOf(match));
    } else if (match.version >= (this.cache.get(match.id)?.version ?? 0)) {
      this.cache.set(match.id, match);
    }
    return match;
  }

  private publish(before: Match | null, after: Match): void {
    this.hooks.publish(before, this.remember(after));
  }
}

// This file gathers figures for an admin to weigh. Nothing is decided by them automatically.
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { GameType } from '../../games';
import { DEFAULT_GAME } from '../../games/catalog';
import type { Evidence } from '../../protocol/http';
import type { Matches } from '../matches';
import { seatOf } from '../matches';
import type { Core } from '../platform/core';
import type { Sql } from '../storage/database';
import type { Api } from '../platform/http/api';
import { ratingOf } from '../results';
import type { Reviews } from '../learning';
import { sampleOf } from './hard-moves';
import type { ReviewedGame } from './hard-moves';
import { peopleById } from './people';
import { reportedGameOf } from './reports';

const OWN_GAMES = 20;
const PEERS = { count: 10, games: 4, within: 200 };
/** Only this many of a player's latest results are searched. */
const LOOK_BACK = 1000;

const onlineResults = (sql: Sql, userId: string, gameType: GameType) =>
  sql
    .selectFrom(
      sql
        .selectFrom('results')
        .selectAll()
        .where('user_id', '=', userId)
        .orderBy('finished_at', 'desc')
        .limit(LOOK_BACK)
        .as('latest'),
    )
    .select(['user_id', 'match_id', 'opponent_id', 'rating_change'])
    .where('game_type', '=', gameType)
    .where('opponent_id', 'is not', null)
    .where('result', '!=', 'none')
    .orderBy('finished_at', 'desc');

/** Finds the players nearest in rating. Each read goes outward along the index, so none sorts everyone within reach. */
async function peersOf(sql: Sql, userId: string, gameType: GameType, rating: number): Promise<string[]> {
  const near = [];
  for (const provisional of [0, 1]) {
    const others = sql
      .selectFrom('ratings')
      .innerJoin('users', 'users.id', 'user_id')
      .select(['user_id', 'rating'])
      .where('game_type', '=', gameType)
      .where('provisional', '=', provisional)
      .where('user_id', '!=', userId)
      .where('banned_at', 'is', null)
      .limit(PEERS.count);
    near.push(...(await others.where('rating', '>=', rating).orderBy('rating').execute()));
    near.push(...(await others.where('rating', '<', rating).orderBy('rating', 'desc').execute()));
  }
  const gapOf = (peer: { rating: number }): number => Math.abs(peer.rating - rating);
  return near
    .filter((peer) => gapOf(peer) <= PEERS.within)
    .sort((a, b) => gapOf(a) - gapOf(b) || a.user_id.localeCompare(b.user_id))
    .slice(0, PEERS.count)
    .map((peer) => peer.user_id);
}

async function sourcesOfRating(
  sql: Sql,
  results: { opponent_id: string | null; rating_change: number | null }[],
): Promise<Pick<Evidence, 'gained' | 'mostFrom'>> {
  const byOpponent = new Map<string, { gained: number; games: number }>();
  for (const { opponent_id, rating_change } of results) {
    const { gained = 0, games = 0 } = byOpponent.get(opponent_id!) ?? {};
    if (rating_change !== null)
      byOpponent.set(opponent_id!, { gained: gained + Math.max(0, rating_change), games: games + 1 });
  }
  const sources = [...byOpponent].sort(([, a], [, b]) => b.gained - a.gained);
  const gained = sources.reduce((sum, [, each]) => sum + each.gained, 0);
  if (gained === 0) return { gained, mostFrom: null };
  const [id, most] = sources[0]!;
  const person = await peopleById(sql, [id]);
  return { gained, mostFrom: { ...person(id), ...most } };
}

export function evidenceCall(api: Api, { db, now }: Core, { store }: Matches, reviews: Reviews): void {
  api('GET /admin/users/:id/evidence', async ({ identity, params: { id }, query, reply }) => {
    const gameType = query.gameType ?? (await reportedGameOf(db.read, id)) ?? DEFAULT_GAME;
    const { rating } = await ratingOf(db, id, gameType, now());
    const own = await onlineResults(db.read, id, gameType).execute();
    const wanted = own.slice(0, OWN_GAMES);
    for (const peerId of wanted.length > 0 ? await peersOf(db.read, id, gameType, rating) : [])
      wanted.push(...(await onlineResults(db.read, peerId, gameType).limit(PEERS.games).execute()));

    const reviewed: ReviewedGame[] = [];
    for (const { user_id: userId, match_id } of wanted) {
      await nextTurn();
      const match = (await store.read(match_id))!;
      const review = await reviews.of(match, identity.userId);
      if ('progress' in review) {
        void reply.code(202);
        return { progress: { done: reviewed.length, total: wanted.length } };
      }
      const { movers, timing } = match;
      reviewed.push({
        userId,
        seat: seatOf(match, userId),
        movers,
        review: review.moves,
        spent: timing.spent,
      });
    }
    return {
      evidence: {
        rating: Math.round(rating),
        player: sampleOf(reviewed.filter(({ userId }) => userId === id)),
        peers: sampleOf(reviewed.filter(({ userId }) => userId !== id)),
        ...(await sourcesOfRating(db.read, own)),
      },
    };
  });
}

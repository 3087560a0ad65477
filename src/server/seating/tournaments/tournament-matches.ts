// This file turns a tournament's pairings into matches.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { catalog } from '../../../games';
import { TOURNAMENT_TIMES } from '../../../protocol/tournaments';
import { end, isConnected, leave, namedAsEntered, seatOf } from '../../matches';
import type { Match, Matches } from '../../matches';
import type { Core } from '../../platform/core';
import type { Transaction } from '../../storage/database';
import { lockUsers } from '../../people';
import { pauseEntrants, walkover } from './steps';
import type { TournamentStore } from './store';
import { gamesOn, isActive } from './tournament';
import type { Entrant, Game, Tournament } from './tournament';

/** One transaction starts only this many matches, so that no move waits noticeably behind it. */
const MATCHES_PER_BATCH = 3;
/** After this many batches the rest of a large round waits a pass, so that other tournaments get a turn. */
const BATCHES_PER_PASS = 50;

const playersIn = ({ players }: Game): string[] => players.filter((id) => id !== null);
const unseated = (tournament: Tournament): Game[] =>
  tournament.status === 'running' ? gamesOn(tournament).filter(({ matchId }) => matchId === null) : [];

const withTournamentFlag = (match: Match, mark: Partial<Match['terms']['tournament']>): Match =>
  match.status === 'playing'
    ? { ...match, terms: { ...match.terms, tournament: { ...match.terms.tournament!, ...mark } } }
    : match;

export class TournamentMatches {
  constructor(
    private readonly core: Core,
    private readonly matches: Matches,
    private readonly store: TournamentStore,
  ) {}

  async startPaired(tournament: Tournament): Promise<void> {
    for (let batch = 0; batch < BATCHES_PER_PASS && unseated(tournament).length > 0; batch++) {
      tournament = await this.store.attempt(tournament.id, (current) => this.startBatch(current));
      await nextTurn();
    }
  }

  /** A player who has been removed resigns the game that they are in. */
  async resignRemoved(tournament: Tournament): Promise<void> {
    for (const game of gamesOn(tournament)) {
      const removed = playersIn(game).find((id) => tournament.entrants.get(id)?.status === 'removed');
      if (removed && game.matchId)
        await this.matches.store.change(game.matchId, (match) =>
          leave(withTournamentFlag(match, { byRemoval: true }), seatOf(match, removed), this.core.now()),
        );
    }
  }

  /** A game that outlasts its tournament may be played out, but it is marked so that its players are told. */
  async releaseUnfinished({ games }: Tournament): Promise<void> {
    for (const { matchId, ending } of games)
      if (matchId && ending?.result === 'void')
        await this.matches.store.change(matchId, (match) => withTournamentFlag(match, { isOver: true }));
  }

  private async startBatch(tournament: Tournament): Promise<Tournament> {
    const { db, bots } = this.core;
    const { gameType, options } = tournament.plan;
    const games = unseated(tournament).slice(0, MATCHES_PER_BATCH);
    if (games.length === 0) return tournament;
    const starts = await Promise.all(
      games.map(
        async () => catalog[gameType].isDealtByBot && bots.deal(gameType, options!, { owner: tournament.id }),
      ),
    );
    return db.transaction((tx) => {
      lockUsers(tx, ...games.flatMap(playersIn));
      return this.store.save(tx, tournament, async () => {
        const seatedGames: Game[] = [];
        const paused: Entrant[] = [];
        for (const [at, game] of games.entries()) {
          const { seated, busy } = await this.seat(tx, tournament, game, starts[at]);
          seatedGames.push(seated);
          paused.push(...pauseEntrants(tournament, busy, 'busy'));
        }
        // A change that has only games spares the store a write of the tournament's own row.
        return paused.length > 0 ? { games: seatedGames, entrants: paused } : { games: seatedGames };
      });
    });
  }

  private async seat(
    tx: Transaction,
    tournament: Tournament,
    game: Game,
    start: unknown,
  ): Promise<{ seated: Game; busy: string[] }> {
    const { seats, store, starter } = this.matches;
    const now = this.core.now();
    const ids = playersIn(game);
    const held = await Promise.all(ids.map((id) => seats.hold(tx, id)));
    const busy = ids.filter((_, seat) => {
      const { match } = held[seat]!;
      return match?.status === 'playing' && !match.terms.tournament?.isOver;
    });
    const ending = walkover(game, (id) => isActive(tournament.entrants.get(id)!) && !busy.includes(id), now);
    if (ending) return { seated: { ...game, ending }, busy };

    // Both players may be in one match that has outlasted an earlier tournament, and it must end only once.
    const openRooms = new Map(held.map(({ match }) => [match?.id, match]));
    for (const room of openRooms.values()) {
      if (!room) continue;
      const reason = room.status === 'waiting' ? 'cancelled' : 'abandoned';
      await store.save(tx, room, end(room, null, reason, now));
    }
    const [first, second] = await Promise.all(
      ids.map(async (id) => ((await isConnected(tx, id)) ? null : now)),
    );
    const { gameType, options, clock } = tournament.plan;
    const match = await starter.startMatch(tx, {
      gameType,
      source: 'tournament',
      players: await namedAsEntered(tx, tournament.id, [held[0]!.player!, held[1]!.player!]),
      awaySince: [first!, second!],
      start,
      terms: {
        rated: false,
        timeControl: { firstMove: TOURNAMENT_TIMES.firstMove, clock },
        options,
        tournament: { id: tournament.id, round: game.round },
      },
    });
    return { seated: { ...game, matchId: match.id }, busy };
  }
}

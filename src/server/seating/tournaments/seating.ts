// Turns a tournament's pairings into matches.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { catalog } from '../../../games';
import { TOURNAMENT_TIMES } from '../../../protocol/tournaments';
import { end, isConnected, leave, namedAsEntered, seatOf } from '../../matches';
import type { Match, Matches } from '../../matches';
import type { Core } from '../../platform/core';
import type { Transaction } from '../../storage/database';
import { lockUsers } from '../../people';
import { pausing, walkover } from './steps';
import type { TournamentStore } from './store';
import { gamesOn, isActive } from './tournament';
import type { Change, Game, Tournament } from './tournament';

/** Few enough that no move waits noticeably behind one transaction. */
const AT_ONCE = 3;
/** The rest of a large round waits for the next pass, so that other tournaments get theirs. */
const BATCHES = 50;

const playersIn = ({ players }: Game): string[] => players.filter((id) => id !== null);
const unseated = (tournament: Tournament): Game[] =>
  tournament.status === 'running' ? gamesOn(tournament).filter(({ matchId }) => matchId === null) : [];

const marked = (match: Match, mark: Partial<Match['terms']['tournament']>): Match =>
  match.status === 'playing'
    ? { ...match, terms: { ...match.terms, tournament: { ...match.terms.tournament!, ...mark } } }
    : match;

export class Seating {
  constructor(
    private readonly core: Core,
    private readonly matches: Matches,
    private readonly store: TournamentStore,
  ) {}

  async seatPaired(tournament: Tournament): Promise<void> {
    for (let batch = 0; batch < BATCHES && unseated(tournament).length > 0; batch++) {
      tournament = await this.store.attempt(tournament.id, (current) => this.seatSome(current));
      await nextTurn();
    }
  }

  /** A player who has been removed resigns the game that they are in. */
  async unseatRemoved(tournament: Tournament): Promise<void> {
    for (const game of gamesOn(tournament)) {
      const removed = playersIn(game).find((id) => tournament.entrants.get(id)?.status === 'removed');
      if (removed && game.matchId)
        await this.matches.store.change(game.matchId, (match) =>
          leave(marked(match, { byRemoval: true }), seatOf(match, removed), this.core.now()),
        );
    }
  }

  /** Games that outlast their tournament may be played out, but their players are told. */
  async releaseUnfinished({ games }: Tournament): Promise<void> {
    for (const { matchId, ending } of games)
      if (matchId && ending?.result === 'void')
        await this.matches.store.change(matchId, (match) => marked(match, { isOver: true }));
  }

  private async seatSome(tournament: Tournament): Promise<Tournament> {
    const { db, bots } = this.core;
    const { gameType, options } = tournament.plan;
    const games = unseated(tournament).slice(0, AT_ONCE);
    if (games.length === 0) return tournament;
    const starts = await Promise.all(
      games.map(
        async () => catalog[gameType].isDealtByBot && bots.deal(gameType, options!, { owner: tournament.id }),
      ),
    );
    return db.transaction((tx) => {
      lockUsers(tx, ...games.flatMap(playersIn));
      return this.store.save(tx, tournament, async () => {
        const change: Required<Pick<Change, 'games'>> & Change = { games: [] };
        for (const [at, game] of games.entries()) {
          const { seated, busy } = await this.seat(tx, tournament, game, starts[at]);
          change.games.push(seated);
          if (busy.length > 0) (change.entrants ??= []).push(...pausing(tournament, busy, 'busy'));
        }
        return change;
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

    // The two may both be in one game that has outlasted an earlier tournament.
    for (const room of new Map(held.map(({ match }) => [match?.id, match])).values())
      if (room)
        await store.save(
          tx,
          room,
          end(room, null, room.status === 'waiting' ? 'cancelled' : 'abandoned', now),
        );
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

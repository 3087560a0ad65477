import { games } from '../../../games';
import type { GameType } from '../../../games';
import { CHANCE, firstSeats, levelsOf, moverOnShow, tableSizeOf } from '../../../games/game';
import type { Level, Opponent, Options, Seat } from '../../../games/game';
import { findLegalMove, replay } from '../../../games/moves';
import { ladderOf, opponentAt } from '../../../games/opponents';
import { DAY } from '../../../protocol/constants';
import type { Retry } from '../../../protocol/room';
import type { Match, Matches, Player, Slot } from '../../matches';
import {
  NEW_MATCHES,
  end,
  isOnline,
  isServersTurn,
  refuseIfInPlay,
  seatOf,
  soloOpponentOf,
} from '../../matches';
import type { Core } from '../../platform/core';
import type { Transaction } from '../../storage/database';
import { Refusal } from '../../platform/errors';
import type { Limit } from '../../platform/throttle';

/** The limit is far more than anyone plays. It exists because each match leaves a row of up to 3 kB. */
const GAMES_A_DAY: Limit = { name: 'computer-game', max: 5000, windowMs: DAY };

interface ComputerGameRequest {
  gameType: GameType;
  options?: Options;
  opponent: Opponent;
  /** The seat that the human takes. */
  seat: Seat;
  /** A start position chosen by the player. It makes the match unscored practice. */
  from?: unknown;
  retryOf?: Retry;
}

/** Returns who plays for a client that names only a level. A level that the game lacks is refused. */
export function opponentForLevel(gameType: GameType, level: Level | undefined): Opponent {
  if (!level || !levelsOf(games[gameType]).includes(level)) throw new Refusal('invalid_payload');
  return opponentAt(games[gameType], level);
}

const slotFor = (gameType: GameType, isRetry = false): Slot =>
  `${isRetry ? 'retry' : 'computer'}:${gameType}`;

/**
 * Runs matches in which the computer has every seat but one. They are stored like any other match, so a
 * reload resumes them.
 */
export class ComputerGames {
  constructor(
    private readonly core: Core,
    private readonly matches: Matches,
  ) {}

  latest(userId: string, gameType: GameType, isRetry = false): Promise<Match | null> {
    return this.matches.seats.match(userId, slotFor(gameType, isRetry));
  }

  /** A player could copy the computer's moves into their online game, so it is off limits until that ends. */
  async refuseIfPlayingOnline(userId: string): Promise<void> {
    const online = await this.matches.seats.match(userId);
    if (online?.status === 'playing') throw new Refusal('already_in_game');
  }

  /**
   * Call this before giving any help from the engines, because the player could copy it into their open match
   * of that game. The open match then scores nothing. With `unlessScoring` the help is refused instead, so
   * that the page can ask the player first.
   */
  async noteHelp(userId: string, gameType: GameType, unlessScoring = false): Promise<void> {
    // Where every start is dealt at random, an analysis of the start helps before any move is made.
    const { startVaries, review } = games[gameType];
    const canScore = (match: Match): boolean =>
      match.source === 'computer' &&
      match.status === 'playing' &&
      (match.timing.hasMoved[seatOf(match, userId)]! || Boolean(startVaries && review)) &&
      !match.terms.assisted;
    const open = await this.latest(userId, gameType);
    if (!open || !canScore(open)) return;
    if (unlessScoring) throw new Refusal('scored_game_open');
    await this.matches.store.change(open.id, (match) =>
      canScore(match) ? { ...match, terms: { ...match.terms, assisted: true } } : match,
    );
  }

  /**
   * Marks a match as assisted for a hint or a take-back, so that it scores nothing from then on. A take-back
   * passes its own `change`, which is stored with the mark.
   */
  async giveHelp(
    userId: string,
    known: Match,
    unlessScoring = false,
    change = (match: Match) => match,
  ): Promise<Match> {
    const helped = (match: Match): Match => {
      if (isOnline(match) || !games[match.gameType].review) throw new Refusal('invalid_move');
      if (match.status === 'finished') throw new Refusal('room_finished');
      if (isServersTurn(match)) throw new Refusal('not_your_turn');
      const changed = change(match);
      if (match.source === 'practice' || match.terms.assisted) return changed;
      if (unlessScoring) throw new Refusal('scored_game_open');
      return { ...changed, terms: { ...changed.terms, assisted: true } };
    };
    // This dry run throws any refusal first, so that a refused request costs no other match its points.
    helped(known);
    await this.refuseIfPlayingOnline(userId);
    if (known.source === 'practice') await this.noteHelp(userId, known.gameType, unlessScoring);
    return this.matches.store.change(known.id, helped);
  }

  /** Starts a match, and abandons the one that the player had open in the same slot. */
  async start(
    userId: string,
    { gameType, options, opponent, seat, from, retryOf }: ComputerGameRequest,
  ): Promise<Match> {
    const { db, throttle } = this.core;
    const level = games[gameType].ladder[opponent];
    if (!level) throw new Refusal('invalid_payload');
    await throttle.take([NEW_MATCHES, userId], [GAMES_A_DAY, userId]);
    const seats = firstSeats(tableSizeOf(games[gameType], options));
    const begin = async (tx: Transaction, start: unknown): Promise<Match> => {
      const player = await this.abandon(tx, userId, gameType, retryOf !== undefined);
      return this.matches.starter.startMatch(tx, {
        gameType,
        source: from ? 'practice' : 'computer',
        terms: { rated: false, timeControl: null, options, favoured: seat, retryOf, opponent },
        start,
        players: seats.map((each) => (each === seat ? player : null)),
        bots: seats.map((each) => (each === seat ? null : level)),
      });
    };
    if (from) return db.transaction((tx) => begin(tx, from));
    return this.matches.dealer.withDeal({ gameType, options }, userId, (start) =>
      db.transaction((tx) => begin(tx, start)),
    );
  }

  /**
   * Starts practice from some point of a finished match, with the player taking the side to move. The
   * opponent is that match's, or the strongest if the match was between people. A roll that was due there
   * comes as it did, and later ones are new.
   */
  async retry(userId: string, original: Match, ply: number, unlessScoring?: boolean): Promise<Match> {
    const { id, gameType, start, moves, movers, status, terms } = original;
    const game = games[gameType];
    if (status !== 'finished' || !game.review || ply < 0 || ply > moves.length)
      throw new Refusal('invalid_payload');
    const from = replay(game, start, moves.slice(0, movers[ply] === CHANCE ? ply + 1 : ply));
    if (game.outcome(from)) throw new Refusal('room_finished');
    const seat = moverOnShow(game, from);
    if (seat === CHANCE) throw new Refusal('invalid_payload');
    await this.noteHelp(userId, gameType, unlessScoring);
    const retryOf = { roomId: id, ply };
    const opponent = soloOpponentOf(original) ?? ladderOf(game).at(-1)!.id;
    return this.start(userId, { gameType, options: terms.options, opponent, seat, from, retryOf });
  }

  /** Ends the player's match in this slot if it is still being played, and returns the player. */
  async abandon(tx: Transaction, userId: string, gameType: GameType, isRetry = false): Promise<Player> {
    const { player, match } = await this.matches.seats.hold(tx, userId, slotFor(gameType, isRetry));
    if (!player) throw new Refusal('unauthorized');
    if (match?.status === 'playing') await this.matches.store.save(tx, match, this.abandoned(match, userId));
    return player;
  }

  /** Ends this match with no result, as a browser asks once it has carried the match on offline. */
  async abandonIfOpen(userId: string, known: Match): Promise<void> {
    if (isOnline(known)) throw new Refusal('invalid_move');
    await this.matches.store.change(known.id, (match) =>
      match.status === 'playing' ? this.abandoned(match, userId) : match,
    );
  }

  private abandoned(match: Match, userId: string): Match {
    const reason = match.timing.hasMoved[seatOf(match, userId)] ? 'abandoned' : 'cancelled';
    return end(match, null, reason, this.core.now());
  }

  /** A retry shows best play, so each move in one counts as help. */
  async beforeMove(userId: string, match: Match, wanted: unknown, unlessScoring?: boolean): Promise<void> {
    await this.refuseIfPlayingOnline(userId);
    const { gameType, position } = match;
    const game = games[gameType];
    const move = findLegalMove(game, position, wanted);
    // Openings repeat, so an ordinary game is stopped only where the computer's reply would be the player's own move.
    if (move !== undefined)
      await refuseIfInPlay(this.core.db, { userId, gameType, onlyOwnTurns: true }, game.play(position, move));
    if (match.terms.retryOf) await this.noteHelp(userId, match.gameType, unlessScoring);
  }

  playHuman(match: Match, userId: string, move: unknown, ply: number | undefined): Promise<Match> {
    return this.matches.store.play(match, (current) => seatOf(current, userId), move, ply);
  }

  /** Waits for the computer's answer to the match as it stands. */
  reply(match: Match): Promise<Match> {
    return this.matches.serverMoves.play(match);
  }
}

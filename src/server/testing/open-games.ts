// These helpers fill a database with games over days. Each is played by the rules, and stored as the server stores it.
import { games } from '../../games';
import type { GameType } from '../../games';
import type { MakeBot } from '../../games/bot';
import { GAME_TYPES } from '../../games/catalog';
import { duel, startOf } from '../../games/duel';
import { canTakeDays } from '../../games/game';
import type { Random } from '../../games/game';
import { pick, seededRandom } from '../../games/random';
import { DAY, LIFETIMES, LIMITS, ROOM_CODE_LENGTH, ROOM_ID_LENGTH } from '../../protocol/constants';
import { playMove } from '../matches/changes';
import { beginTurn } from '../matches/clocks';
import { expire } from '../matches/deadlines';
import { moverIn, peopleIn, turnAt } from '../matches/match';
import type { Match } from '../matches/match';
import { termsOverDays } from '../matches/over-days';
import { playerRowOf, toRow } from '../matches/rows';
import { newId, newRoomId } from '../platform/ids';
import { filesOf } from '../platform/workers/game-files';
import type { Database, Sql } from '../storage/database';

/** In a game with no chance, every stage is one at which it can wait for a player. */
const TYPES = GAME_TYPES.filter((type) => canTakeDays(games[type]) && !games[type].chanceMove);
const SCRIPTS_OF_EACH = 4;
const LONGEST = 240;
const LONG = 160;
const ROWS_AT_ONCE = 500;
/** No game over days has a grace. */
const GRACE = 0;

export function unplayed(gameType: GameType, start: unknown): Match {
  const none = [null, null];
  return {
    ...{ id: '', gameType, source: 'private', pace: 'days', status: 'playing', version: 1 },
    ...{ players: none, bots: none, teams: [0, 1], terms: { rated: false, ...termsOverDays(1) } },
    ...{ start, position: start, moves: [], movers: [], turn: turnAt(gameType, start) },
    timing: { clock: null, turnMs: null, turnSince: 0, awaySince: none, hasMoved: [false, false] },
    ...{ places: null, reason: null, awards: none, createdAt: 0, finishedAt: null },
  };
}

/** Plays a game, and returns the match as it stood before each move. Moves are random wherever the rules can list them. */
async function stagesOf(gameType: GameType, random: Random): Promise<Match[]> {
  const game = games[gameType];
  const module = (await import(`../../games/${gameType}/bot.ts`)) as { default: MakeBot };
  const bot = module.default(filesOf(gameType));
  const script = game.isDealtByBot ? duel(game, bot, ['cat', 'cat'], random) : null;
  const stages: Match[] = [];
  let match = unplayed(gameType, script?.start ?? startOf(game, bot, random));
  while (match.status === 'playing' && stages.length < LONGEST) {
    const move = script?.moves[stages.length] ?? pick(game.legalMoves(match.position), random);
    stages.push(match);
    const playedAt = match.timing.turnSince + Math.round(random() * DAY);
    match = playMove(match, moverIn(match), move, undefined, playedAt);
  }
  return stages;
}

function inPieces<T>(items: T[]): T[][] {
  const count = Math.ceil(items.length / ROWS_AT_ONCE);
  return Array.from({ length: count }, (_, at) => items.slice(at * ROWS_AT_ONCE, (at + 1) * ROWS_AT_ONCE));
}

async function store(sql: Sql, matches: Match[]): Promise<void> {
  const seats = matches.flatMap((match) => peopleIn(match).map((person) => ({ match, ...person })));
  await sql
    .insertInto('matches')
    .values(matches.map((match) => toRow(match, GRACE)))
    .execute();
  await sql
    .insertInto('match_players')
    .values(seats.map(({ match, seat }) => playerRowOf(match, seat)!))
    .execute();
  await sql
    .insertInto('seats')
    .values(seats.map(({ match: { id }, userId }) => ({ user_id: userId, slot: `days:${id}`, match_id: id })))
    .execute();
}

/** A third are guests, and one more in each hundred is suspended. It returns the ids of those who may play. */
export async function seedPlayers(db: Database, count: number, now: number): Promise<string[]> {
  const users = Array.from({ length: Math.round(count * 1.01) }, (_, at) => ({
    id: newId(),
    ...(at % 3 === 0
      ? { status: 'guest' as const, active_at: now - (at % 14) * DAY }
      : { status: 'member' as const, confirmed_at: now - 20 * DAY }),
    first_name: 'Player',
    last_name: String(at),
    friend_code: newId(),
    language: 'en' as const,
    created_at: now - 20 * DAY,
    banned_at: at < count ? null : now,
  }));
  for (const piece of inPieces(users))
    await db.transaction(({ sql }) => sql.insertInto('users').values(piece).execute());
  return users.slice(0, count).map(({ id }) => id);
}

interface Plan {
  count: number;
  /** These are the ids that `seedPlayers` returned. */
  players: string[];
  /** This member gets as many games and searches as anyone may have. Half of their games are long ones of chess. */
  busiest: string;
  now: number;
}

/** Half of the games are public. One in twenty is an invite that waits, and one in five hundred is a search. */
export async function seedOpenGames(db: Database, { count, players, busiest, now }: Plan): Promise<void> {
  const random = seededRandom(23);
  const scripts: Match[][] = [];
  for (const type of TYPES)
    for (let made = 0; made < SCRIPTS_OF_EACH; made++) scripts.push(await stagesOf(type, random));
  const longGames = scripts.flatMap((stages) => stages.slice(LONG));
  const members = players.filter((_, at) => at % 3 !== 0);
  const ids = new Set<string>();

  function named(stage: Match, source: Match['source'], userIds: (string | null)[]): Match {
    const id = newRoomId(source === 'private' ? ROOM_CODE_LENGTH : ROOM_ID_LENGTH);
    if (ids.has(id)) return named(stage, source, userIds);
    ids.add(id);
    const rated = source === 'random';
    const ratings = userIds.map((userId) => (userId ? { rating: 1500, provisional: true } : null));
    return {
      ...stage,
      ...{ id, source, version: stage.moves.length + 1, createdAt: now - 20 * DAY },
      players: userIds.map((userId) => (userId ? { id: userId, name: '', avatar: 'fox' } : null)),
      terms: { rated, ...termsOverDays(pick([1, 3, 7] as const, random)), ...(rated && { ratings }) },
    };
  }

  /** The turn is at any point of its time, so reminders and deadlines keep falling due. Some friends are overdue. */
  function running(stage: Match, first?: string): Match {
    const source = pick(['private', 'random'] as const, random);
    const pool = source === 'random' ? members : players;
    const at = Math.floor(random() * pool.length);
    const userIds = [first ?? pool[at]!, pool[(at + 1 + (ids.size % (pool.length - 1))) % pool.length]!];
    const match = named(stage, source, random() < 0.5 ? userIds : userIds.reverse());
    const used = random() * (first ? 0.7 : source === 'private' ? 1.2 : 1);
    return expire(beginTurn(match, now - Math.floor(used * match.terms.daysPerMove! * DAY)), GRACE, now, now);
  }

  function waiting(source: Match['source'], host: string): Match {
    const match = named(pick(scripts, random)[0]!, source, [host, null]);
    const turnMs = LIFETIMES.waitingRoomOverDays;
    const turnSince = now - Math.floor(random() * (host === busiest ? DAY : turnMs));
    const hostRating = source === 'random' ? { rating: 1500, deviation: 350, starts: 0 } : undefined;
    const [terms, timing] = [
      { ...match.terms, hostRating },
      { ...match.timing, turnMs, turnSince },
    ];
    return { ...match, status: 'waiting', terms, timing, createdAt: turnSince };
  }

  const anyStage = (): Match => pick(pick(scripts, random), random);
  const { gamesOverDays, searchesOverDays } = LIMITS;
  function matchAt(at: number): Match {
    // The busiest player's rows are spread through the table, as they would be after months of play.
    const spacing = Math.floor(count / (gamesOverDays + searchesOverDays));
    const own = at % spacing === 0 ? at / spacing : Infinity;
    if (own < gamesOverDays) return running(own % 2 ? anyStage() : pick(longGames, random), busiest);
    if (own < gamesOverDays + searchesOverDays) return waiting('random', busiest);
    if (at % 500 === 1) return waiting('random', pick(members, random));
    return at % 20 === 2 ? waiting('private', pick(players, random)) : running(anyStage());
  }
  for (const piece of inPieces([...Array(count).keys()])) {
    const matches = piece.map(matchAt);
    await db.transaction(({ sql }) => store(sql, matches));
  }
}

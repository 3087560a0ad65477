// This gives a site its past. Games are played by the rules, and stored as the server stores them.
import { hashSync } from '@node-rs/argon2';
import { sql as raw } from 'kysely';
import { games } from '../../src/games';
import type { GameType } from '../../src/games';
import { duel } from '../../src/games/duel';
import { usualStart } from '../../src/games/moves';
import { seededRandom } from '../../src/games/random';
import { MINUTE, ROOM_ID_LENGTH } from '../../src/protocol/constants';
import { end, playMove } from '../../src/server/matches/changes';
import { moverIn, peopleIn, resultFor } from '../../src/server/matches/match';
import type { Match } from '../../src/server/matches/match';
import { playerRowOf, toRow } from '../../src/server/matches/rows';
import { newRoomId } from '../../src/server/platform/ids';
import { readSettings } from '../../src/server/platform/settings';
import { botFor } from '../../src/server/platform/workers/bot-for';
import type { Sql } from '../../src/server/storage/database';
import { openDatabase } from '../../src/server/storage/open';
import { PASSWORD } from '../../src/server/testing/client';
import { unplayed } from '../../src/server/testing/open-games';
import { seedAccounts } from '../accounts';
import { ADMIN, CHEAT, CROWD, FRIEND, HERO, idOf, longChessGame } from './inputs';
import type { Sizes } from './inputs';

/** The second player resigns if these moves leave anything to play. */
function played(gameType: GameType, { start, moves }: { start: unknown; moves: readonly unknown[] }): Match {
  const play = (match: Match, move: unknown): Match => playMove(match, moverIn(match), move, undefined, 0);
  return { ...end(moves.reduce(play, unplayed(gameType, start)), [1, 2], 'resign', 0), pace: 'live' };
}

function betweenBots(gameType: GameType): Match {
  // Only the first variant of tawla can be written as a file.
  const game = { ...games[gameType], options: undefined };
  return played(gameType, duel(game, botFor(gameType), ['cat', 'cat'], seededRandom(3)));
}

/** The first player wins. With no second one, the game is against the computer. */
async function store(sql: Sql, game: Match, members: number[], finishedAt: number): Promise<string> {
  const rated = members.length === 2;
  const match: Match = {
    ...game,
    ...{
      id: newRoomId(ROOM_ID_LENGTH),
      source: rated ? 'random' : 'computer',
      createdAt: finishedAt,
      finishedAt,
    },
    players: [members[0], members[1]].map((each) =>
      each === undefined ? null : { id: idOf(each), name: '', avatar: 'fox' },
    ),
    bots: [null, rated ? null : 'easy'],
    terms: { rated, timeControl: null },
  };
  await sql.insertInto('matches').values(toRow(match, 0)).execute();
  await sql
    .insertInto('match_players')
    .values([0, 1].map((seat) => playerRowOf(match, seat)!))
    .execute();
  const results = peopleIn(match).map(({ seat, userId }) => ({
    ...{ match_id: match.id, user_id: userId, opponent_id: match.players[1 - seat]?.id },
    ...{ game_type: match.gameType, kind: match.source, result: resultFor(match, seat) },
    ...{ points: seat === 0 ? 3 : 0, finished_at: finishedAt },
    ...(rated && { rating: 1500, rating_change: seat === 0 ? 8 : -8 }),
  }));
  await sql.insertInto('results').values(results).execute();
  return match.id;
}

export interface Seeded {
  tokens: string[];
  /** These are the ids of the hero's finished games. */
  finished: Record<'chess' | 'connect4' | 'backgammon', string>;
}

export async function seed(env: Record<string, string>, sizes: Sizes): Promise<Seeded> {
  const tokens = await seedAccounts(env, sizes.members);
  const db = await openDatabase(readSettings(env), 'exclusive');
  const [now, connect4] = [Date.now(), betweenBots('connect4')];
  const finished = await db.transaction(async ({ sql }) => {
    const withParts = [HERO, FRIEND, ADMIN, CHEAT].map(idOf);
    await sql
      .updateTable('credentials')
      .set({ password_hash: hashSync(PASSWORD) })
      .where('user_id', 'in', withParts)
      .execute();
    await sql.updateTable('users').set({ is_admin: 1 }).where('id', '=', idOf(ADMIN)).execute();
    await raw`update users set first_name = 'عبد الرحمن', last_name = 'الأنصاري' where cast(last_name as integer) % 2 = 1`.execute(
      sql,
    );
    await raw`insert into ratings (user_id, game_type, rating, deviation, volatility, provisional, games, starts, rated_at)
      select id, 'connect4', 1500, 60, 0.06, 0, 20, 0, created_at from users`.execute(sql);
    for (let at = 0; at < sizes.games; at++)
      for (const busy of [HERO, CHEAT])
        await store(sql, connect4, at % 3 ? [busy, CROWD + at] : [busy], now - (at + 60) * 10 * MINUTE);
    for (let at = 0; at < sizes.friends; at++) {
      const [user_id, other_id] = [idOf(HERO), idOf(CROWD + at)];
      const both = [
        { user_id, other_id },
        { user_id: other_id, other_id: user_id },
      ];
      await sql
        .insertInto('relations')
        .values(both.map((row) => ({ ...row, kind: 'friend' as const })))
        .execute();
    }
    const own = (game: Match): Promise<string> => store(sql, game, [HERO, FRIEND], now);
    return {
      chess: await own(
        played('chess', { start: usualStart(games.chess), moves: longChessGame(sizes.plies) }),
      ),
      backgammon: await own(betweenBots('backgammon')),
      connect4: await own(connect4),
    };
  });
  await db.close();
  return { tokens, finished };
}

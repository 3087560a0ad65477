import { setTimeout as sleep } from 'node:timers/promises';
import type { Selectable } from 'kysely';
import { games } from '../../games';
import type { GameType } from '../../games';
import { pick, seededRandom } from '../../games/random';
import type { Random } from '../../games/game';
import { openDatabase } from '../storage/open';
import type { Tables } from '../storage/tables';
import { readSettings } from '../platform/settings';
import { connect, http, signUp } from './client';
import { startProcess } from './process';
import type { Env } from './process';
import { until } from './wait';

interface Progress {
  /** The moves that the server has acknowledged, by room. */
  acked: Map<string, unknown[]>;
  moves: number;
  faults: string[];
}

/** Plays on from wherever the server says the pair's game stands, until the server is killed. */
async function keepPlaying(
  origin: string,
  pair: { accessToken: string }[],
  progress: Progress,
  random: Random,
) {
  const clients = await Promise.all(pair.map(({ accessToken }) => connect(origin, accessToken)));
  try {
    for (;;) {
      const gameType = pick(['connect4', 'xo'], random);
      const own = (await clients[0]!.ask('find-my-room')).state;
      const { roomId } = own ?? (await clients[0]!.ask('create-room', { gameType }));
      const { state } = await clients[1]!.ask('join-room', { roomId });
      const game = games[state.gameType as GameType];
      const moves = [...state.moves];
      for (let position = state.board; !game.outcome(position);) {
        const move = pick(game.legalMoves(position), random);
        const answer = await clients[game.turn(position)]!.ask('make-move', {
          roomId,
          move,
          ply: moves.length,
        });
        if (!answer.success) throw new Error(answer.error);
        moves.push(move);
        progress.acked.set(roomId, [...moves]);
        progress.moves++;
        position = game.play(position, move);
        await sleep(10);
      }
    }
  } catch (error) {
    if (clients.every(({ socket }) => socket.connected)) progress.faults.push(String(error));
  } finally {
    for (const client of clients) client.close();
  }
}

async function audit(env: Env, progress: Progress) {
  const db = await openDatabase(readSettings(env), 'alongside');
  const all = <Name extends keyof Tables>(table: Name) =>
    db.read
      .selectFrom(table as keyof Tables)
      .selectAll()
      .execute() as Promise<Selectable<Tables[Name]>[]>;
  const [matches, results, users, standings] = [
    await all('matches'),
    await all('results'),
    await all('users'),
    await all('standings'),
  ];
  const placed = (await all('match_players')).filter(({ place }) => place === 1);
  const firsts = new Set(placed.map(({ match_id, user_id }) => `${match_id} ${user_id}`));
  await db.close();
  const { faults, acked } = progress;

  const stored = new Map(matches.map((match) => [match.id, JSON.parse(match.moves)]));
  for (const [id, moves] of acked) {
    if (String(stored.get(id)?.slice(0, moves.length)) !== String(moves))
      faults.push(`${id} lost an acked move`);
  }
  for (const match of matches) {
    const lines = results.filter(({ match_id }) => match_id === match.id);
    if (lines.length !== (match.status === 'finished' ? 2 : 0))
      faults.push(`${match.id} has ${lines.length} results`);
    if (![null, 'line', 'draw'].includes(match.reason)) faults.push(`${match.id} ended by ${match.reason}`);
  }
  const day = (match: (typeof matches)[number]) => Math.floor(match.finished_at! / 86_400_000);
  for (const { id, tally } of users) {
    // The expected score is worked out afresh from the matches: ten private wins a day score in each game.
    const wins = matches.filter((match) => match.reason === 'line' && firsts.has(`${match.id} ${id}`));
    const scoring = wins.filter(
      (win, index) =>
        wins.slice(0, index).filter((other) => other.game_type === win.game_type && day(other) === day(win))
          .length < 10,
    );
    const sum = (rows: { user_id: string | null; points: number }[]) =>
      rows.filter(({ user_id }) => user_id === id).reduce((total, { points }) => total + points, 0);
    const totals = [
      scoring.reduce((total, win) => total + (win.game_type === 'xo' ? 3 : 5), 0),
      JSON.parse(tally).score ?? 0,
      sum(results),
      sum(standings.filter(({ period }) => period.startsWith('monthly'))),
    ];
    if (new Set(totals).size > 1) faults.push(`${id} has totals that disagree: ${totals}`);
  }
  return {
    moves: progress.moves,
    finished: matches.filter(({ status }) => status === 'finished').length,
    faults,
  };
}

/** Kills a server outright in the middle of many games, again and again, then checks all that it had acknowledged. */
export async function killUnderLoad(
  settings: Env,
  { rounds, pairs: count }: { rounds: number; pairs: number },
) {
  const random = seededRandom(9);
  let site = await startProcess({ CONFIRM_EMAIL: 'off', ...settings });
  try {
    const pairs = await Promise.all(
      Array.from({ length: count }, () => Promise.all([signUp(site), signUp(site)])),
    );
    const progress: Progress = { acked: new Map(), moves: 0, faults: [] };
    for (let round = 0; round < rounds; round++) {
      const killAt = progress.moves + count * (10 + 20 * random());
      const playing = pairs.map((pair) => keepPlaying(site.origin, pair, progress, random));
      await until(() => progress.moves >= killAt || progress.faults.length > 0);
      await site.stop('SIGKILL');
      await Promise.all(playing);
      site = await startProcess(site.env);
    }
    if ((await http(site.origin, 'GET /health')).status !== 200) progress.faults.push('not healthy');
    return await audit(site.env, progress);
  } finally {
    await site.stop();
  }
}

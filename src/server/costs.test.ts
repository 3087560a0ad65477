// No player's data, requests or leftovers may grow into something that holds up the others.
import { expect, test, vi } from 'vitest';
import { DAY } from '../protocol/constants';
import { PASSWORD, QUICK_WIN, newEmail, play, startGame } from './testing/client';
import { askComputer, scriptComputer } from './testing/computer';
import { seeWholePool } from './testing/puzzles';
import { onEachDatabase } from './testing/site';
import { until } from './testing/wait';

const rowsOf = (site, table) => site.sql.selectFrom(table).selectAll().execute();
const insert = (site, table, rows) =>
  site.app.core.db.transaction(({ sql }) => sql.insertInto(table).values(rows).execute());
const copies = (count, make) => Array.from({ length: count }, (_, index) => make(index));

onEachDatabase((start) => {
  test('expired sign-ups go in small batches, and never inside someone’s registration', async () => {
    const site = await start({}, { withMail: true });
    // The sweep that begins with the server must be over before the clock moves.
    await site.runJobs();
    const register = () =>
      site.http('POST /auth/register', {
        body: { firstName: 'Never', lastName: 'Back', email: newEmail(), password: PASSWORD },
      });
    await register();
    const [user] = await rowsOf(site, 'users');
    await insert(
      site,
      'users',
      copies(99, (index) => ({ ...user, id: `u${index}`, friend_code: `c${index}` })),
    );

    site.clock.now += 7 * DAY;
    expect((await register()).status).toBe(201);
    expect(await rowsOf(site, 'users')).toHaveLength(101);

    const { db } = site.app.core;
    const transaction = db.transaction.bind(db);
    const left = new Set();
    vi.spyOn(db, 'transaction').mockImplementation(async (work) => {
      const result = await transaction(work);
      left.add((await rowsOf(site, 'users')).length);
      return result;
    });
    await site.runJobs();
    expect([...left].filter((count) => count < 101)).toEqual([81, 61, 41, 21, 1]);
  });

  test('abandoned computer games go after a week, and the others go with their player', async () => {
    const site = await start();
    const [player, other] = [await site.player(), await site.player()];
    const online = await startGame(player, other);
    await play([player, other], online, QUICK_WIN.connect4);
    const release = scriptComputer(site, (game, position) => game.legalMoves(position)[0]);
    async function beginSolo(who) {
      const { roomId } = await who.ask('start-computer-game', { gameType: 'xo', difficulty: 'easy' });
      await play([who], roomId, [4]);
      await who.hears('computer-state', (state) => state.roomId === roomId && state.ply === 2);
      return roomId;
    }
    const abandoned = await beginSolo(player);
    const resigned = await beginSolo(player);
    await player.ask('player-left', { roomId: resigned, permanent: true });
    const [open, others] = [await beginSolo(player), await beginSolo(other)];
    release();
    const ids = async () => (await rowsOf(site, 'matches')).map(({ id }) => id).sort();

    await site.jump(7 * DAY - 1);
    expect(await ids()).toEqual([online, abandoned, resigned, open, others].sort());
    await site.jump(1);
    expect(await ids()).toEqual([online, resigned, open, others].sort());
    const { body } = await site.http('POST /auth/login', {
      body: { email: player.email, password: PASSWORD },
    });
    await site.http('POST /users/delete', { body: { password: PASSWORD }, token: body.accessToken });
    expect(await ids()).toEqual([online, others].sort());
  });

  test('rooms that were never played go after a week, and games stay', async () => {
    const site = await start();
    const [red, yellow] = [await site.player(), await site.player()];
    const played = await startGame(red, yellow);
    await play([red, yellow], played, QUICK_WIN.connect4);
    await red.ask('player-left', {
      roomId: await startGame(red, yellow, { kind: 'random' }),
      permanent: true,
    });
    await red.ask('player-left', { roomId: (await red.ask('create-room')).roomId, permanent: true });

    await site.jump(7 * DAY - 1);
    expect(await rowsOf(site, 'matches')).toHaveLength(3);
    await site.jump(1);
    expect(await rowsOf(site, 'matches')).toMatchObject([{ id: played }]);
  });

  test('a long export comes in pieces, with every game once', async () => {
    const site = await start();
    const [red, yellow] = [await site.player(), await site.player()];
    await play([red, yellow], await startGame(red, yellow), QUICK_WIN.connect4);
    const [[match], results] = [await rowsOf(site, 'matches'), await rowsOf(site, 'results')];
    const result = results.find(({ user_id }) => user_id === red.id);
    // All at the same moment, so that a page can end among equals.
    await insert(
      site,
      'matches',
      copies(149, (index) => ({ ...match, id: `M${index}` })),
    );
    const seat = (await rowsOf(site, 'match_players')).find(({ user_id }) => user_id === red.id);
    await insert(
      site,
      'match_players',
      copies(149, (index) => ({ ...seat, match_id: `M${index}` })),
    );
    await insert(
      site,
      'results',
      copies(149, (index) => ({ ...result, id: 1000 + index, match_id: `M${index}` })),
    );

    const { body, headers } = await red.http('GET /users/export');
    expect(headers.get('transfer-encoding')).toBe('chunked');
    expect(body.games).toHaveLength(150);
    expect(new Set(body.games.map((game) => JSON.stringify(game))).size).toBe(150);
  });

  test('play-vs-ai counts toward the limit on new games', async () => {
    const site = await start();
    const player = await site.player();
    scriptComputer(site, (game, position) => game.legalMoves(position)[0]);
    const errors = [];
    for (let game = 0; game < 601; game++) {
      site.clock.now += 20;
      const board = [
        [null, null, null],
        [null, null, null],
        [null, null, null],
      ].with(1 + (game % 2), ['X', null, null]);
      errors.push((await askComputer(player, 'xo', board)).error);
    }
    expect(errors).toEqual([...Array(600).fill(undefined), 'rate_limited']);
  });

  test('abandoned puzzles and computer games leave nothing waiting for the workers', async () => {
    const site = await start();
    const player = await site.player();
    const { bots } = site.app.core;
    // Each is left thinking for as long as it is wanted.
    const wanted = new Set();
    const think = (...args) => {
      const { signal } = args.at(-1);
      wanted.add(signal);
      return new Promise((_, reject) =>
        signal.addEventListener('abort', () => (wanted.delete(signal), reject(signal.reason))),
      );
    };
    vi.spyOn(bots, 'choose').mockImplementation(think);
    vi.spyOn(bots, 'makePuzzle').mockImplementation(think);

    let roomId;
    for (let game = 0; game < 10; game++)
      ({ roomId } = await player.ask('start-computer-game', { difficulty: 'hard', computerStarts: true }));
    await until(() => bots.choose.mock.calls.length === 10 && wanted.size === 1);

    await seeWholePool(site, player, 'connect4');
    const abandon = new AbortController();
    const asked = fetch(`${site.origin}/api/puzzles/hard`, {
      headers: { authorization: `Bearer ${player.accessToken}` },
      signal: abandon.signal,
    });
    await until(() => wanted.size === 2);
    abandon.abort();
    await expect(asked).rejects.toThrow();
    await until(() => wanted.size === 1);
    await player.ask('player-left', { roomId, permanent: true });
    await until(() => wanted.size === 0);
  });

  test('two who match are paired, however many wait before them who do not', async () => {
    const site = await start();
    const [first, second, stranger] = [await site.player(), await site.player(), await site.player()];
    await stranger.ask('join-random');
    const [[room], [presence], users] = await Promise.all(
      ['matches', 'presence', 'users'].map((table) => rowsOf(site, table)),
    );
    await stranger.ask('player-left', { roomId: room.id, permanent: true });
    const terms = JSON.parse(room.terms);
    const far = (index) =>
      JSON.stringify({
        ...terms,
        hostRating: { ...terms.hostRating, deviation: 60, rating: 9000 + 2000 * index },
      });
    await insert(
      site,
      'users',
      copies(250, (index) => ({ ...users[0], id: `u${index}`, friend_code: `c${index}` })),
    );
    await insert(
      site,
      'matches',
      copies(250, (index) => ({ ...room, id: `M${index}`, terms: far(index) })),
    );
    const [host] = await rowsOf(site, 'match_players');
    await insert(
      site,
      'match_players',
      copies(250, (index) => ({ ...host, match_id: `M${index}`, user_id: `u${index}` })),
    );
    await insert(
      site,
      'presence',
      copies(250, (index) => ({ ...presence, user_id: `u${index}`, match_id: `M${index}` })),
    );

    site.clock.now += 1;
    await startGame(first, second, { kind: 'random' });
  });

  test('nothing that races a deletion leaves a name or a row behind', async () => {
    const site = await start();
    await (await site.user()).http('GET /puzzles/daily');
    for (let round = 0; round < 5; round++) {
      const user = await site.player({ firstName: 'Leaving' });
      let isDeleted = false;
      const keepTrying = async (act) => {
        while (!isDeleted) await act();
      };
      const gone = new Promise((resolve) => user.socket.on('disconnect', resolve));
      const ask = (event, payload) => {
        site.clock.now += 20;
        return Promise.race([
          user.ask(event, payload).catch(() => null),
          gone.then(() => new Promise(setImmediate)),
        ]);
      };
      await Promise.all([
        user.http('POST /users/delete', { password: PASSWORD }).then(({ status }) => {
          isDeleted = true;
          expect(status).toBe(200);
        }),
        keepTrying(() => user.http('PUT /users/profile', { firstName: 'Leaving', lastName: 'Late' })),
        keepTrying(() => user.http('GET /puzzles/daily')),
        keepTrying(() => ask('create-room')),
        keepTrying(() => ask('start-computer-game', { gameType: 'xo', difficulty: 'easy' })),
      ]);
      for (const table of ['users', 'matches'])
        expect(JSON.stringify(await rowsOf(site, table)), table).not.toContain('Leaving');
      for (const table of ['seats', 'puzzle_attempts'])
        expect(JSON.stringify(await rowsOf(site, table)), table).not.toContain(user.id);
    }
  });
});

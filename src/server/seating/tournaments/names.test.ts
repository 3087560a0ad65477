// Who is shown which name in a tournament, and who may know that it exists.
import { expect, test } from 'vitest';
import { DAY } from '../../../protocol/constants';
import { PASSWORD, QUICK_WIN, play, startGame } from '../../testing/client';
import { adminOf } from '../../testing/moderation';
import { onEachDatabase } from '../../testing/site';
import { createTournament, gamesOn, playOut, seatedIn } from '../../testing/tournaments';

const LAYLA = { firstName: 'Layla', lastName: 'Haddad' };

async function textAt(site, path, reader) {
  const headers = reader ? { authorization: `Bearer ${reader.accessToken}` } : {};
  return (await fetch(site.origin + path, { headers })).text();
}

const namesIn = ({ standings }) => standings.map(({ name }) => name).sort();
const order = (admin, user, name) =>
  admin.http(`POST /admin/users/${user.id}/${name}`, { reason: 'Because' });

/** A round robin whose first game is on. An entry is a player, or a player and the name that they type. */
async function begin(host, entries, details) {
  const cup = await createTournament(host, { format: 'roundRobin', ...details });
  for (const entry of entries) {
    const [player, name] = [entry].flat();
    expect((await cup.ask(player, 'join', { name })).status).toBe(200);
  }
  await cup.ask(host, 'start');
  return { cup, game: gamesOn(await cup.read())[0] };
}

onEachDatabase((start) => {
  test('a later nickname reaches the standings, the file, the replay and its preview, but not a typed name', async () => {
    const site = await start();
    const [host, layla, other] = [await site.user(), await site.player(LAYLA), await site.player()];
    const { cup, game } = await begin(host, [
      [layla, 'Layla Haddad'],
      [other, 'Rocket'],
    ]);
    await playOut(game, [layla, other]);
    await site.runJobs();
    const paths = [
      `/api${cup.path}`,
      `/api${cup.path}/results.csv`,
      `/api/games/${game.roomId}`,
      `/replay/${game.roomId}`,
    ];
    for (const path of paths) expect(await textAt(site, path), path).toContain('Layla H.');

    await layla.http('PUT /users/profile', { nickname: 'Comet', avatar: 'owl' });
    await other.http('PUT /users/profile', { nickname: 'Quasar 9' });
    for (const path of paths) {
      const text = await textAt(site, path);
      expect(
        ['Comet', 'Rocket', 'Layla', 'Quasar 9'].filter((name) => text.includes(name)),
        path,
      ).toEqual(['Comet', 'Rocket']);
    }
    expect((await cup.read()).standings.find(({ userId }) => userId === layla.id).avatar).toBe('owl');
    const stored = await site.sql.selectFrom('tournament_players').select('alias').execute();
    expect(stored.flatMap(({ alias }) => alias ?? [])).toEqual(['Rocket']);
  });

  test('a later nickname reaches a waiting room, and a game that is on', async () => {
    const site = await start();
    const [layla, other, watcher] = [await site.player(LAYLA), await site.player(), await site.player()];
    const { roomId } = await layla.ask('create-room');
    await layla.http('PUT /users/profile', { nickname: 'Comet' });
    expect((await other.ask('join-room', { roomId })).state.names.red).toBe('Comet');
    await watcher.ask('watch-room', { roomId });
    await layla.http('PUT /users/profile', { nickname: 'Quasar 9' });
    for (const each of [other, watcher])
      await each.hears('game-state', ({ names }) => names.red === 'Quasar 9');
  });

  test('namesakes are numbered, on the board too, and a change of name takes nobody else’s', async () => {
    const site = await start();
    const [host, first, second] = [
      await site.user(),
      await site.player(LAYLA),
      await site.player({ ...LAYLA, lastName: 'Hassan' }),
    ];
    const { cup, game } = await begin(host, [first, second]);
    expect(namesIn(await cup.read())).toEqual(['Layla H.', 'Layla H. 2']);
    const { state } = await first.ask('get-room-state', { roomId: game.roomId });
    expect(state.names[state.opponentColor]).toBe('Layla H. 2');

    await second.http('PUT /users/profile', { nickname: 'Falcon' });
    await cup.read();
    await first.http('PUT /users/profile', { nickname: 'Falcon' });
    await cup.read();
    const renamed = (await first.ask('get-room-state', { roomId: game.roomId })).state;
    expect([renamed.names[state.myColor], renamed.names[state.opponentColor]]).toEqual([
      'Falcon 2',
      'Falcon',
    ]);

    const next = await createTournament(host);
    await next.ask(first, 'join');
    await next.ask(second, 'join', { name: 'یحیی' });
    await first.http('PUT /users/profile', { nickname: 'يحيى' });
    expect(namesIn(await next.read())).toEqual(['يحيى 2', 'یحیی']);
  });

  test('only its host and players learn of a private tournament from one of its games', async () => {
    const site = await start();
    const [host, one, other, stranger] = [
      await site.player(),
      await site.player(),
      await site.player(),
      await site.guest(),
    ];
    const { cup, game } = await begin(host, [one, other], { gameType: 'chess' });
    const { roomId } = game;
    for (const watcher of [host, stranger]) await watcher.ask('watch-room', { roomId });
    await play(seatedIn(game, [one, other]), roomId, ['f2f3', 'e7e5', 'g2g4', 'd8h4']);
    await stranger.hears('game-state', ({ status }) => status === 'finished');
    await host.hears('game-state', ({ tournament }) => tournament.id === cup.id);

    const told = [stranger.log, await stranger.ask('watch-room', { roomId })];
    for (const path of [
      `/api/games/${roomId}`,
      `/api/games/${roomId}/pgn`,
      `/replay/${roomId}`,
      `/api/players/${one.id}`,
    ])
      told.push(await textAt(site, path, stranger));
    expect(JSON.stringify(told)).not.toMatch(new RegExp(`${cup.id}|Class cup`));
    expect(await textAt(site, `/api/games/${roomId}/pgn`, stranger)).toContain('[Round "-"]');
    for (const insider of [host, one])
      expect(await textAt(site, `/api/games/${roomId}/pgn`, insider)).toMatch(
        /\[Event "Class cup"\][^]*\[Round "1"\]/,
      );
  });

  test('anyone learns of a listed tournament from its games', async () => {
    const site = await start();
    const [host, one, other, stranger] = [
      await site.user(),
      await site.player(),
      await site.player(),
      await site.guest(),
    ];
    const { cup, game } = await begin(host, [one, other], { isListed: true });
    expect((await stranger.ask('watch-room', { roomId: game.roomId })).state.tournament).toEqual({
      id: cup.id,
      round: 1,
    });
  });

  test('a shared replay of a private game does not lead to its rematch, though those who watched it follow', async () => {
    const site = await start();
    const [one, other, fan, stranger] = [
      await site.player(),
      await site.player(),
      await site.guest(),
      await site.guest(),
    ];
    const roomId = await startGame(one, other, { gameType: 'xo' });
    await fan.ask('watch-room', { roomId });
    await play([one, other], roomId, QUICK_WIN.xo);
    await stranger.ask('watch-room', { roomId });
    await one.ask('rematch', { roomId });
    const rematchId = (await other.ask('rematch', { roomId })).roomId;
    await fan.hears('game-state', (state) => state.rematchId === rematchId);
    expect(JSON.stringify([await stranger.ask('watch-room', { roomId }), stranger.log])).not.toContain(
      rematchId,
    );
  });

  test('someone who has to play a player whom they blocked is never sent that player’s name', async () => {
    const site = await start();
    const [host, blocker, blocked] = [await site.user(), await site.player(LAYLA), await site.player()];
    await blocker.http(`PUT /blocks/${blocked.id}`);
    const { cup, game } = await begin(host, [blocker, [blocked, 'Gotcha']]);
    const told = [await blocker.ask('watch-tournament', { id: cup.id, withBoards: true })];
    await playOut(game, [blocker, blocked]);
    await site.runJobs();
    await blocker.hears('tournament', ({ status }) => status === 'finished');
    told.push(blocker.log, await blocker.ask('get-room-state', { roomId: game.roomId }));
    for (const path of [
      cup.path,
      `${cup.path}/results.csv`,
      `${cup.path}/players/${blocker.id}`,
      `/games/${game.roomId}`,
      '/users/games',
    ])
      told.push(await textAt(site, `/api${path}`, blocker));
    expect(JSON.stringify(told)).not.toContain('Gotcha');
    expect(namesIn((await blocker.http(`GET ${cup.path}`)).body)).toEqual(['Layla H.', 'Player']);
    // Nothing tells the other that they are blocked.
    expect(Object.values(blocked.heard('game-state').at(-1).names).sort()).toEqual(['Gotcha', 'Layla H.']);
    expect(namesIn((await blocked.http(`GET ${cup.path}`)).body)).toEqual(['Gotcha', 'Layla H.']);
  });

  test('an arena does not pair two of whom one has blocked the other', async () => {
    const site = await start();
    const [host, blocker, blocked] = [await site.user(), await site.player(), await site.player()];
    await blocker.http(`PUT /blocks/${blocked.id}`);
    const { cup, game } = await begin(host, [blocker, blocked], { format: 'arena' });
    expect(game).toBeUndefined();
    await cup.ask(await site.guest(), 'join');
    await site.runJobs();
    expect(gamesOn(await cup.read())).toHaveLength(1);
  });

  test('a host sees an erased guest’s name for a year, unless the guest deleted it', async () => {
    const site = await start();
    const [host, idle, leaver] = [await site.user(), await site.guest('Idle'), await site.guest('Leaver')];
    const { cup, game } = await begin(host, [idle, leaver]);
    await playOut(game, [idle, leaver]);
    await site.runJobs();
    await leaver.http('POST /users/delete', {});
    await site.close();

    const later = async (days) => {
      const next = await start(site.env, { clock: { now: site.clock.now + days * DAY } });
      await next.runJobs();
      const { body: login } = await next.http('POST /auth/login', {
        body: { email: host.email, password: PASSWORD },
      });
      const read = async (token) => namesIn((await next.http(`GET ${cup.path}`, { token })).body);
      const file = await textAt(next, `/api${cup.path}/results.csv`, login);
      const kept = await next.sql.selectFrom('kept_names').select('name').execute();
      const seen = [await read(login.accessToken), await read(), file.includes('Idle'), kept.length];
      await next.close();
      return seen;
    };
    expect(await later(31)).toEqual([['', 'Idle'], ['', ''], true, 1]);
    expect(await later(364)).toEqual([['', 'Idle'], ['', ''], true, 1]);
    expect(await later(366)).toEqual([['', ''], ['', ''], false, 0]);
  });

  test('lifting a suspension brings back names and titles, and the way into a tournament that is still on', async () => {
    const site = await start();
    const [admin, layla, other] = [await adminOf(site), await site.player(LAYLA), await site.player()];
    const { cup, game } = await begin(layla, [[layla, 'Comet'], other], { isListed: true });
    await playOut(game, [layla, other]);
    await site.runJobs();
    const next = await createTournament(admin);
    await next.ask(layla, 'join');
    const seen = async () => {
      const { body } = await other.http(`GET ${cup.path}`);
      const { listed } = (await other.http('GET /tournaments')).body;
      const { names } = (await other.http(`GET /games/${game.roomId}`)).body;
      return [body.name, listed.length, namesIn(body), Object.values(names).sort()];
    };
    await order(admin, layla, 'suspend');
    expect(await seen()).toEqual(['', 0, ['', 'Player O.'], ['', 'Player O.']]);
    await order(admin, layla, 'lift');
    expect(await seen()).toEqual(['Class cup', 1, ['Comet', 'Player O.'], ['Comet', 'Player O.']]);
    const { body: login } = await site.http('POST /auth/login', {
      body: { email: layla.email, password: PASSWORD },
    });
    expect((await site.http(`POST ${next.path}/join`, { token: login.accessToken })).body.you.name).toBe(
      'Layla H.',
    );
  });

  test('resetting a reported alias leaves the real name alone, and keeps the rude part out', async () => {
    const site = await start();
    const [admin, zubaida, other] = [
      await adminOf(site),
      await site.user({ firstName: 'Zubaida', lastName: 'Qasimi' }),
      await site.user(),
    ];
    const [cup, innocent] = [await createTournament(admin), await createTournament(admin)];
    await cup.ask(zubaida, 'join', { name: 'Zubaida Turniphead' });
    await innocent.ask(zubaida, 'join', { name: 'Comet' });
    await other.http('POST /reports', { userId: zubaida.id, tournamentId: cup.id, reason: 'name' });
    await order(admin, zubaida, 'reset-name');

    expect(namesIn(await cup.read())[0]).toMatch(/^Player \d{4}$/);
    expect(namesIn(await innocent.read())).toEqual(['Comet']);
    expect((await zubaida.http('GET /auth/me')).body).toMatchObject({
      fullName: 'Zubaida Qasimi',
      nickname: null,
    });
    const statusOf = async (body) => (await zubaida.http('PUT /users/profile', body)).status;
    for (const nickname of ['Turniphead', 'bigturnipheads', 'Mr Turniphead 2', 'turnip head'])
      expect(await statusOf({ nickname }), nickname).toBe(400);
    expect((await cup.ask(zubaida, 'join', { name: 'Big Turniphead' })).status).toBe(400);
    for (const body of [{ nickname: 'Zubaida' }, { nickname: '' }, { lastName: 'Al-Qasimi' }])
      expect(await statusOf(body)).toBe(200);
  });

  test('a real name is erased only when nothing else can be at fault, or when it is back after being covered', async () => {
    const site = await start();
    const [admin, other] = [await adminOf(site), await site.user()];
    const [withAlias, renamed] = [await site.user(LAYLA), await site.user(LAYLA)];
    const report = (user) => other.http('POST /reports', { userId: user.id, reason: 'name' });
    const realNameOf = async (user) => (await user.http('GET /auth/me')).body.fullName;
    const cup = await createTournament(admin);
    await cup.ask(withAlias, 'join', { name: 'Cabbage' });
    await renamed.http('PUT /users/profile', { nickname: 'Turnip' });
    for (const user of [withAlias, renamed]) await report(user);
    await renamed.http('PUT /users/profile', { nickname: '' });
    for (const user of [withAlias, withAlias, renamed]) {
      await order(admin, user, 'reset-name');
      expect(await realNameOf(user)).toBe('Layla Haddad');
    }
    expect(namesIn(await cup.read())[0]).toMatch(/^Player \d{4}$/);

    expect((await withAlias.http('PUT /users/profile', { nickname: '' })).status).toBe(200);
    await report(withAlias);
    await order(admin, withAlias, 'reset-name');
    expect(await realNameOf(withAlias)).toMatch(/^Player \d{4}$/);
  });

  test('a reset with no report destroys no real name that may be blameless, and refuses no common one', async () => {
    const site = await start();
    const [admin, layla, rude] = [
      await adminOf(site),
      await site.user(LAYLA),
      await site.user({ firstName: 'Omar', lastName: 'Turniphead' }),
    ];
    const cup = await createTournament(admin);
    await cup.ask(layla, 'join', { name: 'Cabbage' });
    for (const user of [layla, rude]) await order(admin, user, 'reset-name');
    expect(namesIn(await cup.read())[0]).toMatch(/^Player \d{4}$/);
    expect((await layla.http('PUT /users/profile', { nickname: '' })).body.fullName).toBe('Layla Haddad');

    expect((await layla.http(`GET /players/${rude.id}`)).body.fullName).toMatch(/^Player \d{4}$/);
    expect(
      (await rude.http('PUT /users/profile', { firstName: 'Turniphead', lastName: 'Saleh' })).status,
    ).toBe(400);
    expect((await rude.http('PUT /users/profile', { firstName: 'Omar', lastName: 'Saleh' })).status).toBe(
      200,
    );
  });
});

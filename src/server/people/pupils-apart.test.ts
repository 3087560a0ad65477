// This walks every call and event in the protocol, so one that is added later is walked too.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { afterEach, expect, test, vi } from 'vitest';
import { calls } from '../../protocol/http';
import { events } from '../../protocol/socket';
import { Allowance } from '../platform/allowance';
import { createClass } from '../testing/classes';
import { QUICK_WIN, play, startGame } from '../testing/client';
import { onEachDatabase } from '../testing/site';

const NAMES = ['Zubaida', 'Qutayba', 'Maysoon', 'Yazeed', 'Thuraya', 'Wadhah', 'Ghaylan'];

async function makeClass(site, teacher, names) {
  const group = await createClass(site, names, teacher);
  const pupils = [];
  for (const card of group.cards) pupils.push(await group.sit(card));
  return { ...group, pupils };
}

/** Leaves a trace of a pupil wherever one can be left, and returns every id and code that leads to one. */
async function busyClass(site) {
  const teacher = await site.player({ firstName: 'Salma' });
  const group = await makeClass(
    site,
    teacher,
    NAMES.map((name) => `${name} Haddad`),
  );
  const [a, b, c, d, e, f, g] = group.pupils;
  const finished = [];
  for (const [pair, kind] of [
    [[a, b], 'random'],
    [[b, a], 'private'],
    [[a, teacher], 'private'],
  ]) {
    finished.push(await startGame(...pair, { kind }));
    await play(pair, finished.at(-1), QUICK_WIN.connect4);
  }
  await a.http(`PUT /friends/${teacher.id}`);
  await teacher.http(`PUT /friends/${a.id}`);
  const tournament = {
    name: 'Friday cup',
    gameType: 'xo',
    format: 'arena',
    groupId: group.id,
    isListed: true,
  };
  const { id: tournamentId } = (await teacher.http('POST /tournaments', tournament)).body;
  for (const pupil of [a, b]) await pupil.http(`POST /tournaments/${tournamentId}/join`, {});
  const solo = await a.ask('start-computer-game', { gameType: 'xo', difficulty: 'easy' });
  await a.ask('player-left', { roomId: solo.roomId, permanent: true });
  const open = [
    await startGame(c, d, { kind: 'random' }),
    (await e.ask('join-random', { gameType: 'connect4', allowGuests: true })).roomId,
    (await e.ask('join-random', { gameType: 'connect4', allowGuests: true, daysPerMove: 1 })).roomId,
    (await f.ask('create-room', { gameType: 'connect4', groupId: group.id })).roomId,
    (await g.ask('join-random', { gameType: 'ludo', seats: 3 })).roomId,
  ];
  await e.ask('invite-to-search', { roomId: open[1] });
  const friendCode = (await a.http('GET /friends')).body.code;
  const rooms = [...finished, solo.roomId, ...open];
  expect(rooms).not.toContain(undefined);
  return {
    teacher,
    group,
    rooms,
    codes: [...rooms, tournamentId, friendCode, group.id, group.code],
    ids: [a.id, e.id, teacher.id],
  };
}

/** These are values for every field that a call or an event needs. Any that can point at someone gets `target`. */
const fieldsFor = (target, other) => ({
  ...Object.fromEntries(
    ['id', 'code', 'token', 'roomId', 'groupId', 'friendId', 'tournamentId'].map((name) => [name, target]),
  ),
  ...Object.fromEntries(['userId', 'playerId', 'pupilId'].map((name) => [name, other])),
  gameType: 'connect4',
  allowGuests: true,
  name: 'Comet 9',
  names: ['Sami'],
  kind: 'club',
  format: 'arena',
  reason: 'name',
  language: 'en',
  reaction: 'luck',
  color: 'red',
  difficulty: 'easy',
  ply: 0,
  move: 0,
});
const pick = (fields, schema) =>
  Object.fromEntries(Object.keys(schema?.shape ?? {}).map((key) => [key, fields[key]]));

/** These would end the walk early, by ending the walker's login. */
const LAST_CALLS = ['POST /auth/logout', 'POST /users/delete', 'authenticate'];

async function walk(site, walker, { codes, ids }) {
  const seen = [];
  const headers = {
    'content-type': 'application/json',
    ...(walker && { authorization: `Bearer ${walker.accessToken}` }),
  };
  const sent = new Set();
  async function send(method, path, body) {
    if (sent.has(method + path + body)) return;
    sent.add(method + path + body);
    const response = await fetch(site.origin + path, { method, headers, body, redirect: 'manual' });
    expect(response.status, `${method} ${path}`).not.toBe(429);
    seen.push({ asked: `${method} ${path} ${body}`, answer: await response.text() });
  }

  for (const target of [...codes, ...ids]) {
    const fields = fieldsFor(target, ids.includes(target) ? target : ids[0]);
    const requests = [];
    for (const [name, call] of Object.entries(calls).filter(([each]) => !LAST_CALLS.includes(each))) {
      const [method, pattern] = name.split(' ');
      const path = pattern.replace(/:(\w+)/g, (_, key) => fields[key] ?? target);
      const query = Object.entries(pick(fields, call.query)).filter(([, value]) => value !== undefined);
      const body = method === 'GET' ? undefined : JSON.stringify(pick(fields, call.body));
      requests.push(send(method, `/api${path}?${new URLSearchParams(query)}`, body));
    }
    for (const page of ['join', 'match', 'replay', 'friend', 'tournaments', 'group'])
      if (!walker) requests.push(send('GET', `/${page}/${target}`));
    await Promise.all(requests);
    if (!walker) continue;
    for (const [name, { payload }] of Object.entries(events).filter(([each]) => !LAST_CALLS.includes(each))) {
      const asked = JSON.stringify([name, pick(fields, payload)]);
      if (sent.has(asked)) continue;
      sent.add(asked);
      const answer = await walker.ask(...JSON.parse(asked));
      expect(answer.error, asked).not.toBe('rate_limited');
      seen.push({ asked, answer: JSON.stringify(answer) });
    }
  }
  return seen;
}

/** The walkers get as many tries as they like, so that no limit answers in a handler's place. */
function liftLimits(site) {
  vi.spyOn(site.app.core.throttle, 'take').mockResolvedValue();
  vi.spyOn(Allowance.prototype, 'spend').mockReturnValue(true);
}
afterEach(() => vi.restoreAllMocks());

onEachDatabase((start) => {
  test('no call, event or page names a pupil to a stranger, or lets one reach them', async () => {
    const site = await start();
    const school = await busyClass(site);
    const { pupils } = school.group;
    const otherTeacher = await site.player();
    const [otherPupil] = (await makeClass(site, otherTeacher, ['Bilal Saad'])).pupils;
    const walkers = [null, await site.guest(), otherTeacher, otherPupil];
    await site.runJobs();
    const heardBefore = pupils.map(({ log }) => log.length);
    liftLimits(site);

    const secrets = [...NAMES, ...pupils.map(({ id }) => id), ...school.rooms];
    for (const walker of walkers) {
      const seen = await walk(site, walker, school);
      await site.runJobs();
      seen.push({ asked: 'events', answer: JSON.stringify(walker?.log ?? []) });
      // An answer may repeat a code that it was asked about.
      const leaks = seen.filter(({ asked, answer }) =>
        secrets.some((each) => answer.includes(each) && !asked.includes(each)),
      );
      expect(leaks.filter(({ asked }) => asked !== 'events')).toEqual([]);
      for (const secret of [...NAMES, ...pupils.map(({ id }) => id)])
        expect(seen.at(-1).answer).not.toContain(secret);
    }
    expect(pupils.flatMap(({ log }, at) => log.slice(heardBefore[at]))).toEqual([]);
    const ids = pupils.map(({ id }) => id);
    const outsiders = walkers.slice(1).map(({ id }) => id);
    const seats = await site.sql
      .selectFrom('match_players')
      .select('user_id')
      .where('match_id', 'in', school.rooms)
      .execute();
    expect(seats.filter(({ user_id }) => outsiders.includes(user_id))).toEqual([]);
    expect(
      await site.sql
        .selectFrom('relations')
        .selectAll()
        .where('user_id', 'in', outsiders)
        .where('other_id', 'in', ids)
        .execute(),
    ).toEqual([]);
    expect(await site.sql.selectFrom('reports').selectAll().where('subject_id', 'in', ids).execute()).toEqual(
      [],
    );

    // The same walk by a classmate finds them, which shows that it looks in the right places.
    const found = (await walk(site, pupils[1], school)).filter(({ answer }) => answer.includes(NAMES[0]));
    const places = [
      '/users/leaderboard',
      '/users/ratings',
      '/recent-games',
      '/players/',
      '/games/',
      '/groups/',
      '/tournaments/',
      '/friend-links/',
      'watch-room',
    ];
    for (const place of places)
      expect(
        found.some(({ asked }) => asked.includes(place)),
        place,
      ).toBe(true);
  }, 60_000);

  test('a pupil is shown no stranger, and a stranger stops watching a table at which a pupil sits down', async () => {
    const site = await start();
    const [teacher, one, two, watcher] = [
      await site.player(),
      await site.player(),
      await site.player(),
      await site.guest(),
    ];
    const [pupil, classmate] = (await makeClass(site, teacher, ['Zubaida Haddad', 'Qutayba Nasser'])).pupils;
    await play([one, two], await startGame(one, two, { kind: 'random' }), QUICK_WIN.connect4);
    const roomId = await startGame(one, two, { kind: 'random' });
    const cup = (
      await one.http('POST /tournaments', {
        name: 'Open cup',
        gameType: 'xo',
        format: 'arena',
        isListed: true,
      })
    ).body;
    for (const path of ['/live-games', '/recent-games', '/users/leaderboard', '/users/ratings'])
      expect((await pupil.http(`GET ${path}`)).body, path).toEqual([]);
    expect((await pupil.http('GET /tournaments')).body.listed).toEqual([]);
    expect((await pupil.http(`POST /tournaments/${cup.id}/join`, {})).status).toBe(404);
    expect((await pupil.http(`GET /players/${one.id}`)).status).toBe(404);
    expect((await pupil.ask('watch-lobby')).lobby.featured).toBeNull();
    expect((await pupil.ask('watch-room', { roomId })).error).toBe('room_not_found');

    const table = await teacher.ask('create-room', { gameType: 'connect4' });
    expect((await watcher.ask('watch-room', { roomId: table.roomId })).success).toBe(true);
    await pupil.ask('join-room', { roomId: table.roomId });
    // Watchers are served in the order in which they came, so the classmate's state shows that the stranger's was due.
    await classmate.ask('watch-room', { roomId: table.roomId });
    await play([teacher, pupil], table.roomId, QUICK_WIN.connect4);
    await classmate.hears('game-state', ({ status }) => status === 'finished');
    await watcher.ask('find-my-room');
    expect(JSON.stringify(watcher.log)).not.toContain('Zubaida');
  });

  test('asking whether a room has a pupil counts as no miss, however many ask at once', async () => {
    const site = await start();
    const { roomId } = await (await site.guest()).ask('create-room');
    // Each comes in a callback of its own, as events from separate sockets do.
    const lookUp = () =>
      nextTurn().then(() => site.app.matches.lookUps.any({ userId: null, address: 'one router' }, roomId));
    const found = await Promise.all(Array.from({ length: 150 }, lookUp));
    expect(found.map(({ id }) => id)).toEqual(Array(150).fill(roomId));
  });

  test('a game that the class has closed cannot be begun by a pupil in any way', async () => {
    const site = await start();
    const teacher = await site.player();
    const { path, pupils } = await makeClass(site, teacher, ['Zubaida Haddad', 'Qutayba Nasser']);
    const roomId = await startGame(...pupils);
    await teacher.http(`PUT ${path}/open-games`, { games: ['xo'] });
    await play(pupils, roomId, QUICK_WIN.connect4);
    await pupils[0].ask('rematch', { roomId });
    expect((await pupils[1].ask('rematch', { roomId })).error).toBe('game_closed');
    for (const event of ['create-room', 'join-random', 'start-computer-game']) {
      expect((await pupils[0].ask(event, { gameType: 'connect4', difficulty: 'easy' })).error).toBe(
        'game_closed',
      );
      expect((await pupils[0].ask(event, { gameType: 'xo', difficulty: 'easy' })).success).toBe(true);
    }
  });
});

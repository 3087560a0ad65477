import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../protocol/constants';
import { PASSWORD, QUICK_WIN, play, startGame } from '../testing/client';
import { adminOf } from '../testing/moderation';
import { dorak } from '../testing/process';
import { onEachDatabase, startSite } from '../testing/site';
import { createTournament } from '../testing/tournaments';
import { until } from '../testing/wait';

const TEXT = `<img src=x onerror=alert(1)> '); drop table reports; -- {{name}} $t(common:ok)\nسطر ثانٍ`;
const RUDE = { firstName: 'Nasty', lastName: 'Name' };

async function beat(winner, loser, { kind = 'random', gameType = 'xo' } = {}) {
  const roomId = await startGame(winner, loser, { gameType, kind });
  const { state } = await winner.ask('get-room-state', { roomId });
  const isFirst = state.currentTurn === state.myColor;
  await (isFirst
    ? play([winner, loser], roomId, QUICK_WIN[gameType])
    : play([loser, winner], roomId, [8, 0, 3, 1, 7, 2]));
  return roomId;
}

const news = async (user) =>
  (await user.http('GET /notifications')).body.filter(({ type }) => type !== 'badge');
const ratingOf = async (user) => (await user.http('GET /users/profile')).body.ratings.xo.rating;
const logIn = (site, { email }) => site.http('POST /auth/login', { body: { email, password: PASSWORD } });
const order = (admin, user, name, body) =>
  admin.http(`POST /admin/users/${user.id}/${name}`, { reason: 'Because', ...body });

onEachDatabase((start) => {
  test('only the command makes an admin, and revoking it holds from the next call', async () => {
    const site = await start();
    const [user, guest] = [await site.user({ isAdmin: true }), await site.guest()];
    await user.http('PUT /users/profile', { firstName: 'Sam', isAdmin: true, is_admin: 1 });
    const may = async () => [
      (await user.http('GET /admin/reports')).status,
      (await user.http('GET /auth/me')).body.isAdmin,
    ];
    expect(await may()).toEqual([403, false]);
    expect((await dorak(site.env, 'admin', guest.id)).code).toBe(1);
    await dorak(site.env, 'admin', user.email);
    expect(await may()).toEqual([200, true]);
    await dorak(site.env, 'admin', user.id, '--revoke');
    expect(await may()).toEqual([403, false]);
  });

  test('reports are merged per player, stay text, never reach the one reported, and their senders hear back once', async () => {
    const site = await start();
    const [admin, rude, victim, guest] = [
      await adminOf(site),
      await site.player(RUDE),
      await site.player(),
      await site.guest(),
    ];
    const roomId = await beat(rude, victim);
    const report = { userId: rude.id, reason: 'cheating', roomId, text: TEXT };
    for (const body of [report, report, { userId: rude.id, reason: 'name' }])
      expect((await victim.http('POST /reports', body)).status).toBe(201);
    await guest.http('POST /reports', { userId: rude.id, reason: 'name' });
    await guest.http('POST /reports', { userId: admin.id, reason: 'other' });

    const { body: queue } = await admin.http('GET /admin/reports');
    expect(queue).toMatchObject([{ userId: rude.id, count: 3, reporters: 2 }]);
    expect(queue[0].reports.at(-1)).toMatchObject({ text: TEXT, roomId, reporter: { userId: victim.id } });
    expect((await admin.http(`GET /admin/users/${admin.id}`)).body.reports).toEqual([]);
    expect((await order(admin, admin, 'dismiss')).status).toBe(409);

    await order(admin, rude, 'dismiss');
    await order(admin, rude, 'dismiss');
    expect((await admin.http('GET /admin/reports')).body).toEqual([]);
    for (const reporter of [victim, guest])
      expect(await news(reporter)).toMatchObject([{ type: 'reportClosed', params: { result: 'dismissed' } }]);
    expect((await rude.http('GET /users/export')).body).toMatchObject({ reportsMade: [], moderation: [] });
    expect(await news(rude)).toEqual([]);
    expect((await victim.http('GET /users/export')).body.reportsMade).toMatchObject([
      { text: TEXT },
      { reason: 'name' },
    ]);
  });

  test('a report that makes no sense is refused, and an eleventh in an hour', async () => {
    const site = await start();
    const [one, other, third] = [await site.player(), await site.player(), await site.user()];
    const roomId = await beat(one, other);
    const status = async (body) =>
      (await one.http('POST /reports', { userId: third.id, reason: 'other', ...body })).status;
    for (const body of [
      { userId: one.id },
      { userId: undefined },
      { reason: 'ugly' },
      { text: 'x'.repeat(501) },
      { text: 'a\0b' },
    ])
      expect(await status(body)).toBe(400);
    for (const body of [{ userId: 'nobody' }, { roomId }, { roomId: 'a\0' }, { tournamentId: 'ZZZZZ\0' }])
      expect(await status(body)).toBe(404);
    await site.jump(HOUR);
    const { body: login } = await logIn(site, one);
    const statuses = [];
    for (let sent = 0; sent < 11; sent++) {
      const body = { userId: third.id, reason: 'other', text: `${sent}` };
      statuses.push((await site.http('POST /reports', { body, token: login.accessToken })).status);
    }
    expect(statuses).toEqual([...Array(10).fill(201), 429]);
  });

  test('a suspension ends logins and games, hides the name, says why and until when, and runs out', async () => {
    const site = await start();
    const [admin, rude, victim] = [await adminOf(site), await site.player(RUDE), await site.player()];
    const played = await beat(rude, victim);
    await rude.http(`PUT /friends/${victim.id}`, {});
    const running = await startGame(rude, victim);
    await play([rude, victim], running, [0, 1]);

    expect((await order(admin, rude, 'suspend', { reason: ' ', days: 2 })).status).toBe(400);
    await order(admin, rude, 'suspend', { reason: TEXT, days: 2 });
    expect((await rude.http('GET /auth/me')).status).toBe(401);
    await until(() => rude.socket.disconnected);
    await site.runJobs();
    const last = await victim.hears(
      'game-state',
      (state) => state.roomId === running && state.status === 'finished',
    );
    expect(last).toMatchObject({ winnerColor: 'yellow', names: { red: '' } });
    for (const path of [
      '/users/games',
      `/games/${played}`,
      '/notifications',
      '/recent-games',
      '/friends',
      '/users/leaderboard',
      '/users/ratings?gameType=xo',
    ])
      expect(JSON.stringify((await victim.http(`GET ${path}`)).body), path).not.toContain('Nasty');

    const suspension = { reason: TEXT, until: new Date(site.clock.now + 2 * DAY).toISOString() };
    expect((await logIn(site, rude)).body).toMatchObject({ code: 'ACCOUNT_BANNED', suspension });
    const refresh = await site.http('POST /auth/refresh-token', {
      body: { refreshToken: rude.refreshToken },
    });
    expect(refresh.body).toMatchObject({ code: 'REFRESH_REFUSED', suspension });

    await site.jump(2 * DAY - 1);
    expect((await logIn(site, rude)).status).toBe(403);
    await site.jump(1);
    expect((await logIn(site, rude)).status).toBe(200);
    expect((await site.http(`GET /games/${played}`)).body.names.X).toBe('Nasty N.');
    expect((await site.http('GET /users/leaderboard?period=all')).body).toContainEqual(
      expect.objectContaining({ userId: rude.id }),
    );
  });

  test('a refund gives back what was lost in the last 30 days, once, from the site or the command', async () => {
    const site = await start({}, { clock: { now: Date.now() - 31 * DAY } });
    const [first, early] = [await site.player(RUDE), await site.player()];
    await beat(first, early);
    await site.jump(31 * DAY);
    const { accessToken } = (await logIn(site, first)).body;
    const [rude, victim, admin] = [
      { ...first, ...(await site.connect(accessToken)) },
      await site.player(),
      await adminOf(site),
    ];
    await beat(rude, victim);
    await beat(victim, rude);
    await beat(rude, victim);
    await beat(rude, victim);
    const lost = 1500 - Math.round(await ratingOf(victim));

    for (let sent = 0; sent < 2; sent++)
      await order(admin, rude, 'suspend', { refund: true, requestId: 'one-and-the-same-request' });
    await order(admin, rude, 'lift');
    await dorak(site.env, 'ban', rude.email, '--refund', '--days', '٣', '--reason', 'Again');
    expect(Math.round(await ratingOf(victim))).toBe(1500);
    expect(await news(victim)).toMatchObject([
      { type: 'ratingRefunded', params: { gameType: 'xo', points: `${lost}` } },
    ]);
    expect((await admin.http(`GET /admin/users/${rude.id}`)).body.log).toMatchObject([
      { action: 'suspend', admin: null, reason: 'Again', detail: { days: 3, refunded: 0 } },
      { action: 'lift' },
      { action: 'suspend', admin: { userId: admin.id }, detail: { refunded: lost } },
    ]);
    expect((await dorak(site.env, 'ban', rude.email, '--days', 'soon')).output).toContain('--days');
    expect((await order(await adminOf(site), admin, 'suspend')).body.code).toBe('IS_ADMIN');
  });

  test('a reset name goes from a running game and a tournament, shows no real name, and cannot be put back', async () => {
    const site = await start();
    const [admin, rude, other] = [
      await adminOf(site),
      await site.player({ firstName: 'Secret' }),
      await site.player(),
    ];
    await rude.http('PUT /users/profile', { nickname: 'Nasty' });
    const cup = await createTournament(admin);
    await cup.ask(rude, 'join', { name: 'Nastier' });
    await other.http('POST /reports', { userId: rude.id, tournamentId: cup.id, reason: 'name' });
    expect((await admin.http('GET /admin/reports')).body[0].reports).toMatchObject([
      { name: 'Nastier', tournament: null },
    ]);
    await other.http('POST /reports', { userId: rude.id, reason: 'name' });
    const roomId = await startGame(rude, other);
    await order(admin, rude, 'reset-name', { reason: TEXT });
    await play([rude, other], roomId, [0]);

    const { names } = await other.hears('game-state', ({ ply }) => ply === 1);
    expect(names.red).toMatch(/^Player \d{4}$/);
    expect((await cup.read()).standings).toMatchObject([{ name: names.red }]);
    expect((await rude.hears('notification')).message).toContain(TEXT);
    const rename = async (user, nickname) => (await user.http('PUT /users/profile', { nickname })).status;
    for (const nickname of ['n a s t y', 'N4sty 2', 'Nastier'])
      expect(await rename(rude, nickname)).toBe(400);
    expect(await rename(rude, 'Nice')).toBe(200);
    await admin.http('POST /admin/words', { word: 'Nasty', rule: 'allow' });
    expect(await rename(rude, 'Nasty')).toBe(200);

    const hidden = await site.user({ firstName: 'Turnip', lastName: 'Head' });
    await rename(hidden, 'Turnip Head');
    await order(admin, hidden, 'reset-name');
    expect(await rename(hidden, '')).toBe(400);
  });

  test('a player’s record names the game that they were reported in', async () => {
    const site = await start();
    const [admin, cheat, other] = [await adminOf(site), await site.player(), await site.player()];
    await other.http('POST /reports', {
      userId: cheat.id,
      roomId: await beat(cheat, other),
      reason: 'cheating',
    });
    expect((await admin.http(`GET /admin/users/${cheat.id}`)).body.reportedGame).toBe('xo');
    const evidence = await until(
      async () => (await admin.http(`GET /admin/users/${cheat.id}/evidence`)).body.evidence,
    );
    expect(evidence.player.games).toBe(1);
  });

  test('an action closes only the reports that were read, and its id settles no other action', async () => {
    const site = await start();
    const [admin, second, rude] = [await adminOf(site), await adminOf(site), await site.player(RUDE)];
    const open = async () => (await admin.http('GET /admin/reports')).body[0].reports;
    await second.http('POST /reports', { userId: rude.id, reason: 'name' });
    const [read] = await open();
    await second.http('POST /reports', { userId: rude.id, reason: 'cheating' });
    const same = { lastReportId: read.id, requestId: 'one-and-the-same-request' };
    for (const action of ['dismiss', 'warn']) await order(admin, rude, action, same);
    expect(await open()).toMatchObject([{ reason: 'cheating' }]);
    expect(await news(rude)).toMatchObject([{ type: 'warned' }]);

    await order(second, admin, 'dismiss');
    const dismissed = async (reader) =>
      (await reader.http('GET /admin/log')).body.filter(({ action }) => action === 'dismiss').length;
    expect([await dismissed(admin), await dismissed(second)]).toEqual([1, 2]);
  });

  test('a reported tournament is closed, and its host told', async () => {
    const site = await start();
    const [admin, host, player] = [await adminOf(site), await site.player(), await site.player()];
    const cup = await createTournament(host, { name: 'Nasty cup', isListed: true });
    for (const each of [host, player]) await cup.ask(each, 'join');
    await cup.ask(host, 'start');
    await player.http('POST /reports', { tournamentId: cup.id, reason: 'name' });
    await order(admin, host, 'reset-name');
    expect((await admin.http('GET /admin/reports')).body[0].reports).toMatchObject([{ name: 'Nasty cup' }]);
    await player.http('POST /reports', { userId: host.id, reason: 'stalling' });
    await admin.http(`POST /admin/tournaments/${cup.id}/close`, { reason: 'Its title' });
    await site.runJobs();
    expect(await cup.read()).toMatchObject({ status: 'finished', name: '', isListed: false });
    expect((await news(host))[0]).toMatchObject({ type: 'tournamentClosed', params: { text: 'Its title' } });
    expect(
      (await host.http('POST /tournaments', { name: 'Nasty cup', gameType: 'xo', format: 'arena' })).status,
    ).toBe(400);
    expect((await admin.http('GET /admin/reports')).body).toMatchObject([
      { reports: [{ reason: 'stalling' }] },
    ]);
  });

  test('a deletion takes reports and old names with it, and leaves the log', async () => {
    const site = await start();
    const [admin, rude, other] = [await adminOf(site), await site.user(RUDE), await site.user()];
    await order(admin, rude, 'reset-name');
    await rude.http('POST /reports', { userId: other.id, reason: 'other', text: 'Mine' });
    await other.http('POST /reports', { userId: rude.id, reason: 'name' });
    await rude.http('POST /users/delete', { password: PASSWORD });
    expect(await site.sql.selectFrom('reports').selectAll().execute()).toEqual([]);
    const [entry] = (await admin.http('GET /admin/log')).body;
    expect([entry.action, entry.reason, entry.subject.fullName, entry.detail]).toEqual([
      'resetName',
      'Because',
      '',
      {},
    ]);
    expect(await news(other)).toMatchObject([{ type: 'reportClosed' }]);
  });

  test('search finds a name however it is typed, an address or a link, and takes % as a sign', async () => {
    const site = await start();
    const admin = await adminOf(site);
    const ahmad = await site.user({ firstName: 'أحمد', lastName: 'Émile', email: 'ahmad_7@example.test' });
    const found = async (q) =>
      (await admin.http(`GET /admin/users?q=${encodeURIComponent(q)}`)).body.map(({ userId }) => userId);
    for (const q of ['احمد', ' أحمد  émile', 'AHMAD_7@', `${site.origin}/players/${ahmad.id}`])
      expect(await found(q), q).toEqual([ahmad.id]);
    const abdullah = await site.user({ firstName: 'عبد الله', lastName: 'مُصْطَفى' });
    for (const q of ['عبدالله', 'مصطفي']) expect(await found(q), q).toEqual([abdullah.id]);
    for (const q of ['محمد', '%', "'", 'x\0y', '\\']) expect(await found(q), q).toEqual([]);
  });

  test('a search of more members than are read at once finds the newest, wherever they lie', async () => {
    const site = await start();
    const admin = await adminOf(site);
    const row = await site.sql.selectFrom('users').selectAll().executeTakeFirstOrThrow();
    const users = Array.from({ length: 1001 }, (_, at) => ({
      ...row,
      ...{ id: `u${String(at).padStart(4, '0')}`, friend_code: `u${at}`, created_at: (at * 37) % 1001 },
      ...{ first_name: 'فاطمة', last_name: `ابنة ${at} علي` },
    }));
    await site.app.core.db.transaction(({ sql }) => sql.insertInto('users').values(users).execute());
    const found = async (q) =>
      (await admin.http(`GET /admin/users?q=${encodeURIComponent(q)}`)).body.map(({ userId }) => userId);
    const newest = users.toSorted((a, b) => b.created_at - a.created_at).slice(0, 50);
    expect(await found('فاطمه')).toEqual(newest.map(({ id }) => id));
    for (const at of [0, 498, 499, 500, 999, 1000])
      expect(await found(`ابنه ${at} علي`)).toEqual([users[at].id]);
  });

  test('the overview counts by the operator’s days', async () => {
    const site = await start({ TIME_ZONE: 'Asia/Riyadh' }, { clock: { now: Date.UTC(2026, 0, 14, 20, 59) } });
    const [admin, other] = [await adminOf(site), await site.player()];
    await beat(admin, other);
    await admin.http('GET /admin/site');
    await beat(admin, other);
    await site.jump(60_000);
    await beat(admin, await site.guest(), { kind: 'private' });
    const { days, ...services } = (await admin.http('GET /admin/site')).body;
    const backups = { lastAt: null, nextAt: null, keep: 0, failure: null };
    expect([days.length, services]).toEqual([30, { mail: 'off', database: 'ok', redis: 'off', backups }]);
    expect(days.slice(-2)).toEqual([
      { day: '2026-01-14', signUps: 2, players: 2, games: 2 },
      { day: '2026-01-15', signUps: 0, players: 2, games: 1 },
    ]);
  });

  test('the eleventh rated game of a day between two players moves no rating, and the next day’s does', async () => {
    const site = await start({}, { clock: { now: Date.UTC(2026, 0, 14, 23, 59) } });
    const [winner, loser] = [await site.player(), await site.player()];
    const ratings = [];
    for (let game = 1; game <= 12; game++) {
      if (game === 12) await site.jump(60_000);
      await site.pass(1000);
      await beat(winner, loser);
      ratings.push(await ratingOf(loser));
    }
    expect(ratings.map((rating, at) => rating < (ratings[at - 1] ?? 1500))).toEqual([
      ...Array(10).fill(true),
      false,
      true,
    ]);
    expect(loser.heard('game-state').filter(({ award }) => award?.ratingHeld)).toHaveLength(1);
  });

  test('evidence has the hard moves, the times taken and the source of the rating, after a restart too', async () => {
    const first = await start();
    const [admin, suspect, victim] = [await adminOf(first), await first.player(), await first.player()];
    const roomId = await startGame(suspect, victim, { kind: 'random' });
    for (const [ply, move] of [3, 3, 3, 3, 2, 2].entries()) {
      await first.pass(ply % 2 ? 500 : 2000);
      await play([ply % 2 ? victim : suspect], roomId, [move]);
    }
    await victim.ask('player-left', { roomId, permanent: true });
    await first.close();

    const site = await startSite(first.env, { clock: first.clock });
    const ask = () => site.http(`GET /admin/users/${suspect.id}/evidence`, { token: admin.accessToken });
    const evidence = await until(async () => (await ask()).body.evidence, 50_000);
    // With best play only the centre wins at moves 3 and 5, and the player left it at move 5.
    expect(evidence.player).toMatchObject({ games: 1, hard: 2, found: 1, moveTimes: [2000, 2000, 2000] });
    expect(evidence.mostFrom).toMatchObject({ userId: victim.id, games: 1, gained: evidence.rating - 1500 });
  });
});

import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../../../protocol/constants';
import { PASSWORD, QUICK_WIN, newEmail, play, startGame } from '../../testing/client';
import { beatComputer } from '../../testing/computer';
import { onEachDatabase } from '../../testing/site';

const details = (email = newEmail()) => ({ firstName: 'Real', lastName: 'Name', email, password: PASSWORD });
const listed = async (site, period = 'daily') =>
  (await site.http(`GET /users/leaderboard?period=${period}`)).body.map(({ userId, score }) => [
    userId,
    score,
  ]);

async function renew(site, user) {
  const { status, body } = await site.http('POST /auth/refresh-token', {
    body: { refreshToken: user.refreshToken },
  });
  user.accessToken = body.accessToken;
  return status;
}

onEachDatabase((start) => {
  test('a guest gets what a login gives, earns points and badges, and is neither listed nor befriended', async () => {
    const site = await start();
    const member = await site.player();
    const made = await site.http('POST /auth/guest', { body: { name: ' \u200fنجم 7 ' } });
    expect(made).toMatchObject({
      status: 201,
      body: { isGuest: true, fullName: 'نجم 7', email: '', score: 0 },
    });
    const login = (await site.http('POST /auth/login', { body: details(member.email) })).body;
    expect(Object.keys(made.body).sort()).toEqual(Object.keys(login).sort());
    expect(login.isGuest).toBe(false);

    const guest = await site.guest();
    await play([guest, member], await startGame(guest, member), QUICK_WIN.connect4);
    expect((await guest.http('GET /users/profile')).body).toMatchObject({
      isGuest: true,
      score: 5,
      badges: [{ type: 'firstWin' }],
    });
    expect([await listed(site), await listed(site, 'all')]).toEqual([[], []]);
    expect((await member.http(`PUT /friends/${guest.id}`, {})).status).toBe(404);
    expect((await guest.http(`PUT /friends/${member.id}`, {})).status).toBe(403);
    expect((await member.http(`PUT /blocks/${guest.id}`, {})).body.relation).toBe('blocked');
    const isBlocked = async () => (await guest.http(`GET /players/${member.id}`)).body.isBlocked;
    expect(await isBlocked()).toBe(false);
    await guest.http(`PUT /blocks/${member.id}`, {});
    expect(await isBlocked()).toBe(true);
  });

  test('a bad name is refused by rule, a crowd is let in and then slowed, and GUESTS=off lets in nobody', async () => {
    const site = await start();
    const ask = (name, at = site) => at.http('POST /auth/guest', { body: { name } });
    for (const [name, key] of [
      [undefined, 'Min'],
      ['\u2800\u2800', 'Min'],
      ['x'.repeat(51), 'Max'],
      ['a\0b', 'Invalid'],
    ])
      expect((await ask(name)).body.errors).toEqual([{ field: 'name', key: `validation.nickname${key}` }]);

    const crowd = await Promise.all(Array.from({ length: 201 }, () => ask('Pupil')));
    expect(crowd.filter(({ status }) => status !== 201).map(({ status }) => status)).toEqual([429]);
    expect(new Set(crowd.map(({ body }) => body.avatar)).size).toBeGreaterThan(6);
    expect(await ask('Pupil', await start({ GUESTS: 'off' }))).toMatchObject({
      status: 403,
      body: { code: 'GUESTS_OFF' },
    });
  });

  test('wins against any number of guests come out of the allowance for private rooms', async () => {
    const site = await start();
    const [winner, member] = [await site.player(), await site.player()];
    async function beat(loser, kind) {
      await site.pass(1000);
      const { roomId } = await winner.ask(kind === 'random' ? 'join-random' : 'create-room', {
        gameType: 'xo',
        allowGuests: true,
      });
      await loser.ask(kind === 'random' ? 'join-random' : 'join-room', { gameType: 'xo', roomId });
      await play([winner, loser], roomId, QUICK_WIN.xo);
      return (await winner.hears('game-over', (over) => over.roomId === roomId)).pointsAwarded;
    }
    const points = [];
    for (let game = 0; game < 11; game++)
      points.push(await (game < 4 ? beat(member, 'private') : beat(await site.guest(), 'random')));
    expect(points).toEqual([...Array(10).fill(3), 0]);
    expect([await beat(member, 'private'), await beat(member, 'random')]).toEqual([0, 3]);
  });

  test('a login lasts while it is used, and a guest who stays away for 30 days is erased', async () => {
    const site = await start();
    const [regular, idle, passerBy, member] = [
      await site.guest(),
      await site.guest('Gone 11'),
      await site.guest(),
      await site.player(),
    ];
    const roomId = await startGame(idle, member);
    await play([idle, member], roomId, QUICK_WIN.connect4);
    for (const each of [regular, idle, passerBy, member]) each.close();
    await expect.poll(() => site.sql.selectFrom('presence').selectAll().execute()).toEqual([]);

    const names = async () => (await site.http(`GET /games/${roomId}`)).body.names.red;
    await site.jump(30 * DAY - MINUTE);
    expect([await renew(site, regular), await names()]).toEqual([200, 'Gone 11']);
    await site.jump(29 * DAY);
    expect([await renew(site, regular), await renew(site, idle), await names()]).toEqual([200, 403, '']);
    const rows = await site.sql.selectFrom('users').select(['id', 'status']).execute();
    expect(Object.fromEntries(rows.map(({ id, status }) => [id, status]))).toEqual({
      [regular.id]: 'guest',
      [idle.id]: 'deleted',
      [member.id]: 'member',
    });
    expect(await site.sql.selectFrom('badges').selectAll().where('user_id', '=', idle.id).execute()).toEqual(
      [],
    );
  });

  test('a guest exports and deletes their data with no password, and a member still needs one', async () => {
    const site = await start();
    const [guest, member] = [await site.guest(), await site.user()];
    await beatComputer(site, guest, 'xo');
    expect((await guest.http('GET /users/export')).body).toMatchObject({
      profile: { fullName: 'Comet 42' },
      games: [{ result: 'win' }],
    });
    expect((await member.http('POST /users/delete', {})).status).toBe(400);
    expect((await guest.http('POST /users/delete', {})).status).toBe(200);
    expect((await guest.http('GET /auth/me')).status).toBe(401);
  });

  test('signing up keeps the id, games and points; the guest plays on, and is a member once it is confirmed', async () => {
    const site = await start({}, { withMail: true });
    const [guest, member, body] = [await site.guest(), await site.player(), details()];
    await beatComputer(site, guest, 'xo');
    expect(await guest.http('POST /auth/register', body)).toMatchObject({
      status: 201,
      body: { isConfirmed: false },
    });
    expect((await site.http('POST /auth/login', { body })).body.code).toBe('EMAIL_NOT_VERIFIED');
    expect((await site.http('POST /auth/register', { body })).body.code).toBe('EMAIL_TAKEN');
    await play([guest, member], await startGame(guest, member), QUICK_WIN.connect4);
    expect((await guest.http('GET /auth/me')).body).toMatchObject({
      isGuest: true,
      email: '',
      pendingEmail: body.email,
    });
    expect((await guest.ask('challenge', { friendId: member.id })).error).toBe('forbidden');

    await site.http(`GET /auth/confirm-email?token=${(await site.mailbox.waitFor(body.email)).token}`);
    await expect.poll(() => guest.heard('account-changed')).toHaveLength(1);
    expect((await site.http('POST /auth/login', { body })).body).toMatchObject({
      id: guest.id,
      isGuest: false,
      score: 6,
      fullName: 'Real Name',
      nickname: 'Comet 42',
    });
    expect([await listed(site), await listed(site, 'all')]).toEqual([[[guest.id, 6]], [[guest.id, 6]]]);
    expect((await guest.http('GET /users/games')).body.games).toHaveLength(2);
    expect((await guest.ask('challenge', { friendId: member.id })).error).toBe('not_friends');
  });

  test('a mistyped address can be corrected, and its link then confirms nothing', async () => {
    const site = await start({}, { withMail: true });
    const [guest, wrong, right] = [await site.guest(), details(), details()];
    await guest.http('POST /auth/register', wrong);
    const { token } = await site.mailbox.waitFor(wrong.email);
    expect((await guest.http('POST /auth/check-email', wrong)).body.isUnique).toBe(true);
    expect((await guest.http('POST /auth/register', right)).status).toBe(201);
    expect((await site.http(`GET /auth/confirm-email?token=${token}`)).body.code).toBe('INVALID_TOKEN');
    expect((await site.http('POST /auth/check-email', { body: wrong })).body.isUnique).toBe(true);
    await site.mailbox.waitFor(right.email);
  });

  test('a sign-up that is never confirmed takes the address and the real name with it, and leaves the guest', async () => {
    const site = await start({}, { withMail: true });
    const [guest, body] = [await site.guest(), details()];
    await guest.http('POST /auth/register', body);
    await site.mailbox.waitFor(body.email);
    await site.jump(7 * DAY);
    // Taken for a stranger's, the expired token would make a second account.
    expect((await guest.http('POST /auth/register', details())).status).toBe(401);
    await renew(site, guest);
    const { profile } = (await guest.http('GET /users/export')).body;
    expect(profile).toMatchObject({ isGuest: true, fullName: 'Comet 42' });
    expect(JSON.stringify(profile)).not.toMatch(/Real|example/);
  });

  test('with CONFIRM_EMAIL=off, signing up is a login, for a guest too, and a resend gets the same account', async () => {
    const site = await start();
    const { accessToken: token } = (await site.http('POST /auth/register', { body: details() })).body;
    expect((await site.http('GET /auth/me', { token })).body).toMatchObject({
      fullName: 'Real Name',
      isGuest: false,
    });

    const [guest, body] = [await site.guest(), { ...details(), requestId: 'a-request-of-my-own' }];
    await beatComputer(site, guest, 'xo');
    for (let copy = 0; copy < 2; copy++)
      expect((await guest.http('POST /auth/register', body)).body).toMatchObject({
        id: guest.id,
        isConfirmed: true,
        isGuest: false,
        score: 1,
      });
    expect(await listed(site)).toEqual([[guest.id, 1]]);
  });
});

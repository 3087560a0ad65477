import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../../../protocol/constants';
import { readSettings } from '../../platform/settings';
import { createClass } from '../../testing/classes';
import { PASSWORD, QUICK_WIN, newEmail, play, startGame } from '../../testing/client';
import { onEachDatabase } from '../../testing/site';
import { createTournament, gamesOn, playOut } from '../../testing/tournaments';
import { until } from '../../testing/wait';
import { ban, resetLink, setAdmin } from '../operations/users';

const cardStatus = async (site, { loginCode }) =>
  (await site.http('POST /auth/card', { body: { code: loginCode } })).status;

onEachDatabase((start) => {
  test('a class runs two weeks’ tournaments on shared computers over plain http with no mail', async () => {
    const site = await start();
    const { id, path, teacher, cards, sit } = await createClass(
      site,
      'Name\n1. ليلى الحربي\n2. =Omar Nasser',
    );
    const wins = new Map();

    async function holdLesson() {
      const { accessToken } = (await site.http('POST /auth/refresh-token', { body: teacher })).body;
      teacher.accessToken = accessToken;
      const pupils = await Promise.all(cards.map(sit));
      const cup = await createTournament(teacher, { groupId: id, rounds: 1 });
      for (const pupil of pupils) expect((await cup.ask(pupil, 'join')).status).toBe(200);
      await cup.ask(teacher, 'start');
      const afterAWhile = (find) => until(async () => site.pass(2000).then(cup.read).then(find));
      const game = await afterAWhile((view) => gamesOn(view)[0]);
      await playOut(game, pupils);
      await afterAWhile(({ status }) => status === 'finished');
      const winner = Object.values(game.players)[0];
      wins.set(winner, (wins.get(winner) ?? 0) + 1);
      for (const pupil of pupils) pupil.close();
      return pupils;
    }

    const lastWeek = await holdLesson();
    await lastWeek[0].http('POST /lessons', { solved: ['centre', 'open-three:0', 'unknown:1'] });
    await site.jump(7 * DAY);
    // Nobody logged out, and yet no computer opens as last week's child.
    for (const { refreshToken } of lastWeek)
      expect((await site.http('POST /auth/refresh-token', { body: { refreshToken } })).status).toBe(403);
    const [layla, omar] = await holdLesson();
    const solvedBy = async (pupil) => (await pupil.http('POST /lessons', { solved: [] })).body.solved;
    expect(await solvedBy(layla)).toEqual(['centre:0', 'centre:1', 'open-three:0']);
    expect(await solvedBy(omar)).toEqual([]);

    const progress = await until(async () => {
      const { body } = await teacher.http(`GET ${path}/progress`);
      return !body.isWorking && body.pupils;
    });
    const { standings } = (await layla.http(`GET ${path}`)).body;
    for (const pupil of progress) {
      const won = wins.get(pupil.id) ?? 0;
      expect(pupil).toMatchObject({ games: 2, wins: won, reviewedGames: 2 });
      expect(pupil.points > 0).toBe(won > 0);
      expect(standings.find(({ userId }) => userId === pupil.id).score).toBe(pupil.points);
      // The loser answers a corner with a side, which loses by force.
      expect(pupil.mistakes).toEqual(won < 2 ? [{ kind: 'forcedLoss', count: 2 - won }] : []);
      expect((await teacher.http(`GET ${path}/pupils/${pupil.id}/games`)).body.games).toHaveLength(2);
    }
    expect(progress.find((pupil) => pupil.id === layla.id).lessons).toEqual(['centre']);

    const download = ({ accessToken }) =>
      fetch(`${site.origin}/api${path}/progress.csv?lng=ar`, {
        headers: { authorization: `Bearer ${accessToken}` },
      });
    const file = Buffer.from(await (await download(teacher)).arrayBuffer()).toString();
    expect(file).toMatch(/^\ufeff"الاسم","المباريات"/);
    expect(file).toContain('\r\n"ليلى الحربي",2,');
    expect(file).toContain(`\r\n"'=Omar Nasser",2,`);
    expect((await download(layla)).status).toBe(403);
    expect((await download(await site.user())).status).toBe(404);
    expect(site.printed).toEqual([]);
  });

  test('a teacher keeps a pupil’s account, and can move, release or remove them, even during a game', async () => {
    const site = await start();
    const { id, path, teacher, cards, enter, sit } = await createClass(site, ['Layla H', 'Omar N', 'Sara A']);
    const [layla, omar, sara] = await Promise.all(cards.map(sit));
    const signUp = { firstName: 'Layla', lastName: 'Haddad', email: newEmail(), password: PASSWORD };
    for (const [route, body] of [
      ['PUT /users/profile', { nickname: 'Queen' }],
      ['POST /users/delete', {}],
      ['POST /auth/register', signUp],
      ['POST /auth/address', signUp],
      ['POST /auth/passkeys/options', {}],
      ['POST /auth/recovery-code', {}],
      ['PUT /daily-mail', { isOn: true }],
      [`POST ${path}/cards`, { pupilIds: [omar.id] }],
      [`POST ${path}/pupils/${omar.id}/remove`, {}],
    ])
      expect((await layla.http(route, body)).status, route).toBe(403);
    await teacher.http(`PUT ${path}/open-games`, { games: ['xo', 'connect4'] });
    await teacher.http(`PUT ${path}/pupils/${layla.id}`, { name: 'Layla Haddad' });
    const me = { classId: id, openGames: ['connect4', 'xo'], fullName: 'Layla Haddad' };
    expect((await layla.http('GET /auth/me')).body).toMatchObject(me);
    await play([layla, omar], await startGame(layla, omar), QUICK_WIN.connect4);

    const [next, foreign] = [await createClass(site, ['Huda S'], teacher), await createClass(site)];
    const act = (pupil, action, body = {}) => teacher.http(`POST ${path}/pupils/${pupil.id}/${action}`, body);
    expect((await act(foreign.cards[0], 'remove')).status).toBe(404);
    expect((await teacher.http(`POST ${path}/cards`, { pupilIds: [foreign.cards[0].id] })).status).toBe(404);
    expect((await act(omar, 'move', { classId: foreign.id })).status).toBe(404);
    const roomId = await startGame(sara, omar);
    await play([sara, omar], roomId, [0, 1]);
    const move = { classId: next.id, requestId: 'a move that is sent twice' };
    expect((await act(omar, 'move', move)).status).toBe(200);
    expect((await act(omar, 'move', move)).status).toBe(200);
    await sara.hears('game-state', (state) => state.roomId === roomId && state.status === 'finished');
    expect((await enter(cards[1])).classId).toBe(next.id);
    expect((await omar.http(`GET ${path}`)).status).toBe(404);

    await act(sara, 'remove');
    expect(await cardStatus(site, cards[2])).toBe(400);

    const { score } = (await layla.http('GET /auth/me')).body;
    expect(score).toBeGreaterThan(0);
    await act(layla, 'release');
    const [asGuest, teachersCopy] = [await enter(cards[0]), await enter(cards[0])];
    const account = (await asGuest.http('POST /auth/register', signUp)).body;
    expect(account).toMatchObject({ id: layla.id, isGuest: false, score });
    expect(account.classId).toBeUndefined();
    expect(await cardStatus(site, cards[0])).toBe(400);
    expect((await teachersCopy.http('GET /auth/me')).status).toBe(401);
  });

  test('a pupil finds their class’s tournament in the list before joining it, and nobody else does', async () => {
    const site = await start();
    const [ours, theirs] = [await createClass(site), await createClass(site)];
    const cup = await createTournament(ours.teacher, { groupId: ours.id });
    const listedFor = async (pupil) => (await pupil.http('GET /tournaments')).body.listed.map(({ id }) => id);
    expect(await listedFor(await ours.enter(ours.cards[0]))).toEqual([cup.id]);
    expect(await listedFor(await theirs.enter(theirs.cards[0]))).toEqual([]);
  });

  test('a teacher sees whole names in a game, its replay and a profile, and a classmate does not', async () => {
    const site = await start();
    const { path, teacher, cards, sit } = await createClass(site, ['Layla Haddad', 'Layla Hassan', 'Omar N']);
    const [first, second, classmate] = await Promise.all(cards.map(sit));
    Object.assign(teacher, await site.connect(teacher.accessToken));
    const { roomId } = await first.ask('create-room', { gameType: 'xo' });
    await second.ask('join-room', { roomId });
    const seenBy = new Map([
      [teacher, ['Layla Haddad', 'Layla Hassan']],
      [classmate, ['Layla H.', 'Layla H. 2']],
    ]);

    const pushed = new Map();
    for (const [viewer, names] of seenBy) {
      viewer.socket.on('game-state', (state) => pushed.set(viewer, state));
      expect(Object.values((await viewer.ask('watch-room', { roomId })).state.names)).toEqual(names);
    }
    await play([first, second], roomId, QUICK_WIN.xo);
    for (const [viewer, names] of seenBy) {
      await until(() => pushed.get(viewer)?.status === 'finished');
      expect(Object.values(pushed.get(viewer).names)).toEqual(names);
      expect(Object.values((await viewer.http(`GET /games/${roomId}`)).body.names)).toEqual(names);
      expect((await viewer.http(`GET /players/${first.id}`)).body.fullName).toBe(names[0]);
    }
    const opponentIn = async (viewer, route) => (await viewer.http(route)).body.games[0].opponent.fullName;
    expect(await opponentIn(teacher, `GET ${path}/pupils/${first.id}/games`)).toBe('Layla Hassan');
    expect(await opponentIn(first, 'GET /users/games')).toBe('Layla H. 2');
  });

  test('a teacher who plays a pupil sees the whole name on the board, and a classmate at the table does not', async () => {
    const site = await start();
    const teacher = await site.player({ firstName: 'Salma', lastName: 'Karim' });
    const { cards, sit } = await createClass(site, ['Layla Haddad', 'Omar Nasser'], teacher);
    const [layla, omar] = await Promise.all(cards.map(sit));
    const { roomId } = await layla.ask('create-room', { gameType: 'memory', seats: 3 });
    const namesIn = ({ names }) => Object.values(names);
    const waiting = (await teacher.ask('join-room', { roomId })).state;
    expect(namesIn(waiting)).toEqual(['Layla Haddad', 'Salma K.', null]);
    await omar.ask('join-room', { roomId });
    for (const [viewer, names] of [
      [teacher, ['Layla Haddad', 'Salma K.', 'Omar Nasser']],
      [omar, ['Layla H.', 'Salma K.', 'Omar N.']],
    ]) {
      expect(namesIn(await viewer.hears('game-state', ({ status }) => status === 'playing'))).toEqual(names);
      expect(namesIn((await viewer.ask('get-room-state', { roomId })).state)).toEqual(names);
    }
  });

  test('a game’s file has a pupil’s short name, even for the teacher who played or watched', async () => {
    const site = await start();
    const teacher = await site.player({ firstName: 'Salma', lastName: 'Karim' });
    const { cards, sit } = await createClass(site, ['Layla Haddad', 'Omar Nasser'], teacher);
    const [layla, omar] = await Promise.all(cards.map(sit));
    const headers = { authorization: `Bearer ${teacher.accessToken}` };
    for (const [opponent, name] of [
      [teacher, 'Salma K.'],
      [omar, 'Omar N.'],
    ]) {
      const roomId = await startGame(layla, opponent, { gameType: 'chess' });
      await play([layla, opponent], roomId, ['f2f3', 'e7e5', 'g2g4', 'd8h4']);
      const file = await (await fetch(`${site.origin}/api/games/${roomId}/pgn`, { headers })).text();
      expect(file).toContain(`[White "Layla H."]\n[Black "${name}"]`);
    }
  });

  test('namesakes in a class are numbered as they are added, renamed or moved, and lose the number on leaving', async () => {
    const site = await start();
    const { path, teacher, cards, enter } = await createClass(site, [
      'Omar Haddad',
      'Omar Hassan',
      'Ali Nasser',
    ]);
    const other = await createClass(site, ['Omar Hilal'], teacher);
    const [first, second, third] = await Promise.all(cards.map((card) => enter(card)));
    const nameOf = async ({ id }, viewer = first) => (await viewer.http(`GET /players/${id}`)).body.fullName;
    const [added] = (await teacher.http(`POST ${path}/pupils`, { names: ['omar habib'] })).body.pupils;
    await teacher.http(`PUT ${path}/pupils/${third.id}`, { name: 'Omar Hamdan' });
    await teacher.http(`PUT ${path}/pupils/${first.id}`, { name: 'Omar Hadad' });
    const [moved] = other.cards;
    await teacher.http(`POST ${other.path}/pupils/${moved.id}/move`, { classId: path.split('/').at(-1) });
    expect(await Promise.all([first, second, added, third, moved].map((each) => nameOf(each)))).toEqual([
      'Omar H.',
      'Omar H. 2',
      'omar h. 3',
      'Omar H. 4',
      'Omar H. 5',
    ]);
    await teacher.http(`POST ${path}/pupils/${second.id}/release`, {});
    expect(await nameOf(second, teacher)).toBe('Omar H.');
  });

  test('no pupil is left without a teacher', async () => {
    const site = await start();
    const first = await createClass(site);
    const { teacher } = first;
    const [second, third] = [
      await createClass(site, ['Huda S'], teacher),
      await createClass(site, ['Ali S'], teacher),
    ];
    for (const [route, body] of [
      [`DELETE ${first.path}`, {}],
      [`DELETE ${first.path}/members/${teacher.id}`, {}],
      ['POST /users/delete', { password: PASSWORD }],
    ])
      expect((await teacher.http(route, body)).body.code, route).toBe('CLASS_HAS_PUPILS');

    expect((await teacher.http(`DELETE ${first.path}?pupils=erase`, {})).status).toBe(200);
    expect(await cardStatus(site, first.cards[0])).toBe(400);

    const colleague = await site.user();
    await colleague.http('POST /groups/join', { code: second.code });
    await teacher.http(`PUT ${second.path}/owners/${colleague.id}`, {});
    expect((await teacher.http('POST /users/delete', { password: PASSWORD, pupils: 'release' })).status).toBe(
      200,
    );
    expect((await second.enter(second.cards[0])).classId).toBe(second.id);
    await site.jump(30 * DAY - MINUTE);
    expect((await third.enter(third.cards[0])).isGuest).toBe(true);
    await site.jump(MINUTE);
    expect(await cardStatus(site, third.cards[0])).toBe(400);
  });

  test('a suspended teacher is asked about the class too, and the operator cannot give a pupil a password', async () => {
    const site = await start({}, { clock: { now: Date.now() } });
    const { teacher, cards } = await createClass(site);
    const settings = readSettings(site.env);
    await expect(resetLink(settings, cards[0].id)).rejects.toThrow('This is a pupil');
    await expect(setAdmin(settings, cards[0].id, true)).rejects.toThrow('A pupil cannot');

    await ban(settings, teacher.email, {});
    const refused = await site.http('POST /auth/login', {
      body: { email: teacher.email, password: PASSWORD },
    });
    const token = refused.body.suspension.dataToken;
    const erase = (pupils) =>
      site.http('POST /users/delete', { token, body: { password: PASSWORD, pupils } });
    expect((await site.http('GET /classes', { token })).body).toMatchObject([{ needsYou: true }]);
    expect((await erase()).body.code).toBe('CLASS_HAS_PUPILS');
    expect(await cardStatus(site, cards[0])).toBe(200);
    expect((await erase('erase')).status).toBe(200);
    expect(await cardStatus(site, cards[0])).toBe(400);
  });
});

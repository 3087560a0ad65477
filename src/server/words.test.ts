import { expect, test } from 'vitest';
import { replay } from '../games/moves';
import { winnerOf } from '../games/places';
import { spellingsIn } from '../games/words/grid-words';
import { fold } from '../games/words/letters';
import { words } from '../games/words/rules';
import { TILES, TOUCHING, pathsOf, wordAlong } from '../games/words/tiles';
import { DAY } from '../protocol/constants';
import { PASSWORD, play, startGame } from './testing/client';
import { onEachDatabase, startSite } from './testing/site';

const PASS = { pass: true };
const inLanguage = (language) => ({ gameType: 'words', options: { language } });

/** The server's secret, as a player who knew every word would use it. */
function solved(json) {
  const { letters, words: listed } = JSON.parse(json);
  const all = spellingsIn(listed.common + listed.rare);
  const threes = TILES.flatMap((a) =>
    TOUCHING[a].flatMap((b) => TOUCHING[b].flatMap((c) => (c === a ? [] : [[a, b, c]]))),
  );
  return {
    all,
    found: spellingsIn(listed.common).map((word) => ({ word, path: pathsOf(letters, fold(word))[0] })),
    misses: threes.filter((path) => !all.some((word) => fold(word) === wordAlong(letters, path))),
  };
}
const gridOf = async ({ sql }, id) =>
  solved((await sql.selectFrom('matches').select('start').where('id', '=', id).executeTakeFirst()).start);

onEachDatabase((start) => {
  test('a miss is a stored try, a broken path or a repeat costs nothing, and no word is sent before the end', async () => {
    const site = await start();
    const everyone = [
      await site.player({ language: 'ar' }),
      await site.player({ language: 'ar' }),
      await site.player(),
    ];
    const [red, yellow, watcher] = everyone;
    const roomId = await startGame(red, yellow, { gameType: 'words', kind: 'random' });
    const { all, found, misses } = await gridOf(site, roomId);
    const answers = [await watcher.ask('watch-room', { roomId })];
    const move = (player, path) => player.ask('make-move', { roomId, move: { path } });

    expect(await move(red, [0, 2, 4])).toMatchObject({ error: 'invalid_move' });
    expect(await move(red, misses[0])).toEqual({ success: true, ply: 1, accepted: false });
    expect(await move(red, found[0].path)).toEqual({ success: true, ply: 2, accepted: true });
    expect(await move(yellow, found[0].path)).toMatchObject({ error: 'invalid_move' });
    for (const path of misses.slice(0, 3)) await move(yellow, path);
    const { state } = await red.ask('get-room-state', { roomId });
    expect(state).toMatchObject({
      currentTurn: 'red',
      movers: [0, 0, 1, 1, 1],
      options: { language: 'ar' },
      binding: true,
    });
    expect(state.board.flatMap(({ owner }, tile) => (owner === 'red' ? [tile] : []))).toEqual(
      found[0].path.toSorted((a, b) => a - b),
    );

    for (const user of everyone)
      for (const path of ['/live-games', `/games/${roomId}`, `/invites/${roomId}`, '/users/export'])
        answers.push((await user.http(`GET ${path}`)).body);
    const sent = JSON.stringify([answers, everyone.map(({ log }) => log), site.logged]).replaceAll(
      state.position.letters,
      '',
    );
    expect(
      all.filter((word) => word.length > 3 && sent.includes(word) && !found[0].word.includes(word)),
    ).toEqual([]);
  });

  test('pairing never mixes languages, and the lobby, an invite and a rematch keep theirs', async () => {
    const site = await start();
    const [one, two, three] = [
      await site.player(),
      await site.player({ language: 'ar' }),
      await site.player(),
    ];
    await one.ask('join-random', { gameType: 'words' });
    const { roomId } = await two.ask('join-random', { gameType: 'words' });
    expect((await site.http('GET /lobby')).body.seeks.map(({ options }) => options.language).sort()).toEqual([
      'ar',
      'en',
    ]);
    const { state } = await three.ask('join-random', inLanguage('ar'));
    expect(state).toMatchObject({
      roomId,
      position: { letters: expect.stringMatching(/^\p{Script=Arabic}{25}$/u) },
    });
    expect((await one.ask('join-random', inLanguage('fr'))).error).toBe('invalid_payload');

    await three.ask('player-left', { roomId, permanent: true });
    await three.ask('get-room-state', { roomId });
    await two.ask('rematch', { roomId });
    const again = (await three.ask('rematch', { roomId })).state;
    expect(again.options).toEqual({ language: 'ar' });
    expect(again.position.letters).not.toBe(state.position.letters);

    const rooms = [
      await one.ask('create-room', inLanguage('en')),
      await one.ask('create-room', inLanguage('ar')),
    ];
    expect(rooms[1].roomId).not.toBe(rooms[0].roomId);
    expect((await site.http(`GET /invites/${rooms[1].roomId}`)).body.options).toEqual({ language: 'ar' });
    expect(await (await fetch(`${site.origin}/join/${rooms[1].roomId}`)).text()).toContain('Words in Arabic');
    expect(
      (await one.ask('create-room', { gameType: 'xo', options: { language: 'ar' } })).state.options,
    ).toBeUndefined();
  });

  test('more games than there are deals ready all start, each on a grid of its own', async () => {
    const site = await start();
    const players = await Promise.all(Array.from({ length: 12 }, (_, index) => site.guest(`Comet ${index}`)));
    const answers = await Promise.all(
      players.map((player) => player.ask('start-computer-game', { ...inLanguage('en'), difficulty: 'easy' })),
    );
    expect(new Set(answers.map(({ state }) => state.position.letters)).size).toBe(12);
    const { start: local } = (await players[0].http('GET /deals/words?language=ar')).body;
    expect(spellingsIn(local.words.common).length).toBeGreaterThanOrEqual(150);
  });

  test('a stored game goes on and replays after one of its words has left the list', async () => {
    const site = await start();
    const players = [await site.player(), await site.player()];
    const roomId = await startGame(...players, { gameType: 'words' });
    // As if it had been dealt when this was a word.
    const row = await site.sql.selectFrom('matches').select('start').executeTakeFirst();
    const [dealt, [path]] = [JSON.parse(row.start), solved(row.start).misses];
    dealt.words.rare += `${wordAlong(dealt.letters, path)} `;
    await site.app.core.db.transaction(({ sql }) =>
      sql
        .updateTable('matches')
        .set({ start: JSON.stringify(dealt) })
        .execute(),
    );
    await site.close();

    const later = await startSite(site.env);
    const back = await Promise.all(players.map(({ accessToken }) => later.connect(accessToken)));
    await play(back, roomId, [{ path }, ...Array(11).fill(PASS)]);
    const { body } = await later.http(`GET /games/${roomId}`);
    expect(body).toMatchObject({ winnerColor: 'red', reason: 'line' });
    expect(winnerOf(words.outcome(replay(words, body.startPosition, body.moves)))).toBe(0);
  });

  test('a finished game keeps only the words that its replay needs', async () => {
    const site = await start();
    const players = [await site.player({ language: 'ar' }), await site.player()];
    const bytesOf = async (id) => {
      const row = await site.sql.selectFrom('matches').selectAll().where('id', '=', id).executeTakeFirst();
      return Buffer.byteLength(JSON.stringify(row));
    };
    const roomId = await startGame(...players, { gameType: 'words' });
    const { all, found } = await gridOf(site, roomId);
    const { letters } = (await players[0].ask('get-room-state', { roomId })).state.position;
    const rare = all.at(-1);
    await play(players, roomId, [{ path: pathsOf(letters, fold(rare))[0] }, { path: found[0].path }]);
    await players[1].ask('player-left', { roomId, permanent: true });
    const { startPosition, moves } = (await site.http(`GET /games/${roomId}`)).body;
    expect(replay(words, startPosition, moves).plays.map(({ word }) => word)).toEqual([rare, found[0].word]);
    expect(spellingsIn(startPosition.words.common)).toEqual(found.map(({ word }) => word));
    expect(await bytesOf(roomId)).toBeLessThan(4000);

    const startSolo = () =>
      players[0].ask('start-computer-game', { ...inLanguage('ar'), difficulty: 'easy' });
    const dropped = (await startSolo()).roomId;
    await startSolo();
    expect(await bytesOf(dropped)).toBeLessThan(1200);
  });

  test('ten wins earn the wizard’s badge, at 3 points each', async () => {
    const site = await start();
    const [players, awards] = [[await site.player(), await site.player()], []];
    while (awards.length < 10) {
      const roomId = await startGame(...players, { gameType: 'words' });
      site.clock.now += 1000;
      await play(players, roomId, [
        { path: (await gridOf(site, roomId)).found[0].path },
        ...Array(11).fill(PASS),
      ]);
      awards.push((await players[0].ask('get-room-state', { roomId })).state.award);
    }
    expect(awards.map(({ points }) => points)).toEqual(Array(10).fill(3));
    expect(awards.findIndex(({ badges }) => badges.includes('wordWizard'))).toBe(9);
  });

  test('the daily grid is everyone’s, counts a word once, and keeps a streak from midnight to midnight', async () => {
    const site = await start();
    const user = await site.user();
    const as = async (route, body) => {
      const { accessToken: token } = (await site.http('POST /auth/refresh-token', { body: user })).body;
      return (await site.http(route, { body, token })).body;
    };
    const tryPath = (day, path) => as('POST /daily-grids/ar/words', { day, path });
    async function today() {
      const grid = await as('GET /daily-grids/ar');
      const row = await site.sql
        .selectFrom('daily_grids')
        .select('deal')
        .where('day', '=', grid.day)
        .where('language', '=', 'ar')
        .executeTakeFirst();
      return { grid, ...solved(row.deal) };
    }
    async function findTen() {
      const { grid, found } = await today();
      await Promise.all([...found.slice(0, 10), found[0]].map(({ path }) => tryPath(grid.day, path)));
      return as('GET /daily-grids/ar');
    }

    const { grid, found, misses } = await today();
    expect((await (await site.guest()).http('GET /daily-grids/ar')).body).toEqual(grid);
    expect((await as('GET /daily-grids/en')).letters).toMatch(/^[a-z]{25}$/);
    expect(await tryPath(grid.day, misses[0])).toMatchObject({ word: null, found: [] });
    expect((await tryPath(grid.day, [0, 24, 3])).code).toBe('INVALID_MOVE');
    expect(await tryPath(grid.day, found[0].path)).toMatchObject({ word: found[0].word, streak: 0 });
    expect(await findTen()).toMatchObject({ found: expect.objectContaining({ length: 10 }), streak: 1 });

    await site.jump(DAY);
    expect(await tryPath(grid.day, found[11].path)).toMatchObject({ word: null, found: [], streak: 1 });
    expect((await findTen()).streak).toBe(2);
    await site.jump(2 * DAY);
    expect(await as('GET /daily-grids/ar')).toMatchObject({ streak: 0, bestStreak: 2 });

    expect((await as('GET /users/export')).dailyGrids).toMatchObject([{ language: 'ar', bestStreak: 2 }]);
    await as('POST /users/delete', { password: PASSWORD });
    expect(await site.sql.selectFrom('grid_records').selectAll().execute()).toEqual([]);
  });
});

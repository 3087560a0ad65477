import { expect, test } from 'vitest';
import { QUICK_WIN, play, startGame } from '../../testing/client';
import { askComputer } from '../../testing/computer';
import { onEachDatabase } from '../../testing/site';

onEachDatabase((start) => {
  test('a watcher follows a game, and can change nothing', async () => {
    const site = await start();
    const [red, yellow, watcher] = [await site.player(), await site.player(), await site.player()];
    const roomId = await startGame(red, yellow);
    await play([red, yellow], roomId, [0, 1]);
    expect((await watcher.ask('watch-room', { roomId })).state).toMatchObject({
      ply: 2,
      myColor: null,
      players: { red: red.id },
    });
    for (const event of ['make-move', 'player-left', 'offer-draw', 'decline-draw', 'react', 'rematch']) {
      expect(
        (await watcher.ask(event, { roomId, column: 0, permanent: true, reaction: 'nice' })).error,
        event,
      ).toBe('room_not_found');
    }
    await play([red, yellow], roomId, QUICK_WIN.connect4.slice(2));
    expect(await watcher.hears('game-state', ({ status }) => status === 'finished')).toMatchObject({
      winner: 'red',
      award: null,
      ply: 7,
    });
  });

  test('whoever watches or replays the game of a player whom they blocked is not sent that name', async () => {
    const site = await start();
    const players = [await site.guest('Pest'), await site.guest('Comet')];
    const [other, blocker] = [await site.player(), await site.player()];
    const [pest] = players;
    await blocker.http(`PUT /blocks/${pest.id}`);
    const roomId = await startGame(...players, { kind: 'random' });
    const names = async (viewer) => (await viewer.ask('watch-room', { roomId })).state.names;
    expect(Object.values(await names(other)).sort()).toEqual(['Comet', 'Pest']);
    await play(players, roomId, [0]);
    await other.hears('game-state', ({ ply }) => ply === 1);

    const seen = [await names(blocker), (await blocker.http('GET /live-games')).body[0].names];
    await play([players[1]], roomId, [1]);
    seen.push((await blocker.hears('game-state', ({ ply }) => ply === 2)).names);
    await play(players, roomId, QUICK_WIN.connect4.slice(2));
    const isOver = ({ status }) => status === 'finished';
    seen.push((await blocker.hears('game-state', isOver)).names);
    seen.push((await blocker.http(`GET /games/${roomId}`)).body.names);
    seen.push((await blocker.http('GET /recent-games')).body[0].names);
    for (const each of seen) expect(Object.values(each).sort()).toEqual(['Comet', 'Player']);
    expect(Object.values((await other.hears('game-state', isOver)).names)).toContain('Pest');
  });

  test('a watcher who takes a seat gets only the states of that seat', async () => {
    const site = await start();
    const [host, joiner, watcher] = [await site.player(), await site.player(), await site.player()];
    const { roomId } = await host.ask('create-room');
    for (const each of [joiner, watcher]) await each.ask('watch-room', { roomId });
    await joiner.ask('join-room', { roomId });
    await play([host, joiner], roomId, [0, 1]);
    await watcher.hears('game-state', ({ ply }) => ply === 2);
    await joiner.ask('find-my-room');
    expect(joiner.heard('game-state').map(({ myColor }) => myColor)).toEqual(['yellow', 'yellow', 'yellow']);
  });

  test('random games are listed live, private ones are not, and a computer game cannot be watched', async () => {
    const site = await start();
    const players = await Promise.all([1, 2, 3, 4, 5].map(() => site.player()));
    await startGame(players[0], players[1]);
    const roomId = await startGame(players[2], players[3], { kind: 'random' });
    await players[4].ask('join-random');
    expect((await players[4].http('GET /live-games')).body.map((state) => state.roomId)).toEqual([roomId]);
    const own = await players[4].ask('start-computer-game', { difficulty: 'easy' });
    expect((await players[0].ask('watch-room', { roomId: own.roomId })).error).toBe('room_not_found');
  });

  test('a finished game can be read by anyone, and your own are paged', async () => {
    const site = await start();
    const [red, yellow, reader] = [await site.player(), await site.player(), await site.player()];
    const rooms = [];
    while (rooms.length < 11) {
      rooms.unshift(await startGame(red, yellow, { gameType: 'xo' }));
      if (rooms.length === 1) expect((await reader.http(`GET /games/${rooms[0]}`)).status).toBe(409);
      await play([red, yellow], rooms[0], QUICK_WIN.xo);
    }
    const { body } = await reader.http(`GET /games/${rooms[0].toLowerCase()}`);
    expect(body).toMatchObject({
      roomId: rooms[0],
      gameType: 'xo',
      moves: QUICK_WIN.xo,
      players: { X: red.id, O: yellow.id },
      winnerColor: 'X',
      reason: 'line',
    });
    expect(body).not.toHaveProperty('start');
    expect([
      (await site.http(`GET /games/${rooms[0]}`)).status,
      (await reader.http('GET /games/ZZZZZZ')).status,
    ]).toEqual([200, 404]);

    const pages = [
      (await yellow.http('GET /users/games')).body,
      (await yellow.http('GET /users/games?page=2')).body,
    ];
    expect([
      pages.map(({ hasMore }) => hasMore),
      pages.flatMap(({ games }) => games.map(({ roomId }) => roomId)),
    ]).toEqual([[true, false], rooms]);
    expect((await red.http('GET /users/profile')).body.results).toEqual({
      xo: { win: 11, draw: 0, loss: 0 },
    });
  });

  test('a game from an unusual position gives its start', async () => {
    const player = await (await start()).player();
    const board = [
      ['X', 'X', null],
      ['O', 'O', null],
      ['X', null, null],
    ];
    await askComputer(player, 'xo', board, 'medium');
    const { roomId } = (await player.ask('resume-computer-game', { gameType: 'xo' })).state;
    expect((await player.http(`GET /games/${roomId}`)).body).toMatchObject({
      startPosition: board,
      moves: [5],
      winnerColor: 'O',
    });
  });

  test("an invite's HTML names its game and creator, as text, for a chat app", async () => {
    const site = await start();
    const host = await site.player({ firstName: '"><Host' });
    const { roomId } = await host.ask('create-room', { gameType: 'xo' });
    const titleAt = async (code) =>
      /og:title" content="([^"]*)"/.exec(await (await fetch(`${site.origin}/join/${code}?lng=ar`)).text())[1];
    expect(await titleAt(roomId)).toBe('دعوة من \u2068&quot;&gt;&lt;Host\u2069 إلى «إكس أو»');
    expect(await titleAt('ZZZZZZ')).not.toContain('Host');
  });
});

import { expect, test } from 'vitest';
import { games } from '../../../games';
import { replay } from '../../../games/moves';
import { QUICK_WIN, play, startGame } from '../../testing/client';
import { askComputer, beatComputer, playUpToWinningMove } from '../../testing/computer';
import { onEachDatabase } from '../../testing/site';

const boardAfter = (gameType, moves) => replay(games[gameType], games[gameType].start(), moves);
const claim = (player, gameId, result = 'win') =>
  player.http('POST /game-sessions', { gameId, result, score: 1000 });
const scoreOf = async (player) => (await player.http('GET /auth/me')).body.score;
const storedGame = async (player, gameType) => (await player.ask('resume-computer-game', { gameType })).state;

onEachDatabase((start) => {
  test('a board is answered by ai-move, the same on a retry, and the level is fixed by the first', async () => {
    const site = await start();
    const player = await site.player();
    const board = boardAfter('connect4', [3]);
    player.socket.emit('play-vs-ai', {
      gameState: { board, currentPlayer: 'yellow' },
      difficulty: 'easy',
      gameType: 'connect4',
    });
    const { move } = await player.hears('ai-move');
    for (let retry = 0; retry < 5; retry++)
      expect((await askComputer(player, 'connect4', board)).move).toBe(move);

    const { move: second } = await askComputer(
      player,
      'connect4',
      boardAfter('connect4', [3, move, 2]),
      'hard',
    );
    expect(await storedGame(await site.connect(player.accessToken), 'connect4')).toMatchObject({
      level: 'easy',
      kind: 'computer',
      moves: [3, move, 2, second],
    });
    expect(player.heard('game-state')).toEqual([]);
  });

  test('a claimed win is honoured once, when the stored position has it, whatever score is posted', async () => {
    const site = await start();
    const player = await site.player();
    expect(await claim(player, 'connect4-easy')).toMatchObject({
      status: 409,
      body: { code: 'NO_SUCH_GAME' },
    });
    await askComputer(player, 'connect4', boardAfter('connect4', [0]));
    expect((await claim(player, 'connect4-easy')).status).toBe(409);

    await playUpToWinningMove(site, player, 'connect4');
    for (const gameId of ['connect4-hard', 'xo-easy', 'connect4-online', 'chess'])
      expect((await claim(player, gameId)).status).toBe(409);
    const claims = await Promise.all([1, 2, 3].map(() => claim(player, 'connect4-easy')));
    expect(claims.map(({ body }) => body.data.score)).toEqual([1, 1, 1]);
    expect(await scoreOf(player)).toBe(1);
  });

  test('sending the winning board wins too, and is answered with null', async () => {
    const site = await start();
    const player = await site.player();
    const { board, win } = await playUpToWinningMove(site, player, 'xo', 'medium');
    for (let send = 0; send < 2; send++)
      expect((await askComputer(player, 'xo', games.xo.play(board, win), 'medium')).move).toBeNull();
    expect([(await claim(player, 'xo-medium')).body.data.score, await scoreOf(player)]).toEqual([3, 3]);
    expect(await beatComputer(site, player, 'xo', 'hard')).toMatchObject({ score: 5 });
  });

  test('a made-up position is answered, but abandons the stored game and never scores', async () => {
    const site = await start();
    const player = await site.player();
    await askComputer(player, 'connect4', boardAfter('connect4', [6]), 'hard');
    const unstoppable = [2, 2, 3, 3, 4];
    const { move } = await askComputer(player, 'connect4', boardAfter('connect4', unstoppable), 'hard');
    expect([1, 5]).toContain(move);
    expect((await claim(player, 'connect4-hard')).status).toBe(409);
    expect(
      (
        await askComputer(
          player,
          'connect4',
          boardAfter('connect4', [...unstoppable, move, 6 - move]),
          'hard',
        )
      ).move,
    ).toBeNull();
    expect([(await claim(player, 'connect4-hard')).status, await scoreOf(player)]).toEqual([409, 0]);
  });

  test('an impossible board is refused with an error, and keeps the stored game', async () => {
    const site = await start();
    const player = await site.player();
    await askComputer(player, 'xo', boardAfter('xo', [4]));
    const twoCrosses = [
      ['X', 'X', null],
      [null, null, null],
      [null, null, null],
    ];
    expect((await askComputer(player, 'xo', twoCrosses)).error).toBe('invalid_payload');
    await player.hears('error');
    expect(await storedGame(player, 'xo')).toMatchObject({ status: 'playing', ply: 2 });
  });

  test('one move at a time, and none during an online game', async () => {
    const site = await start();
    const [player, other] = [await site.player(), await site.player()];
    const both = await Promise.all(
      [3, 2].map((column) => askComputer(player, 'connect4', boardAfter('connect4', [column]), 'hard')),
    );
    expect(both.map(({ error }) => error)).toEqual([undefined, 'rate_limited']);

    const { roomId: computerRoom } = await storedGame(player, 'connect4');
    const roomId = await startGame(player, other, { gameType: 'xo' });
    expect((await askComputer(player, 'xo', boardAfter('xo', [4]))).error).toBe('already_in_game');
    expect((await player.ask('make-move', { roomId: computerRoom, move: 0 })).error).toBe('already_in_game');
    await play([player, other], roomId, QUICK_WIN.xo);
    expect([
      (await claim(player, 'xo')).body.data.score,
      (await claim(other, 'xo', 'loss')).body.data.score,
    ]).toEqual([3, 0]);
    expect((await claim(other, 'xo')).status).toBe(409);
  });

  test("the site's own events play the same stored game, which is nobody else's to see", async () => {
    const site = await start();
    const [player, stranger] = [await site.player(), await site.player()];
    const { roomId } = await player.ask('start-computer-game', { gameType: 'xo', difficulty: 'medium' });
    await player.ask('make-move', { roomId, move: 4, ply: 0 });
    const { moves } = await player.hears('computer-state', ({ ply }) => ply === 2);
    expect((await askComputer(player, 'xo', boardAfter('xo', [4]), 'medium')).move).toBe(moves[1]);
    for (const event of ['join-room', 'get-room-state'])
      expect((await stranger.ask(event, { roomId })).error).toBe('room_not_found');
  });
});

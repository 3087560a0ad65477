// Reviews, hints, retries and mistakes in a game with dice, and tawla's file.
import { expect, test } from 'vitest';
import { games } from '../../games';
import { positionsOf } from '../../games/moves';
import { bestPlay, coach, playAndResign } from '../testing/backgammon';
import { startGame } from '../testing/client';
import { reviewOf } from '../testing/computer';
import { startOverDays } from '../testing/days';
import { onEachDatabase } from '../testing/site';
import { nextToChoose } from '../testing/tables';
import { until } from '../testing/wait';

const gameType = 'backgammon';
const game = games[gameType];

/** White plays well, and Black blunders and then resigns. */
async function finishedGame(site, how) {
  const [white, black] = [await site.guest('سارة 12'), await site.guest('Meteor 7')];
  const roomId = await playAndResign(white, black, how);
  const { body: record } = await white.http(`GET /games/${roomId}`);
  return { white, black, roomId, record, positions: positionsOf(game, record.startPosition, record.moves) };
}

onEachDatabase((start) => {
  test('a review grades the plays, weighs the rolls, and sums each apart', async () => {
    const { black, roomId, record } = await finishedGame(await start());
    const moves = await reviewOf(black, roomId);
    const { summary, isEstimate } = (await black.http(`GET /games/${roomId}/review`)).body;
    expect(isEstimate).toBe(true);
    expect(moves.map(({ move }) => move)).toEqual(record.moves);
    const rolls = moves.filter(({ move }) => move.roll);
    for (const roll of rolls) expect([typeof roll.luck, roll.grade]).toEqual(['number', undefined]);
    const blunder = moves.find(({ grade }) => grade === 'blunder');
    expect(blunder.better).toEqual([{ steps: expect.any(Array) }]);
    expect(blunder.odds.best.equity - blunder.odds.played.equity).toBeGreaterThan(0.159);
    expect(summary.accuracy.white).toBeGreaterThan(summary.accuracy.black);
    expect(summary.luck.white + summary.luck.black).toBeCloseTo(
      rolls.reduce((sum, { luck }) => sum + luck, 0),
    );
    expect((await black.http('POST /analysis', { gameType })).body.code).toBe('VALIDATION_FAILED');
  });

  test('a blunder comes back with its dice, and the best play is right in any order', async () => {
    const { black, positions } = await finishedGame(await start());
    const mistake = await until(async () => (await black.http('GET /mistakes')).body.mistake, 50_000);
    expect(mistake.position).toEqual(positions[mistake.ply]);
    const tryMove = async (move) => (await black.http(`POST /mistakes/${mistake.id}`, { move })).body;
    expect((await tryMove({ steps: [] })).code).toBe('INVALID_MOVE');
    expect(await tryMove(mistake.move)).toEqual({ isRight: false, comesBack: true });

    const { position } = mistake;
    const { steps } = bestPlay(position);
    const reordered = { steps: steps.toReversed() };
    expect((await tryMove(game.findMove(position, reordered) ? reordered : { steps })).isRight).toBe(true);
    for (const move of game.legalMoves(position).slice(0, 6)) {
      const { best, played } = coach.compare(position, move);
      const cost = best.equity - played.equity;
      if (Math.abs(cost - 0.04) > 0.002) expect((await tryMove(move)).isRight).toBe(cost < 0.04);
    }
  });

  test('a retry keeps the variant and the roll, from before the roll or after it, and has no file', async () => {
    const site = await start();
    const options = { variant: 'mahbousa', matchTo: 3 };
    const { black, roomId, positions } = await finishedGame(site, { options, blunders: 0 });
    const ply = positions.findLastIndex((position) => game.legalMoves(position).length > 1);
    for (const from of [ply - 1, ply]) {
      const { state } = await black.ask('retry-game', { roomId, ply: from });
      expect(state).toMatchObject({ options, position: positions[ply], currentTurn: state.myColor });
    }
    expect((await black.http(`GET /games/${roomId}/mat`)).body.code).toBe('NO_MAT');
    expect((await black.http(`GET /games/${roomId}`)).body.file).toBeUndefined();
  });

  test('a hint is the best play, costs the game its points, and is refused during a live game', async () => {
    const site = await start();
    const player = await site.guest();
    const { roomId } = await player.ask('start-computer-game', { gameType, difficulty: 'easy' });
    const { state } = await nextToChoose([player], roomId);
    expect((await player.ask('hint', { roomId, unlessScoring: true })).error).toBe('scored_game_open');
    expect(await player.ask('hint', { roomId })).toMatchObject({
      move: bestPlay(state.position),
      ply: state.ply,
    });
    expect((await player.ask('get-room-state', { roomId })).state.assisted).toBe(true);

    const online = await startGame(player, await site.guest('Meteor 7'), { gameType });
    expect((await player.ask('hint', { roomId })).error).toBe('already_in_game');
    expect((await player.ask('hint', { roomId: online })).success).toBe(false);
  });

  test('no play is advised on the board that a game over days has reached, whatever the dice', async () => {
    const site = await start();
    const { white, black, roomId, positions } = await finishedGame(site);
    await reviewOf(white, roomId);
    // Every game begins on the same board, so new ones are started until the same colour has the first move.
    let starter;
    while (starter !== positions[1].seat) {
      const days = await startOverDays(white, black, { gameType });
      const rolled = async () => (await white.ask('get-room-state', { roomId: days })).state.position;
      starter = (await until(async () => (await rolled()).dice && rolled())).seat;
    }
    const moves = await reviewOf(white, roomId);
    expect([moves[1].best, moves[1].better]).toEqual([[], undefined]);
    expect(moves[5].best).toHaveLength(1);
    const retry = await white.ask('retry-game', { roomId, ply: 1 });
    expect((await white.ask('hint', { roomId: retry.roomId })).error).toBe('already_in_game');
  });

  test('a finished game downloads as a .mat file, for anyone', async () => {
    const site = await start();
    const { roomId, record } = await finishedGame(site);
    expect(record.file).toBe('mat');
    const reply = await fetch(`${site.origin}/api/games/${roomId}/mat`);
    expect(reply.headers.get('content-type')).toBe('text/plain; charset=utf-8');
    expect(reply.headers.get('content-disposition')).toBe(`attachment; filename="dorak-${roomId}.mat"`);
    const mat = await reply.text();
    expect(mat).toContain('; [EventDate "2026.01.14"]');
    expect(mat).toMatch(/^ سارة 12 : 0 +Meteor 7 : 0$/m);
    expect(mat.match(/\d\d:/g)).toHaveLength(record.moves.filter(({ steps }) => steps).length);
    expect(mat).toMatch(/^ {6}Wins 1 point$/m);
    expect((await site.http(`GET /games/${roomId}/pgn`)).body.code).toBe('NO_PGN');
  });
});

import { expect, onTestFinished, test, vi } from 'vitest';
import { games } from '../games';
import { chess } from '../games/chess/rules';
import { pick, seededRandom } from '../games/random';
import { MINUTE } from '../protocol/constants';
import { play, startGame } from './testing/client';
import { reviewOf } from './testing/computer';
import { onEachDatabase } from './testing/site';

const SCHOLARS_MATE = ['e2e4', 'e7e5', 'f1c4', 'b8c6', 'd1h5', 'g8f6', 'h5f7'];

/** A game in which Black takes everything but the king, and is then to move. */
function movesToBareKing() {
  const men = ({ fen }) => fen.split(' ')[0].match(/[A-Z]/g).length;
  for (let seed = 0; ; seed++) {
    const [random, moves] = [seededRandom(seed), []];
    for (let position = chess.start(); !chess.outcome(position);) {
      if (men(position) === 1 && chess.turn(position) === 1) return moves;
      const legal = chess.legalMoves(position);
      moves.push(
        legal.find((move) => men(chess.play(position, move)) < men(position)) ?? pick(legal, random),
      );
      position = chess.play(position, moves.at(-1));
    }
  }
}

function longGame() {
  for (let seed = 0; ; seed++) {
    const [random, moves] = [seededRandom(seed), []];
    for (
      let position = chess.start();
      !chess.outcome(position);
      position = chess.play(position, moves.at(-1))
    ) {
      if (moves.length === 301) return moves;
      moves.push(pick(chess.legalMoves(position), random));
    }
  }
}

onEachDatabase((start) => {
  async function table(kind = 'private', details = {}) {
    const site = await start();
    const players = [await site.player(details), await site.player()];
    const roomId = await startGame(...players, { gameType: 'chess', kind });
    const state = async () => (await players[0].ask('get-room-state', { roomId })).state;
    return { site, players, roomId, state };
  }

  test('a malformed or null move changes nothing, and mate is told with its detail', async () => {
    const { players, roomId, state } = await table();
    for (const move of [
      '0000',
      '--',
      'e4',
      'e2e5',
      'e7e5',
      null,
      12,
      { from: 'e2', to: 'e4' },
      'e2e4'.repeat(50),
    ])
      expect(await players[0].ask('make-move', { roomId, move })).toMatchObject({ success: false });
    expect(await state()).toMatchObject({ ply: 0, myColor: 'white', fen: chess.start().fen });
    await play(players, roomId, SCHOLARS_MATE);
    const ending = { reason: 'line', detail: 'checkmate', winnerColor: 'white' };
    expect(await state()).toMatchObject({ ...ending, fen: expect.stringMatching(/^r1bqkb1r\/pppp1Qpp/) });
    expect(await players[1].hears('game-over')).toMatchObject(ending);
  });

  test('a third repetition ends the game by itself', async () => {
    const { players, roomId, state } = await table();
    await play(players, roomId, 'g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1 f6g8'.split(' '));
    expect(await state()).toMatchObject({ reason: 'draw', detail: 'repetition', winnerColor: null });
  });

  test.each([
    ['a bare king is a draw', 0, { reason: 'draw', detail: 'insufficient_material', winnerColor: null }],
    ['an army loses', 1, { reason: 'clock', winnerColor: 'black' }],
  ])('running out of time against %s', async (_, unplayed, ending) => {
    const site = await start();
    const players = [await site.player(), await site.player()];
    const { roomId } = await players[0].ask('create-room', {
      gameType: 'chess',
      clock: { initial: 60, increment: 0 },
    });
    await players[1].ask('join-room', { roomId });
    const moves = movesToBareKing();
    for (const [ply, move] of moves.slice(0, moves.length - unplayed).entries()) {
      site.clock.now += 50;
      await play([players[ply % 2]], roomId, [move]);
    }
    // To the server those steps looked like an outage, whose time it now gives back.
    await site.runJobs();
    await site.pass(MINUTE);
    expect((await players[0].ask('get-room-state', { roomId })).state).toMatchObject(ending);
  });

  test.each([
    [1, { reason: 'draw', winner: null, detail: 'insufficient_material', drawnAfter: 'resign' }, '1/2-1/2'],
    [0, { reason: 'resign', winner: 'black' }, '0-1'],
  ])('with only a king left to White, seat %i resigns', async (seat, ending, result) => {
    const { site, players, roomId, state } = await table();
    for (const [ply, move] of movesToBareKing().entries()) {
      site.clock.now += 20;
      await play([players[ply % 2]], roomId, [move]);
    }
    await players[seat].ask('player-left', { roomId, permanent: true });
    expect(await state()).toMatchObject(ending);
    const pgn = await (await fetch(`${site.origin}/api/games/${roomId}/pgn`)).text();
    expect(pgn).toContain(`[Result "${result}"]`);
    expect(pgn).toContain('[Termination "normal"]');
  });

  test('PGN has the day on which the game began, not that of its invite or its end', async () => {
    const site = await start({}, { clock: { now: Date.UTC(2026, 0, 13, 23, 59) } });
    const players = [await site.player(), await site.player()];
    const { roomId } = await players[0].ask('create-room', { gameType: 'chess' });
    await site.pass(2 * MINUTE);
    await players[1].ask('join-room', { roomId });
    await play(players, roomId, SCHOLARS_MATE.slice(0, -1));
    const ofTheEnd = { finished_at: Date.UTC(2026, 0, 15) };
    await play(players, roomId, SCHOLARS_MATE.slice(-1));
    await site.app.core.db.transaction(({ sql }) => sql.updateTable('matches').set(ofTheEnd).execute());
    expect(await (await fetch(`${site.origin}/api/games/${roomId}/pgn`)).text()).toContain(
      '[Date "2026.01.14"]',
    );
  });

  test('a long game is played through once however often it is read, and writing it out is throttled', async () => {
    const { site, players, roomId } = await table();
    await play(players, roomId, SCHOLARS_MATE);
    const moves = JSON.stringify(longGame());
    await site.app.core.db.transaction(({ sql }) => sql.updateTable('matches').set({ moves }).execute());
    const played = vi.spyOn(games.chess, 'play');
    onTestFinished(() => played.mockRestore());
    for (let times = 0; times < 20; times++)
      expect((await site.http(`GET /games/${roomId}`)).body.moves).toHaveLength(301);
    expect(played).toHaveBeenCalledTimes(301);

    const statuses = [];
    for (let times = 0; times < 11; times++)
      statuses.push((await fetch(`${site.origin}/api/games/${roomId}/pgn`)).status);
    expect(statuses).toEqual([...Array(10).fill(200), 429]);
    expect(await players[0].ask('retry-game', { roomId, ply: 300 })).toMatchObject({ error: 'rate_limited' });
  });

  test('ten wins earn the grandmaster’s badge, at 5 points each', async () => {
    const site = await start();
    const [winner, awards] = [await site.player(), []];
    while (awards.length < 10) {
      const players = [winner, await site.player()];
      const roomId = await startGame(...players, { gameType: 'chess', kind: 'random' });
      site.clock.now += 1000;
      await play(players, roomId, SCHOLARS_MATE);
      awards.push((await winner.ask('get-room-state', { roomId })).state.award);
    }
    expect(awards.map(({ points }) => points)).toEqual(Array(10).fill(5));
    expect(awards.findIndex(({ badges }) => badges.includes('chessGrandmaster'))).toBe(9);
  });

  test('the review says it is an estimate, finds the blunder, and it can be tried again from there', async () => {
    const { players, roomId } = await table();
    await play(players, roomId, SCHOLARS_MATE);
    const moves = await reviewOf(players[1], roomId);
    expect((await players[1].http(`GET /games/${roomId}/review`)).body.isEstimate).toBe(true);
    expect(moves.flatMap(({ grade, ply }) => (grade === 'blunder' ? [ply] : []))).toEqual([5]);
    expect(moves[5]).toMatchObject({ after: 'loss', estimate: { after: { winIn: -1 } } });
    expect(['g7g6', 'd8e7', 'd8f6']).toContain(moves[5].best[0]);
    expect((await players[1].ask('retry-game', { roomId, ply: 5 })).state).toMatchObject({
      myColor: 'black',
      currentTurn: 'black',
      fen: expect.stringMatching(/^r1bqkbnr\/pppp1ppp\/2n5\/4p2Q/),
    });
  });

  test('a finished game downloads as PGN, with its names escaped', async () => {
    const { site, players, roomId } = await table('private', {
      firstName: 'سارة "] a\\b',
      lastName: 'الحربي',
    });
    const download = (id) => fetch(`${site.origin}/api/games/${id}/pgn`);
    expect((await download(roomId)).status).toBe(409);
    await play(players, roomId, SCHOLARS_MATE);
    const reply = await download(roomId);
    expect(reply.headers.get('content-disposition')).toBe(`attachment; filename="dorak-${roomId}.pgn"`);
    const text = await reply.text();
    expect(text).toContain('[White "سارة \\"] a\\\\b ح."]\n');
    expect(text).toContain('\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n');

    const other = await startGame(...players, { gameType: 'xo' });
    await play(players, other, [0, 3, 1, 4, 2]);
    expect((await (await download(other)).json()).code).toBe('NO_PGN');
  });

  test('chess has its own puzzles and record, and the calls stay Connect 4 unless it is named', async () => {
    const site = await start();
    const [one, other] = [await site.user(), await site.user()];
    const get = async (user, path) => (await user.http(`GET /puzzles/${path}`)).body;
    const daily = await get(one, 'daily?gameType=chess');
    expect(await get(other, 'daily?gameType=chess')).toEqual(daily);
    expect([daily.gameType, (await get(one, 'daily')).gameType]).toEqual(['chess', 'connect4']);
    expect((await one.http('GET /puzzles/daily?gameType=xo')).status).toBe(400);

    const post = async (user, call, body) =>
      (await user.http(`POST /puzzles/daily/${call}?gameType=chess`, { id: daily.id, ...body })).body;
    const { moves: line } = await post(other, 'solution');
    const wrong = chess.legalMoves(daily.start).find((move) => move !== line[0]);
    expect(await post(one, 'moves', { ply: 0, move: wrong })).toMatchObject({ mistakes: 1, moves: [] });
    for (let ply = 0; ply < line.length; ply += 2) await post(one, 'moves', { ply, move: line[ply] });
    expect(await get(one, 'daily?gameType=chess')).toMatchObject({ status: 'solved', daily: { streak: 1 } });
    expect(await get(one, 'daily')).toMatchObject({ status: 'open', daily: { streak: 1 } });
  });
});

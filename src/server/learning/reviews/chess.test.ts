import { expect, test } from 'vitest';
import chessBot from '../../../games/chess/bot';
import { readFen } from '../../../games/chess/fen';
import { movesMeant } from '../../../games/chess/notation';
import { chess, positionAt } from '../../../games/chess/rules';
import { playThrough, positionKey, positionsOf } from '../../../games/moves';
import { lessonOf } from '../../../review/lesson';
import { reviewLine } from '../../../review/line';
import { reviewByEstimate } from '../../../review/survey';
import { filesOf } from '../../platform/workers/game-files';
import { play, startGame } from '../../testing/client';
import { emptyDatabase, startSite } from '../../testing/site';
import { until } from '../../testing/wait';

/** White hangs a bishop, a knight and the queen, in that order. */
const GIVEAWAY = 'd4 h6 Bg5 hxg5 Nf3 e6 Nh4 gxh4 e3 d5 Nc3 Nf6 Qh5 Nxh5 Be2 Nf6';

function movesOf(text, start = chess.start()) {
  let position = start;
  return text.split(' ').map((san) => {
    const [move] = movesMeant(readFen(position.fen), chess.legalMoves(position), san);
    position = chess.play(position, move);
    return move;
  });
}

/** This is the real engine, with short searches. It is made anew, since what an engine has searched changes its answers. */
function newAdviser() {
  const bot = chessBot(filesOf('chess'));
  return { survey: async (positions, nodes) => bot.survey(positions, Math.min(nodes, 6000)) };
}

function review(text, { fen, isInPlay = () => false, onNews = () => undefined } = {}) {
  const start = fen ? positionAt(fen) : chess.start();
  return reviewLine(chess, newAdviser(), { start, moves: movesOf(text, start) }, isInPlay, onNews);
}

test('each piece that is given away is a fault, even in a lost game, and the accuracy is poor', async () => {
  const news = [];
  const { moves, summary } = await review(GIVEAWAY, { onNews: (each) => news.push(each) });
  expect([2, 6, 12].map((ply) => moves[ply].why.tactic)).toMatchObject([
    { theme: 'hanging', won: 'b', notation: 'hxg5', isMissed: false },
    { theme: 'hanging', won: 'n' },
    { theme: 'hanging', won: 'q' },
  ]);
  expect([moves[2].grade, moves[12].grade]).toEqual(['blunder', 'mistake']);
  expect(moves[2].why.line.slice(0, 2)).toEqual(['c1g5', 'h6g5']);
  expect(summary.accuracy.white).toBeLessThan(40);
  expect(summary.accuracy.black).toBeGreaterThan(70);
  expect(summary.worst[0]).toBe(2);
  const first = news.find(({ found }) => found.length > 0);
  expect([first.found[0].ply, first.share < 0.2]).toEqual([2, true]);
});

test.each([
  ['far ahead', '6k1/5pp1/7p/8/8/2N1B3/1Q3PPP/RR4K1 w - - 0 1', 'Bg5', 'b'],
  ['far behind', 'rr4k1/ppq2ppp/8/4p3/8/5N1P/PP3PP1/3R2K1 w - - 0 1', 'Nd4', 'n'],
])('a piece is not to be given away when %s', async (_, fen, move, won) => {
  const [{ grade, why }] = (await review(move, { fen })).moves;
  expect([grade, why.tactic]).toMatchObject(['mistake', { theme: 'hanging', won }]);
});

test('a sound sacrifice and an even trade are no faults', async () => {
  const legal = await review('e4 e5 Nf3 d6 Bc4 Bg4 Nc3 h6 Nxe5 Bxd1 Bxf7+ Ke7 Nd5#');
  expect([8, 10].map((ply) => legal.moves[ply].why)).toEqual([undefined, undefined]);
  const exchange = await review('e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6');
  expect(exchange.moves.map(({ estimate }) => estimate.givesAway).filter(Boolean)).toEqual([]);
});

test.each([
  ['fork', false, 'r3k3/pp1n1ppp/8/3N4/8/8/PP3PPP/4K2R b - - 0 1', 'h6', 'Nc7+'],
  ['fork', true, 'r3k3/pp1n1ppp/8/3N4/8/8/PP3PPP/4K2R w - - 0 1', 'h3', 'Nc7+'],
  ['pin', false, 'r3k3/ppq2ppp/8/8/8/8/PPPQ1PPP/R4K2 b - - 0 1', 'Qe7', 'Re1'],
  ['skewer', false, '7r/pp3ppp/8/3k4/8/8/PP3PPP/R4K2 b - - 0 1', 'Rd8', 'Rd1+'],
  ['backRank', false, '3r2k1/p4ppp/8/8/8/7P/P4PP1/4R1K1 b - - 0 1', 'Rd2', 'Re8#'],
  ['hanging', true, '6k1/pp3ppp/8/3n4/4P3/8/PP3PPP/5BK1 w - - 0 1', 'e5', 'exd5'],
])('the review names %s (missed: %s)', async (theme, isMissed, fen, move, notation) => {
  const [{ why }] = (await review(move, { fen })).moves;
  expect(why.tactic).toMatchObject({ theme, isMissed, notation });
});

test('no line gives away the move in a position of a game over days', async () => {
  const key = positionKey(chess, positionsOf(chess, chess.start(), movesOf(GIVEAWAY))[3]);
  const { moves } = await review('d4 h6 Bg5 hxg5', {
    isInPlay: (position) => positionKey(chess, position) === key,
  });
  expect(moves[3].best).toEqual([]);
  expect(JSON.stringify(moves[2])).not.toMatch(/h6g5|hxg5/);
});

test('a very long game gets no more work than one of 200 plies', async () => {
  const moves = Array.from({ length: 3000 }, (_, ply) => ['g1f3', 'g8f6', 'f3g1', 'f6g8'][ply % 4]);
  const cycle = positionsOf(chess, chess.start(), moves.slice(0, 3));
  const positions = Array.from({ length: 3001 }, (_, ply) => cycle[ply % 4]);
  let spent = 0;
  async function survey(batch, nodes) {
    spent += batch.length * nodes;
    return batch.map(() => ({ lead: 0, line: ['a2a3'] }));
  }
  expect(await reviewByEstimate(chess, { survey }, { positions, moves }, () => undefined)).toHaveLength(3000);
  expect(spent).toBeLessThan(5_400_000);
});

test('a review that was stored with no lines still opens, and names the piece that its reply takes', () => {
  const moves = movesOf('d4 h6 Bg5');
  const level = { before: { lead: 0 }, after: { lead: 0 } };
  const judged = moves.map((move, ply) => ({
    ply,
    move,
    before: 'draw',
    after: 'draw',
    best: [move],
    estimate: level,
  }));
  judged[2] = {
    ...judged[2],
    best: ['e2e4'],
    estimate: { before: { lead: 60 }, after: { lead: -300 }, reply: 'h6g5' },
  };
  const match = { start: chess.start(), ...playThrough(chess, chess.start(), moves), places: [2, 1] };
  expect(lessonOf(chess, match, judged).moves[2]).toMatchObject({
    grade: 'blunder',
    why: { kind: 'lostGround', reply: 'h6g5', tactic: { theme: 'hanging', won: 'b' }, line: undefined },
  });
});

test('the server gives faults while it works, and a piece given away in a lost game comes back as practice', async () => {
  const site = await startSite(await emptyDatabase('sqlite'));
  const players = [await site.player(), await site.player()];
  const [white] = players;
  const roomId = await startGame(...players, { gameType: 'chess' });
  await play(players, roomId, movesOf(GIVEAWAY));
  await white.ask('player-left', { roomId, permanent: true });
  const ask = () => white.http(`GET /games/${roomId}/review`);
  const early = await until(async () => {
    const answer = await ask();
    return (answer.body.found ?? answer.body.moves) && answer;
  }, 50_000);
  expect(early).toMatchObject({ status: 202, body: { progress: { total: 16 } } });
  expect(early.body.found[0]).toMatchObject({ ply: 2, grade: 'blunder', why: { tactic: { won: 'b' } } });
  await until(async () => (await ask()).status === 200, 50_000);
  expect((await white.http('GET /mistakes')).body.left).toBeGreaterThanOrEqual(3);
});

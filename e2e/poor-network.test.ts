import { games } from '../src/games';
import { pick, seededRandom } from '../src/games/random';
import { AS_SHIPPED, expect, test } from './support/fixtures';

test.use(AS_SHIPPED);

const game = games.connect4;
const later = (ms, act) => new Promise((resolve) => setTimeout(() => resolve(act()), ms));

/** Each ends by itself. The silent ones leave the connections from before open and dead. */
const FAULTS = [
  (relay, random) => relay.stall(3000 * random()),
  (relay, random) => (relay.delay(600 * random()), later(2000, () => relay.delay(0))),
  (relay, random) => later(100 * random(), relay.dropAll),
  (relay, random) => (relay.goDown(), later(2000 * random(), relay.restore)),
  (relay, random) => (relay.loseReplies(), later(1000 * random(), relay.restore)),
  (relay, random) => (relay.goSilent(), later(2000 * random(), relay.letNewThrough)),
];

const drawnBy = (player) =>
  player.pieces.evaluateAll((pieces) =>
    pieces.map(({ dataset }) => `${dataset.cell} ${dataset.piece}`).sort(),
  );
const piecesIn = (board) =>
  board.flatMap((cells, row) => cells.flatMap((cell, col) => (cell ? `${row},${col} ${cell}` : []))).sort();

for (const seed of (process.env.SEEDS ?? '1').split(',').map(Number)) {
  test(`through stalls, drops and delays, both screens end up agreeing with the database (seed ${seed})`, async ({
    playerBehindRelay,
    rival,
  }) => {
    const random = seededRandom(seed);
    const seats = [await playerBehindRelay(), await playerBehindRelay({ language: 'ar' })];
    const roomId = await seats[0].me.createRoom('connect4');
    await seats[1].me.joinRoom('connect4', roomId);
    for (const { me } of seats) await expect(me.control(0)).toBeVisible();
    const witness = await rival();
    const stored = async () => (await witness.ask('watch-room', { roomId })).state;

    // Red builds a row along the bottom, with yellow on top of it.
    const moves = [0, 0, 1, 1, 6, 6, 2, 2, 3];
    const faults = [...FAULTS, ...moves.slice(FAULTS.length).map(() => pick(FAULTS.slice(0, -1), random))];
    const running = [];
    for (const [ply, move] of moves.entries()) {
      const { me } = seats[ply % 2];
      const [fault] = faults.splice(Math.floor(random() * faults.length), 1);
      await expect(me.control(move)).toBeEnabled({ timeout: 40_000 });
      running.push(fault(pick(seats, random).relay, seededRandom(seed * 100 + ply)));
      // As a person would: tap, and tap again whenever the board says that it is still their turn.
      await expect(async () => {
        if ((await stored()).ply === ply && (await me.control(move).isEnabled()))
          await me.control(move).click({ force: true });
        expect((await stored()).ply).toBeGreaterThan(ply);
      }).toPass({ intervals: [200], timeout: 40_000 });
    }
    await Promise.all(running);

    const state = await stored();
    expect(state).toMatchObject({ moves, winner: game.colors[0], reason: 'line' });
    for (const [seat, { me }] of seats.entries()) {
      await expect(me.heading(seat === 0 ? 'games:result.win' : 'games:result.loss')).toBeVisible({
        timeout: 40_000,
      });
      expect(await drawnBy(me)).toEqual(piecesIn(state.board));
    }
  });
}

import { expect, test } from 'vitest';
import { GAME_TYPES } from '../../../games';
import { DAY, SECOND } from '../../../protocol/constants';
import { QUICK_WIN, play, startGame } from '../../testing/client';
import { adminOf } from '../../testing/moderation';
import { onEachDatabase } from '../../testing/site';
import { rate } from './glicko';

test("Glickman's example comes out as he gives it", () => {
  const next = rate({ rating: 1500, deviation: 200, volatility: 0.06 }, [
    { opponent: { rating: 1400, deviation: 30 }, score: 1 },
    { opponent: { rating: 1550, deviation: 100 }, score: 0 },
    { opponent: { rating: 1700, deviation: 300 }, score: 0 },
  ]);
  expect(Math.abs(next.rating - 1464.06)).toBeLessThan(0.01);
  expect(Math.abs(next.deviation - 151.52)).toBeLessThan(0.01);
  expect(next.volatility).toBeCloseTo(0.05999, 4);
});

const ratingsOf = async (player) => (await player.http('GET /users/profile')).body.ratings;

/** Creates a player with the kind of rating that many rated games would have given them. */
async function established(site, rating, starts = 0) {
  const player = await site.player();
  const row = {
    user_id: player.id,
    game_type: 'connect4',
    rating,
    deviation: 60,
    volatility: 0.06,
    provisional: 0,
    games: 50,
    starts,
    rated_at: site.clock.now,
  };
  await site.app.core.db.transaction(({ sql }) => sql.insertInto('ratings').values(row).execute());
  return player;
}

onEachDatabase((start) => {
  test('a refund is a step of its own in the history, which ends at the present rating', async () => {
    const site = await start();
    const [cheat, victim, other] = [await site.player(), await site.player(), await site.player()];
    const history = async () => (await victim.http('GET /users/rating-history')).body;
    async function lose(winner) {
      const roomId = await startGame(winner, victim, { kind: 'random' });
      const { state } = await winner.ask('get-room-state', { roomId });
      await play(state.myColor === 'red' ? [winner, victim] : [victim, winner], roomId, [0, 1]);
      await victim.ask('player-left', { roomId, permanent: true });
      await site.pass(SECOND);
    }
    await lose(cheat);
    const at = new Date(site.clock.now).toISOString();
    await (
      await adminOf(site)
    ).http(`POST /admin/users/${cheat.id}/suspend`, { reason: 'Engine', refund: true });
    const steps = [
      { rating: 1338, at: expect.any(String) },
      { rating: 1500, at, refund: 162 },
    ];
    expect(await history()).toEqual(steps);

    await lose(other);
    const rating = Math.round((await ratingsOf(victim)).connect4.rating);
    expect(await history()).toEqual([...steps, { rating, at: expect.any(String) }]);

    // An earlier release stored no date.
    await site.app.core.db.transaction(({ sql }) =>
      sql.updateTable('results').set({ refunded_at: null }).execute(),
    );
    expect((await history()).map(({ refund }) => refund)).toEqual([undefined, 162, undefined]);
  });

  test('only random games that got underway are rated, each game apart, and every room says which it is', async () => {
    const site = await start();
    const [winner, loser] = [await site.player(), await site.player()];
    expect((await winner.ask('create-room')).state.rated).toBe(false);
    await play([winner, loser], await startGame(winner, loser), QUICK_WIN.connect4);
    await loser.ask('player-left', {
      roomId: await startGame(winner, loser, { kind: 'random' }),
      permanent: true,
    });
    const unrated = { rating: 1500, deviation: 350, games: 0, provisional: true };
    expect(await ratingsOf(winner)).toEqual(Object.fromEntries(GAME_TYPES.map((type) => [type, unrated])));

    expect((await winner.ask('join-random')).state.rated).toBe(true);
    const roomId = await startGame(winner, loser, { kind: 'random' });
    await play([winner, loser], roomId, QUICK_WIN.connect4);
    expect(await ratingsOf(winner)).toMatchObject({
      connect4: { rating: 1662.31, deviation: 290.32, games: 1, provisional: true },
      xo: unrated,
    });
    expect((await loser.ask('get-room-state', { roomId })).state.award.rating).toEqual({
      rating: 1338,
      provisional: true,
      change: -162,
    });
    expect((await winner.http('GET /users/rating-history')).body).toMatchObject([{ rating: 1662 }]);

    const veteran = await established(site, 1400);
    expect(
      (await site.http('GET /users/ratings?gameType=connect4')).body.map(({ userId }) => userId),
    ).toEqual([veteran.id, winner.id, loser.id]);
    expect((await startGame(loser, winner, { kind: 'random' })).length, 'newcomers still meet at once').toBe(
      12,
    );
  });

  test('a rating grows less certain while it is not used', async () => {
    const site = await start();
    const { refreshToken } = await established(site, 1700);
    await site.jump(25 * DAY);
    const { accessToken: token } = (await site.http('POST /auth/refresh-token', { body: { refreshToken } }))
      .body;
    expect((await site.http('GET /users/profile', { token })).body.ratings.connect4).toMatchObject({
      rating: 1700,
      deviation: 64.37,
    });
  });

  test('the profile and the table agree on a rating, and on when idle weeks have made it provisional', async () => {
    const site = await start();
    const [idle, active] = [await established(site, 1558.495), await established(site, 1400)];
    const table = async () => (await site.http('GET /users/ratings')).body;
    expect([Math.round((await ratingsOf(idle)).connect4.rating), (await table())[0].rating]).toEqual([
      1558, 1558,
    ]);

    // The deviation of 60 passes 110 in the 79th period of five days.
    for (const [periods, provisional] of [
      [78, false],
      [79, true],
    ]) {
      await site.app.core.db.transaction(({ sql }) =>
        sql
          .updateTable('ratings')
          .set({ rated_at: site.clock.now - periods * 5 * DAY })
          .where('user_id', '=', idle.id)
          .execute(),
      );
      expect((await ratingsOf(idle)).connect4.provisional).toBe(provisional);
      const rows = [
        { userId: idle.id, provisional },
        { userId: active.id, provisional: false },
      ];
      expect(await table()).toMatchObject(provisional ? rows.toReversed() : rows);
    }
  });

  test('pairing prefers the closest rating, and widens with waiting', async () => {
    const site = await start();
    const [low, high, middle, top] = [
      await established(site, 1400),
      await established(site, 1700),
      await established(site, 1560),
      await established(site, 2000),
    ];
    for (const player of [low, high, top])
      expect((await player.ask('join-random')).state.status).toBe('waiting');
    expect((await middle.ask('join-random')).state.opponentId).toBe(high.id);

    await site.pass(28 * SECOND);
    expect((await top.ask('find-my-room')).state).toMatchObject({ status: 'waiting', waited: 28_000 });
    await site.pass(SECOND);
    const { roomId, myColor } = await top.hears('game-state', ({ opponentId }) => opponentId === low.id);
    await play(myColor === 'red' ? [top, low] : [low, top], roomId, [0, 1]);
  });

  test('between established players the first move goes to whoever has had it less', async () => {
    const site = await start();
    const [often, seldom] = [await established(site, 1500, 1), await established(site, 1500, 0)];
    const starters = [];
    for (let game = 0; game < 2; game++) {
      const roomId = await startGame(often, seldom, { kind: 'random' });
      const { players, ratings } = (await often.ask('get-room-state', { roomId })).state;
      expect(ratings.red.provisional).toBe(false);
      starters.push(players.red);
      await play(players.red === often.id ? [often, seldom] : [seldom, often], roomId, QUICK_WIN.connect4);
    }
    expect(starters).toEqual([seldom.id, often.id]);
  });
});

import { expect, test } from 'vitest';
import { HOUR } from '../../../protocol/constants';
import { QUICK_WIN, play, startGame } from '../../testing/client';
import { beatComputer } from '../../testing/computer';
import { onEachDatabase } from '../../testing/site';

async function win(site, winner, loser, options = {}) {
  site.clock.now += 200;
  const roomId = await startGame(winner, loser, options);
  await play([winner, loser], roomId, QUICK_WIN[options.gameType ?? 'connect4']);
  return (await winner.ask('get-room-state', { roomId })).state.award;
}

const board = async (site, period) =>
  (await site.http(`GET /users/leaderboard?period=${period}`)).body.map(({ score }) => score);

onEachDatabase((start) => {
  test('badges come at their thresholds, once, and an eleventh private win gives nothing', async () => {
    const site = await start();
    const [winner, loser, third] = [await site.player(), await site.player(), await site.player()];
    const earned = [];
    for (let game = 0; game < 10; game++) earned.push((await win(site, winner, loser)).badges.sort().join());
    expect(earned).toEqual([
      'firstWin',
      '',
      'winStreak',
      '',
      '',
      '',
      '',
      '',
      '',
      'certified,connect4Master,highScore',
    ]);
    expect(await win(site, winner, third)).toEqual({ points: 0, limitReached: true, badges: [] });
    expect((await win(site, winner, third, { gameType: 'xo' })).points).toBe(3);

    const { body: profile } = await winner.http('GET /users/profile');
    expect(profile.score).toBe(53);
    expect(profile.badges.at(-1)).toEqual({ type: 'firstWin', achievedAt: '2026-01-14T12:00:00.200Z' });
    expect(profile.badgeProgress.slice(0, 3)).toEqual([
      { type: 'firstLoss', current: 0, goal: 1 },
      { type: 'gifted', current: 0, goal: 1 },
      { type: 'xoChampion', current: 1, goal: 10 },
    ]);
    expect((await loser.http('GET /users/profile')).body.badges.map(({ type }) => type)).toEqual([
      'certified',
      'firstLoss',
    ]);

    await site.jump(12 * HOUR);
    expect((await win(site, winner, loser)).points).toBe(5);
  });

  test('the limit in random games is per opponent', async () => {
    const site = await start();
    const [winner, loser, third] = [await site.player(), await site.player(), await site.player()];
    const points = [];
    for (const opponent of [...Array(11).fill(loser), third])
      points.push((await win(site, winner, opponent, { kind: 'random', gameType: 'xo' })).points);
    expect(points).toEqual([...Array(10).fill(3), 0, 3]);
  });

  test('the limit against the computer is per level', async () => {
    const site = await start();
    const player = await site.player();
    const results = [];
    for (let game = 0; game < 21; game++) results.push(await beatComputer(site, player, 'xo'));
    expect(results).toEqual([
      ...Array(20).fill({ score: 1, limitReached: false }),
      { score: 0, limitReached: true },
    ]);
    expect((await beatComputer(site, player, 'xo', 'medium')).score).toBe(3);
  });

  test('beating hard Connect 4 earns gifted', async () => {
    const site = await start();
    const player = await site.player();
    expect((await beatComputer(site, player, 'connect4', 'hard')).score).toBe(5);
    expect((await player.http('GET /users/profile')).body.badges.map(({ type }) => type)).toContain('gifted');
  });

  test('abandoning a computer game ends a streak, but replacing an unplayed one does not', async () => {
    const site = await start();
    const [player, other] = [await site.player(), await site.player()];
    const streak = async () =>
      (await player.http('GET /users/profile')).body.badgeProgress.find(({ type }) => type === 'winStreak')
        .current;
    const begin = () => player.ask('start-computer-game', { gameType: 'xo', difficulty: 'easy' });
    await win(site, player, other);
    await begin();
    await play([player], (await begin()).roomId, [4]);
    expect(await streak()).toBe(1);
    await begin();
    expect(await streak()).toBe(0);
  });

  test('notifications are stored, pushed, worded for the reader and marked read', async () => {
    const site = await start();
    const [winner, loser] = [await site.player(), await site.player()];
    await win(site, winner, loser);
    const pushed = await winner.hears('notification');
    expect(pushed).toEqual({
      id: expect.any(String),
      type: 'badge',
      params: { badge: 'firstWin' },
      message: 'You earned a badge: First Win.',
      icon: 'trophy',
      isRead: false,
      createdAt: '2026-01-14T12:00:00.200Z',
    });
    await winner.http('PUT /users/language', { language: 'ar' });
    await winner.http('POST /notifications/read');
    expect((await winner.http('GET /notifications')).body).toEqual([
      { ...pushed, isRead: true, message: 'حصلت على وسام «الفوز الأول».' },
    ]);
    expect((await loser.http('GET /notifications')).body[0].isRead).toBe(false);
  });

  test('a tie on the leaderboard goes to who got there first', async () => {
    const site = await start();
    const [early, late, loser] = [
      await site.player(),
      await site.player({ lastName: 'Two' }),
      await site.player(),
    ];
    for (const winner of [late, early, early, late]) await win(site, winner, loser);
    expect((await loser.http('GET /users/leaderboard')).body).toEqual([
      { userId: early.id, fullName: 'Player O.', avatar: early.avatar, score: 10 },
      { userId: late.id, fullName: 'Player T.', avatar: late.avatar, score: 10 },
    ]);
    expect((await late.http('GET /users/leaderboard/me?period=weekly')).body).toEqual({
      rank: 2,
      score: 10,
      endsAt: '2026-01-17T00:00:00.000Z',
    });
    expect((await loser.http('GET /users/leaderboard/me')).body).toMatchObject({ rank: null, score: 0 });
    expect((await loser.http('GET /users/leaderboard?period=yearly')).status).toBe(400);
  });

  test('periods turn over at midnight in TIME_ZONE, across a clock change', async () => {
    // Cairo's clocks jump from 00:00 to 01:00 on Friday 24 April 2026.
    const site = await start(
      { TIME_ZONE: 'Africa/Cairo' },
      { clock: { now: Date.parse('2026-04-23T10:00Z') } },
    );
    const [winner, loser] = [await site.player(), await site.player()];
    const boards = async (instant) => {
      await site.jump(Date.parse(instant) - site.clock.now);
      return [await board(site, 'daily'), await board(site, 'weekly'), await board(site, 'monthly')];
    };
    await win(site, winner, loser);
    expect(await boards('2026-04-23T21:59:59.999Z')).toEqual([[5], [5], [5]]);
    expect(await boards('2026-04-23T22:00:00.000Z')).toEqual([[], [5], [5]]);
    await win(site, winner, loser);
    expect(await boards('2026-04-24T20:59:59.999Z')).toEqual([[5], [10], [10]]);
    expect(await boards('2026-04-24T21:00:00.000Z')).toEqual([[], [], [10]]);
    expect(await boards('2026-04-30T20:59:59.999Z')).toEqual([[], [], [10]]);
    expect(await boards('2026-04-30T21:00:00.000Z')).toEqual([[], [], []]);
  });

  test('changing the calendar recounts the current periods', async () => {
    const site = await start();
    const [winner, loser] = [await site.player(), await site.player()];
    await win(site, winner, loser);
    await site.jump(13 * HOUR);
    await win(site, winner, loser);
    expect([await board(site, 'daily'), await board(site, 'weekly')]).toEqual([[5], [10]]);
    await site.close();
    const western = await start({ ...site.env, TIME_ZONE: 'America/New_York' }, { clock: site.clock });
    expect(await board(western, 'daily')).toEqual([10]);
    await western.close();
    expect(
      await board(await start({ ...site.env, WEEK_START: 'thursday' }, { clock: site.clock }), 'weekly'),
    ).toEqual([5]);
  });
});

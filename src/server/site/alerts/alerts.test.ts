import { expect, onTestFinished, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../protocol/constants';
import { isolate } from '../../../protocol/text';
import { QUICK_WIN, play, startGame } from '../../testing/client';
import { startOverDays } from '../../testing/days';
import { startPushService } from '../../testing/push-service';
import { onEachDatabase } from '../../testing/site';
import { createTournament } from '../../testing/tournaments';

onEachDatabase((start) => {
  /** Both players are friends, and have subscribed one device. */
  async function twoPlayers() {
    const service = await startPushService();
    onTestFinished(service.close);
    const site = await start({ PUSH_ORIGINS: service.origin });
    const [layla, omar] = [
      await site.player({ firstName: 'Layla' }),
      await site.player({ firstName: 'Omar' }),
    ];
    for (const player of [layla, omar]) player.device = await service.subscribe(player);
    await omar.http(`POST /friend-links/${(await layla.http('GET /friends')).body.code}`);
    return { site, layla, omar };
  }

  test('a turn is pushed in the reader’s language with the games that wait, but not to someone at the board', async () => {
    const { site, layla, omar } = await twoPlayers();
    await startOverDays(omar, layla);
    const roomId = await startOverDays(layla, omar, { gameType: 'xo' });
    await play([layla, omar], roomId, [0, 3]);
    await site.runJobs();
    expect([layla.device.received, omar.device.received]).toEqual([[], []]);

    await omar.http('PUT /users/language', { language: 'ar' });
    await omar.ask('unfollow-room', { roomId });
    await play([layla], roomId, [1]);
    expect(await omar.device.waitFor()).toEqual({
      title: 'حان دورك',
      body: expect.stringContaining(isolate('Layla O.')),
      url: `/match/${roomId}`,
      tag: roomId,
      lang: 'ar',
      waiting: 2,
    });
  });

  test('a friend’s game tells of its start, one reminder, the days running out and the result', async () => {
    const { site, layla, omar } = await twoPlayers();
    const { roomId } = await layla.ask('create-room', { daysPerMove: 1 });
    await layla.ask('make-move', { roomId, move: 3 });
    await layla.ask('unfollow-room');
    await omar.ask('join-room', { roomId });
    await site.runJobs();
    await play([omar], roomId, [3]);
    await omar.ask('unfollow-room');
    await site.runJobs();
    await site.jump(0.8 * DAY - 1);
    expect(layla.device.titles()).toEqual(['Your game has begun', 'Your turn']);
    for (const step of [1, HOUR, 4 * HOUR, DAY]) await site.jump(step);
    await omar.ask('claim-win', { roomId });
    await site.runJobs();
    expect(layla.device.titles().slice(2)).toEqual(['Your turn: under 5 hours left', 'You lost']);
    expect(omar.device.titles()).toEqual(['Your friend’s time has run out', 'You won!']);
  });

  test('a live game queues nothing for those who are there, and calls a host who is away', async () => {
    const { site, layla, omar } = await twoPlayers();
    await play([layla, omar], await startGame(layla, omar), QUICK_WIN.connect4);
    const { roomId } = await layla.ask('create-room');
    await layla.ask('unfollow-room');
    await omar.ask('join-room', { roomId });
    await site.runJobs();
    expect([layla.device.titles(), omar.device.titles()]).toEqual([
      ['Your game has begun, and it’s your turn'],
      [],
    ]);
  });

  test('a push that had to wait is dropped once the player has moved or the challenge is withdrawn', async () => {
    const { site, layla, omar } = await twoPlayers();
    const roomId = await startOverDays(layla, omar);
    await site.runJobs();
    await omar.ask('unfollow-room');
    omar.device.answer = () => [503];
    await play([layla], roomId, [3]);
    await site.runJobs();
    const challenge = await layla.ask('challenge', { friendId: omar.id, gameType: 'nim', daysPerMove: 3 });
    await site.runJobs();
    expect(omar.device.received[1]).toMatchObject({
      title: 'A friend has challenged you',
      body: `Nim with ${isolate('Layla O.')}`,
      url: `/match/${challenge.roomId}`,
    });
    await play([omar], roomId, [3]);
    await omar.ask('unfollow-room');
    await layla.ask('player-left', { roomId: challenge.roomId, permanent: true });
    await site.jump(MINUTE);
    expect(omar.device.received).toHaveLength(2);
  });

  test('newer news of a game replaces what is unsent, and a blocked player is not named', async () => {
    const { site, layla, omar } = await twoPlayers();
    const roomId = await startOverDays(layla, omar);
    await play([layla, omar], roomId, [0, 1]);
    await site.runJobs();
    await omar.ask('unfollow-room');
    omar.device.answer = () => [503];
    await play([layla], roomId, [0]);
    await site.runJobs();
    omar.device.answer = () => [201];
    await omar.http(`PUT /blocks/${layla.id}`);
    await site.jump(MINUTE);
    expect(omar.device.received.slice(1)).toMatchObject([
      { title: 'You lost', body: `Connect 4 with ${isolate('Player')}`, tag: roomId, waiting: 0 },
    ]);
  });

  test('a tournament’s start is pushed once, to those who are still in it', async () => {
    const { site, layla, omar } = await twoPlayers();
    const host = await site.player();
    const cup = await createTournament(host);
    for (const player of [layla, omar, host]) await cup.ask(player, 'join');
    await cup.ask(omar, 'leave');
    await layla.http('PUT /push/kinds/started', { isOn: false });
    await layla.http('PUT /push/kinds/turn', { isOn: false });
    for (const action of ['start', 'pause', 'start']) await cup.ask(host, action);
    await site.runJobs();
    expect(layla.device.received).toMatchObject([
      { title: 'Your tournament has begun', body: 'Class cup', url: cup.path },
    ]);
    expect(omar.device.received).toEqual([]);
  });

  test('a kind can be turned off, and only a friend learns that a nudge is needed', async () => {
    const { site, layla, omar } = await twoPlayers();
    const isNeeded = async (who, roomId) => (await who.http(`GET /games/${roomId}/nudge`)).body.isNeeded;
    const friendly = await startOverDays(layla, omar);
    await site.runJobs();
    await omar.ask('unfollow-room');
    expect((await omar.http('PUT /push/kinds/turn', { isOn: false })).body.muted).toEqual(['turn']);
    expect(await isNeeded(layla, friendly)).toBe(false);
    await play([layla], friendly, [3]);
    await site.runJobs();
    expect(omar.device.received).toEqual([]);
    expect([await isNeeded(layla, friendly), await isNeeded(await site.user(), friendly)]).toEqual([
      true,
      false,
    ]);
    await omar.http('PUT /push/kinds/turn', { isOn: true });
    expect(await isNeeded(layla, friendly)).toBe(false);

    const strangers = [await site.guest(), await site.guest()];
    const open = await startOverDays(...strangers, { kind: 'random' });
    for (const stranger of strangers) expect(await isNeeded(stranger, open)).toBe(false);
  });
});

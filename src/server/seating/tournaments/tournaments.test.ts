import { expect, test } from 'vitest';
import { Sanctions } from '../../moderation/sanctions';
import { PASSWORD, play, startGame } from '../../testing/client';
import { onEachDatabase } from '../../testing/site';
import { createTournament, gamesOn, playOut, seatedIn } from '../../testing/tournaments';
import { until } from '../../testing/wait';

const DAY = 86_400_000;

async function gather(site, size, details) {
  const host = await site.player();
  const cup = await createTournament(host, details);
  const players = [];
  for (let at = 0; at < size; at++) {
    players.push(await site.guest(`Pupil ${at}`));
    expect((await cup.ask(players[at], 'join')).status).toBe(200);
  }
  return { host, cup, players };
}

const lineOf = ({ standings }, { id }) => standings.find(({ userId }) => userId === id);

async function goOffline(site, player) {
  player.close();
  await until(
    async () =>
      !(await site.sql
        .selectFrom('presence')
        .selectAll()
        .where('user_id', '=', player.id)
        .executeTakeFirst()),
  );
}

onEachDatabase((start) => {
  test('24 guests finish a Swiss, whose standings are what its games say', async () => {
    const site = await start();
    const { host, cup, players } = await gather(site, 24, { rounds: 3 });
    expect((await cup.ask(players[0], 'start')).status).toBe(403);
    await Promise.all([cup.ask(host, 'start'), cup.ask(host, 'start')]);
    for (let round = 1; round <= 3; round++) {
      const games = gamesOn(await cup.read());
      expect(games.map((game) => game.round)).toEqual(Array(12).fill(round));
      for (const game of games)
        for (const player of seatedIn(game, players))
          expect(await player.hears('game-state', ({ roomId }) => roomId === game.roomId)).toMatchObject({
            rated: false,
            tournament: { id: cup.id, round },
          });
      await Promise.all(games.map((game) => playOut(game, players)));
      expect((await cup.read()).standings.reduce((sum, { score }) => sum + score, 0)).toBe(12 * round);
      await site.pass(9000);
      expect(gamesOn(await cup.read())).toEqual([]);
      await site.pass(1000);
    }

    const { status, standings, games } = await cup.read();
    expect(status).toBe('finished');
    const winners = [];
    for (const { roomId } of games) {
      const { body } = await site.http(`GET /games/${roomId}`);
      winners.push(body.players[body.winnerColor]);
    }
    for (const { userId, score } of standings)
      expect(score).toBe(winners.filter((id) => id === userId).length);

    const best = players.find(({ id }) => id === standings[0].userId);
    const place = { rank: 1, playerCount: 24, gameType: 'xo' };
    expect((await best.http('GET /users/profile')).body.tournaments).toMatchObject([
      { ...place, id: cup.id, name: 'Class cup' },
    ]);
    expect((await host.http(`GET /players/${best.id}`)).body.tournaments).toMatchObject([
      { ...place, id: null, name: null },
    ]);
    expect((await best.ask('rematch', { roomId: best.heard('game-over').at(-1).roomId })).error).toBe(
      'invalid_move',
    );
    expect((await cup.ask(best, 'join')).body.code).toBe('TOURNAMENT_OVER');
  });

  test('names are unique in it, are used in its games, and stay text in its CSV', async () => {
    const site = await start();
    const { host, cup } = await gather(site, 0, { format: 'roundRobin' });
    const [a, b, c] = [await site.guest('أحمد'), await site.guest('أحمد'), await site.guest()];
    await cup.ask(a, 'join');
    expect((await cup.ask(b, 'join', { name: ' احـمَد ' })).body.code).toBe('NAME_TAKEN');
    expect((await cup.ask(b, 'join')).body.you.name).toBe('أحمد 2');
    await cup.ask(c, 'join', { name: '=1+1,"x"' });
    await cup.ask(host, 'start');
    expect((await cup.ask(await site.guest(), 'join')).body.code).toBe('ENTRIES_CLOSED');

    for (let round = 0; round < 3; round++) {
      await playOut(gamesOn(await cup.read())[0], [a, b, c]);
      await site.pass(10_000);
    }
    const { roomId } = b.heard('game-state')[0];
    expect(Object.values((await site.http(`GET /games/${roomId}`)).body.names)).toContain('أحمد 2');
    const response = await fetch(`${site.origin}/api${cup.path}/results.csv?lng=ar`);
    const text = Buffer.from(await response.arrayBuffer()).toString();
    expect(response.headers.get('content-type')).toBe('text/csv; charset=utf-8');
    expect(text).toMatch(/^\ufeff"المركز","الاسم"/);
    expect(text).toContain(`1,"'=1+1,""x""",1,1,1,0,1,1\r\n`);
    expect(text).toContain('"أحمد 2"');
  });

  test('a player who does not start forfeits and is paused, and if neither comes both do', async () => {
    const site = await start();
    const { host, cup, players } = await gather(site, 6);
    await cup.ask(host, 'start');
    const games = gamesOn(await cup.read());
    const [[late, waiting], [first, second], [mover, silent]] = games.map((game) => seatedIn(game, players));
    await goOffline(site, second);
    await play([mover], games[2].roomId, [4]);
    await site.pass(29_000);
    expect(gamesOn(await cup.read())).toHaveLength(3);
    await waiting.ask('get-room-state', { roomId: games[0].roomId });
    await goOffline(site, waiting);
    await site.pass(1000);

    const after = await cup.read();
    expect(
      [late, waiting, first, second, mover, silent]
        .map((player) => lineOf(after, player))
        .map(({ score, status }) => `${score} ${status}`),
    ).toEqual(['0 missed', '1 active', '0 missed', '0 missed', '1 active', '0 missed']);
    expect((await waiting.http('GET /users/profile')).body.score, 'a walkover earns no points').toBe(0);
    await cup.ask(late, 'join');
    await site.pass(10_000);
    expect((await cup.read()).standings.filter(({ roomId }) => roomId)).toHaveLength(2);
    expect((await late.http(`GET ${cup.path}/players/${late.id}`)).body.games).toHaveLength(2);
  });

  test('one who is in another game forfeits and is paused; one who only waits in a room is taken out of it', async () => {
    const site = await start();
    const { host, cup, players } = await gather(site, 4, { format: 'knockout' });
    const elsewhere = await startGame(players[0], await site.guest());
    await players[1].ask('create-room');
    const { body } = await cup.ask(host, 'start');
    expect(lineOf(body, players[0])).toMatchObject({ status: 'busy', isOut: true });
    expect(body.bracket.filter(({ isForfeit }) => isForfeit)).toHaveLength(1);
    expect((await players[0].ask('get-room-state', { roomId: elsewhere })).state.status).toBe('playing');
    await playOut(gamesOn(await cup.read())[0], players);
    await site.pass(10_000);
    await playOut(gamesOn(await cup.read())[0], players);
    await site.runJobs();
    expect((await cup.read()).standings.map(({ rank }) => rank)).toEqual([1, 2, 3, 3]);
  });

  test('a blink costs nothing, and a longer loss only the game', async () => {
    const site = await start();
    const { host, cup, players } = await gather(site, 2, {
      format: 'arena',
      clock: { initial: 600, increment: 0 },
    });
    await cup.ask(host, 'start');
    const [game] = gamesOn(await cup.read());
    const [first, second] = seatedIn(game, players);
    await play([first, second], game.roomId, [0, 3]);
    await goOffline(site, first);
    await site.pass(10_000);
    Object.assign(first, await site.connect(first.accessToken));
    await play([first], game.roomId, [1]);
    await goOffline(site, first);
    await site.pass(180_000);
    await site.pass(5000);
    expect(await cup.read()).toMatchObject({
      gamesOn: 0,
      standings: [{ score: 2 }, { userId: first.id, status: 'active' }],
    });
    Object.assign(first, await site.connect(first.accessToken));
    await until(async () => (await cup.read()).gamesOn === 1);
  });

  test('a pause stops the arena’s clock and its pairing, and its end leaves running games out', async () => {
    const site = await start();
    const { host, cup, players } = await gather(site, 2, { format: 'arena', minutes: 1 });
    await cup.ask(host, 'start');
    await site.pass(8000);
    await cup.ask(host, 'pause');
    await playOut(gamesOn(await cup.read())[0], players);
    await site.pass(120_000);
    expect(await cup.read()).toMatchObject({ status: 'paused', gamesOn: 0, timeLeft: 52_000 });
    expect((await cup.ask(host, 'start')).body).toMatchObject({
      status: 'running',
      gamesOn: 1,
      timeLeft: 52_000,
    });
    const [game] = gamesOn(await cup.read());
    expect((await cup.ask(host, 'end')).body.status).toBe('finished');
    await players[0].hears('game-state', ({ tournament }) => tournament.isOver);
    await playOut(game, players);
    await site.runJobs();
    const { standings, games } = await cup.read();
    expect([standings.map(({ score }) => score), games.at(-1).result]).toEqual([[2, 0], 'void']);
  });

  test('a game that outlasted one tournament keeps nobody out of the next, and a bye is listed', async () => {
    const site = await start();
    const { host, cup, players } = await gather(site, 2, { format: 'arena' });
    await cup.ask(host, 'start');
    await cup.ask(host, 'end');
    const next = await createTournament(host, { format: 'roundRobin' });
    for (const player of [...players, host]) await next.ask(player, 'join');
    await next.ask(host, 'start');
    const { standings, gamesOn, walkovers } = await next.read();
    expect([standings.map(({ status }) => status), gamesOn]).toEqual([Array(3).fill('active'), 1]);
    expect(walkovers).toMatchObject([{ roomId: null, round: 1, players: { O: null } }]);
  });

  test('a removal, a ban and a deletion each resign the game and take the name away', async () => {
    const site = await start();
    const { host, cup, players } = await gather(site, 6);
    await cup.ask(host, 'start');
    const [removed, banned, deleted] = gamesOn(await cup.read()).map((game) => seatedIn(game, players)[0]);
    expect((await banned.http(`DELETE ${cup.path}/players/${removed.id}`, {})).status).toBe(403);
    await host.http(`DELETE ${cup.path}/players/${removed.id}`, {});
    await site.app.core.db.transaction((tx) =>
      new Sanctions(site.app.core).suspend(tx, { adminId: null, reason: '' }, banned.id),
    );
    await deleted.http('POST /users/delete', {});
    await site.pass(1000);
    await site.runJobs();
    const after = await cup.read();
    expect(after.standings.map(({ score }) => score)).toEqual([1, 1, 1]);
    for (const { fullName } of [removed, banned, deleted])
      expect(JSON.stringify(after)).not.toContain(fullName);
    expect((await cup.ask(removed, 'join')).body.code).toBe('REMOVED_BY_HOST');

    await cup.ask(host, 'pause');
    await host.http('POST /users/delete', { password: PASSWORD });
    await site.runJobs();
    expect((await site.http(`GET ${cup.path}`)).body).toMatchObject({ status: 'finished', name: '' });
  });

  test('it starts at its time once two have joined, and one that never starts is cleared away', async () => {
    const site = await start();
    const startsAt = new Date(site.clock.now + 60_000).toISOString();
    const { host, cup } = await gather(site, 1, {
      startsAt,
      isListed: true,
      gameType: 'words',
      options: { language: 'ar' },
    });
    const idle = await createTournament(host);
    expect((await cup.ask(host, 'start')).body.code).toBe('TOO_FEW_PLAYERS');
    expect((await site.http('GET /tournaments')).body).toMatchObject({
      yours: [],
      listed: [{ id: cup.id, playerCount: 1 }],
    });
    expect((await host.http('GET /tournaments')).body.yours).toHaveLength(2);
    await site.pass(70_000);
    await cup.ask(host, 'join');
    await site.runJobs();
    expect(await host.hears('game-state')).toMatchObject({ gameType: 'words', options: { language: 'ar' } });
    await cup.ask(host, 'end');
    await host.ask('player-left', { permanent: true });
    await site.jump(30 * DAY);
    await site.jump(8 * DAY);
    expect((await site.http(`GET ${idle.path}`)).status).toBe(404);
    expect((await site.http(`GET ${cup.path}`)).status).toBe(200);
  });

  test('limits are refused in words, and a repeated request makes one tournament', async () => {
    const site = await start();
    const { host, cup } = await gather(site, 20, { format: 'roundRobin' });
    expect((await cup.ask(host, 'join')).body.code).toBe('TOURNAMENT_FULL');
    const body = { name: 'Cup', gameType: 'xo', format: 'arena' };
    for (const wrong of [
      { minutes: 181 },
      { rounds: 0 },
      { name: ' ' },
      { startsAt: '2020-01-01T00:00:00Z' },
      { clock: { initial: 1, increment: 0 } },
    ])
      expect((await host.http('POST /tournaments', { ...body, ...wrong })).body.code).toBe(
        'VALIDATION_FAILED',
      );
    const again = () => createTournament(host, { requestId: 'a'.repeat(20) });
    expect((await again()).id).toBe((await again()).id);
    for (let made = 2; made < 10; made++) await createTournament(host);
    expect((await host.http('POST /tournaments', body)).body.code).toBe('TOO_MANY_TOURNAMENTS');
  });

  test('its wins come out of the private rooms’ allowance', async () => {
    const site = await start();
    const [winner, loser] = [await site.player(), await site.player()];
    for (let game = 0; game < 10; game++)
      await play([winner, loser], await startGame(winner, loser, { gameType: 'xo' }), [0, 3, 1, 4, 2]);
    const cup = await createTournament(winner);
    for (const player of [winner, loser]) await cup.ask(player, 'join');
    await cup.ask(winner, 'start');
    const [game] = gamesOn(await cup.read());
    await play(seatedIn(game, [winner, loser]), game.roomId, [4, 0]);
    await loser.ask('player-left', { permanent: true });
    expect(await winner.hears('game-over', ({ roomId }) => roomId === game.roomId)).toMatchObject({
      pointsAwarded: 0,
      limitReached: true,
    });
  });

  test('a viewer gets one message for many changes, and none when nothing has changed', async () => {
    const site = await start();
    const { host, cup, players } = await gather(site, 2);
    const job = site.app.jobs.find(({ name }) => name === 'Updating standings');
    // The job is stopped, because its own timer would add messages.
    clearInterval(job.timer);
    const [viewer] = players;
    expect(
      (await viewer.ask('watch-tournament', { id: cup.id.toLowerCase(), withBoards: true })).tournament.you
        .name,
    ).toBe('Pupil 0');
    for (let at = 0; at < 5; at++) await cup.ask(await site.guest(), 'join');
    await cup.ask(host, 'start');
    await job.run();
    await job.run();
    await viewer.ask('unwatch-tournament');
    expect(viewer.heard('tournament')).toMatchObject([
      { playerCount: 7, you: { userId: viewer.id }, boards: { length: 3 } },
    ]);
  });
});

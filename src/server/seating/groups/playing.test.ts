// What is played in a group: its points, its open tables and its tournaments.
import { expect, test } from 'vitest';
import { DAY } from '../../../protocol/constants';
import { QUICK_WIN, play, startGame } from '../../testing/client';
import { createGroup } from '../../testing/groups';
import { onEachDatabase } from '../../testing/site';
import { fillTable, playToTheEnd } from '../../testing/tables';
import { createTournament, gamesOn, playOut, seatedIn } from '../../testing/tournaments';

const scoresIn = ({ standings }) => standings.map(({ name, score }) => [name, score]);
const guests = (site, ...names) => Promise.all(names.map((name) => site.guest(name)));

async function textAt(site, path, reader) {
  const headers = reader ? { authorization: `Bearer ${reader.accessToken}` } : {};
  return (await fetch(site.origin + path, { headers })).text();
}

/** Returns the points that the winner was given. */
async function beat(winner, loser) {
  const roomId = await startGame(winner, loser);
  await play([winner, loser], roomId, QUICK_WIN.connect4);
  return (await winner.hears('game-over', (over) => over.roomId === roomId)).pointsAwarded;
}

/** Plays a tournament of two to its end, and returns its winner and then its loser. */
async function playThrough(site, cup, owner, players) {
  for (const player of players) await cup.ask(player, 'join');
  expect((await cup.ask(owner, 'start')).status).toBe(200);
  const [game] = gamesOn((await owner.http(`GET ${cup.path}`)).body);
  await playOut(game, players);
  await site.runJobs();
  return seatedIn(game, players);
}

onEachDatabase((start) => {
  test('only points won from another member count, by week, month and all time, and no history is read', async () => {
    const site = await start();
    const [salma, omar, outsider] = await guests(site, 'Salma', 'Omar', 'Nadia');
    const club = await createGroup(salma, [omar]);
    const other = await createGroup(salma, [outsider]);
    const win = await beat(omar, salma);
    expect(win).toBeGreaterThan(0);
    await beat(salma, outsider);
    expect(scoresIn(await other.read())).toEqual([
      ['Salma', win],
      ['Nadia', 0],
    ]);
    const inEachPeriod = async () =>
      Promise.all(
        ['weekly', 'monthly', 'all'].map(
          async (period) =>
            scoresIn(await club.read(salma, `?period=${period}`)).find(([name]) => name === 'Omar')[1] / win,
        ),
      );
    expect(scoresIn(await club.read())).toEqual([
      ['Omar', win],
      ['Salma', 0],
    ]);
    expect(await inEachPeriod()).toEqual([1, 1, 1]);

    async function skip(days) {
      site.clock.now += days * DAY;
      await site.app.core.db.transaction(async ({ sql }) => {
        for (const table of ['logins', 'access_tokens'])
          await sql
            .updateTable(table)
            .set({ expires_at: site.clock.now + DAY })
            .execute();
      });
      await site.runJobs();
    }
    await skip(7);
    expect(await inEachPeriod()).toEqual([0, 1, 1]);
    await beat(omar, salma);
    expect(await inEachPeriod()).toEqual([1, 2, 2]);
    await skip(14);
    expect(await inEachPeriod()).toEqual([0, 0, 2]);
    await beat(omar, salma);
    await site.app.core.db.transaction(({ sql }) => sql.deleteFrom('results').execute());
    expect(await inEachPeriod()).toEqual([1, 1, 3]);
  });

  test('a win at a table counts once, and only where the winner beat a member', async () => {
    const site = await start();
    const { players, roomId } = await fillTable(site, {
      gameType: 'dominoes',
      seats: 4,
      options: { goal: 51 },
    });
    const everyone = await createGroup(players[0], players.slice(1));
    const partners = [
      await createGroup(players[0], [players[2]]),
      await createGroup(players[1], [players[3]]),
    ];
    const states = await playToTheEnd(site, players, roomId);
    const won = states.map(({ award }, seat) => [players[seat].id, award.points]);
    expect(won.filter(([, points]) => points > 0)).toHaveLength(2);
    const { standings } = await everyone.read();
    expect(standings.map(({ userId, score }) => [userId, score]).sort()).toEqual(won.sort());
    for (const pair of partners)
      expect((await pair.read()).standings.map(({ score }) => score)).toEqual([0, 0]);
  });

  test('a table is listed while it waits, to members who could sit at it, and a block hides name and presence', async () => {
    const site = await start();
    const [salma, omar, nadia, outsider] = await guests(site, 'Salma', 'Omar', 'Nadia', 'Karim');
    const club = await createGroup(salma, [omar, nadia]);
    expect((await outsider.ask('create-room', { groupId: club.id })).error).toBe('forbidden');
    await omar.ask('create-room', { gameType: 'xo' });
    expect((await club.read()).tables).toEqual([]);
    const { roomId } = await omar.ask('create-room', { gameType: 'xo', groupId: club.id });
    expect((await club.read()).tables).toMatchObject([
      { roomId, gameType: 'xo', freeSeats: 1, players: [{ name: 'Omar' }] },
    ]);

    await nadia.http(`PUT /blocks/${omar.id}`, {});
    const seen = async (viewer, whom) =>
      (await club.read(viewer)).members.find(({ userId }) => userId === whom.id);
    expect((await club.read(nadia)).tables).toEqual([]);
    expect(JSON.stringify(await club.read(nadia))).not.toContain('Omar');
    expect(await seen(omar, nadia)).toMatchObject({ name: 'Nadia', isOnline: false });
    await expect.poll(() => seen(salma, nadia)).toMatchObject({ isOnline: true });
    expect((await salma.ask('join-room', { roomId })).state.status).toBe('playing');
    expect((await club.read()).tables).toEqual([]);
  });

  test('a group’s tournament does not exist for a stranger, or for someone who has been removed', async () => {
    const site = await start();
    const [salma, omar, stranger] = await guests(site, 'Salma', 'Omar', 'Karim');
    const club = await createGroup(salma, [omar]);
    const body = { name: 'Olive cup', gameType: 'xo', format: 'arena', isListed: true };
    expect((await salma.http('POST /tournaments', body)).status).toBe(403);
    expect((await stranger.http('POST /tournaments', { ...body, groupId: club.id })).status).toBe(404);
    const cup = await createTournament(omar, { ...body, groupId: club.id });
    await cup.ask(omar, 'join');
    expect((await omar.ask('watch-tournament', { id: cup.id })).tournament.group.name).toBe('Olive club');
    await club.remove(salma, omar);
    await cup.ask(salma, 'join');
    await site.runJobs();
    expect(JSON.stringify(omar.heard('tournament'))).not.toContain('Salma');
    expect((await salma.http(`GET ${cup.path}`)).body).toMatchObject({ hostId: salma.id, playerCount: 1 });

    const reads = ['', '/results.csv', `/players/${salma.id}`].map((rest) => `GET ${cup.path}${rest}`);
    const changes = ['join', 'again', 'leave', 'sit-out', 'start', 'pause', 'end'].map(
      (action) => `POST ${cup.path}/${action}`,
    );
    for (const who of [stranger, omar]) {
      for (const route of [...reads, ...changes, `DELETE ${cup.path}/players/${salma.id}`])
        expect((await who.http(route, reads.includes(route) ? undefined : {})).body.code, route).toBe(
          'TOURNAMENT_NOT_FOUND',
        );
      expect((await who.http('POST /reports', { tournamentId: cup.id, reason: 'name' })).status).toBe(404);
      expect((await who.ask('watch-tournament', { id: cup.id })).error).toBe('room_not_found');
      expect((await who.http('GET /tournaments')).body).toEqual({ yours: [], listed: [] });
    }
    expect((await site.http(`GET ${cup.path}`)).status).toBe(404);
    expect(await textAt(site, cup.path)).not.toContain('Olive cup');

    const year = await createGroup(await site.user(), [], { name: 'Olive class', kind: 'class' });
    expect(await textAt(site, `/group/${year.code}`)).not.toContain('Olive class');
    const preview = await textAt(site, `/group/${club.code}).?lng=en`);
    expect(preview).toMatch(/og:title" content="Join \P{L}?Olive club/u);
    expect(preview).not.toContain('Salma');
  });

  test('any owner runs a tournament, it is run again once however many ask, and the season outlives its host', async () => {
    const site = await start();
    const [host, salma, omar] = await guests(site, 'Huda', 'Salma', 'Omar');
    const club = await createGroup(host, [salma, omar]);
    await club.promote(host, salma);
    const cup = await createTournament(host, { format: 'swiss', rounds: 4, groupId: club.id });
    expect((await cup.ask(omar, 'start')).status).toBe(403);
    const [winner, loser] = await playThrough(site, cup, salma, [salma, omar]);
    await host.http('POST /users/delete', {});

    const [next, same] = await Promise.all([cup.ask(salma, 'again'), cup.ask(omar, 'again')]);
    expect(next.body).toMatchObject({
      id: same.body.id,
      name: 'Class cup',
      rounds: 4,
      status: 'waiting',
      groupId: club.id,
    });
    const path = `/tournaments/${next.body.id}`;
    const [nextWinner] = await playThrough(
      site,
      { path, ask: (who, action) => who.http(`POST ${path}/${action}`, {}) },
      salma,
      [salma, omar],
    );
    const season = async () => (await omar.http(`GET ${club.path}/season`)).body;
    const wins = nextWinner === winner ? 2 : 1;
    expect((await season()).standings).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ userId: winner.id, score: 2 + wins, played: 2, won: wins }),
        expect.objectContaining({ userId: loser.id, score: 4 - wins, played: 2, won: 2 - wins }),
      ]),
    );
    await salma.http(`POST ${club.path}/new-season`, {});
    expect(await season()).toMatchObject({ tournamentCount: 0, standings: [] });
    expect((await club.read(omar)).tournaments).toHaveLength(2);

    await salma.http(`DELETE ${club.path}`, {});
    expect((await salma.http(`GET ${path}`)).status).toBe(404);
    expect((await omar.http('GET /users/profile')).body.tournaments).toMatchObject([
      { id: null },
      { id: null },
    ]);
  });

  test('a teacher is shown whole names and classmates are not, and a pupil types no alias', async () => {
    const site = await start();
    const teacher = await site.player();
    const layla = await site.player({ firstName: 'Layla', lastName: 'Haddad' });
    const omar = await site.player({ firstName: 'Omar', lastName: 'Nasser' });
    const year = await createGroup(teacher, [], { kind: 'class' });
    await site.app.core.db.transaction(async ({ sql }) => {
      for (const { id } of [layla, omar]) {
        await sql.updateTable('users').set({ class_id: year.id }).where('id', '=', id).execute();
        await sql
          .insertInto('group_members')
          .values({ group_id: year.id, user_id: id, role: 'pupil', joined_at: 0 })
          .execute();
      }
    });
    const cup = await createTournament(teacher, { groupId: year.id });
    expect((await cup.ask(layla, 'again')).status).toBe(403);
    expect((await cup.ask(layla, 'join', { name: 'Rocket' })).body.you.name).toBe('Layla H.');
    await teacher.ask('watch-tournament', { id: cup.id });
    await playThrough(site, cup, teacher, [layla, omar]);
    await teacher.hears('tournament', ({ standings }) =>
      standings.some(({ name }) => name === 'Omar Nasser'),
    );
    for (const path of [
      year.path,
      `${year.path}/season`,
      cup.path,
      `${cup.path}/results.csv`,
      `${cup.path}/players/${omar.id}`,
    ]) {
      expect(await textAt(site, `/api${path}`, teacher), path).toContain('Layla Haddad');
      expect(await textAt(site, `/api${path}`, omar), path).toContain('Layla H.');
    }
    for (const refused of [
      await year.remove(layla),
      await year.remove(teacher, layla),
      await year.promote(teacher, layla),
    ])
      expect(refused.status).toBe(403);
  });
});

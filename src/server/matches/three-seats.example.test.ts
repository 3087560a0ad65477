// What only a game with three seats, dice and a secret can show. It is played with the example game, Target.
import { expect, test, vi } from 'vitest';
import { games } from '../../games';
import { DAY, SECOND } from '../../protocol/constants';
import { onEachDatabase, startSite } from '../testing/site';
import { fillTable, latestState, nextToChoose, playToTheEnd } from '../testing/tables';
import { until } from '../testing/wait';
import { takeBack } from './take-backs';
import { playerOf } from './match';
import { termsOverDays } from './over-days';

const gameType = 'target';
const seatsIn = (site) => site.sql.selectFrom('match_players').selectAll().orderBy('seat').execute();
const pliesIn = async (site, id) => (await site.app.matches.store.read(id)).moves.length;

/** No request makes these kinds of match yet, so they are begun as a feature would begin them. */
function begin(site, seated, more) {
  return site.app.core.db.transaction(async (tx) => {
    const users = await tx.sql.selectFrom('users').selectAll().execute();
    const players = seated.map(
      (each) =>
        each.id &&
        playerOf(
          each.id,
          users.find(({ id }) => id === each.id),
        ),
    );
    const bots = seated.map((each) => (each.id ? null : each));
    const terms = { rated: false, timeControl: { firstMove: DAY, eachMove: DAY }, options: { rounds: 3 } };
    return site.app.matches.starter.startMatch(tx, {
      gameType,
      source: 'private',
      players,
      bots,
      terms,
      ...more,
    });
  });
}

const OVER_DAYS = { terms: { rated: false, ...termsOverDays(1), options: { rounds: 3 } } };

onEachDatabase((start) => {
  test('a room waits for its third player, and one who leaves it frees only their own seat', async () => {
    const site = await start();
    const [host, early, second, third] = [
      await site.guest(),
      await site.guest(),
      await site.guest(),
      await site.guest(),
    ];
    const { roomId } = await host.ask('create-room', { gameType });
    expect((await early.ask('join-room', { roomId })).state).toMatchObject({
      status: 'waiting',
      myColor: 'yellow',
    });
    await host.hears('game-state', ({ players }) => players.yellow === early.id);
    await early.ask('player-left', { roomId, permanent: true });
    expect((await early.ask('find-my-room')).state).toBeNull();

    await second.ask('join-room', { roomId });
    const { state } = await third.ask('join-room', { roomId });
    expect(state).toMatchObject({
      status: 'playing',
      players: { red: host.id, yellow: second.id, green: third.id },
    });
    expect((await early.ask('join-room', { roomId })).error).toBe('room_full');
  });

  test('options are checked against what the game declares, and what is only for two is refused', async () => {
    const player = await (await start()).player();
    const optionsOf = async (options) => {
      const { state, error } = await player.ask('create-room', { gameType, options });
      return error ?? state.options;
    };
    expect(await optionsOf({ rounds: 5, colour: 'blue' })).toEqual({ rounds: 5, partners: false });
    for (const rounds of [4, '5', {}]) expect(await optionsOf({ rounds })).toBe('invalid_payload');
    const cup = { name: 'Cup', gameType, format: 'swiss' };
    expect((await player.http('POST /tournaments', cup)).body.code).toBe('VALIDATION_FAILED');
  });

  test('the server deals, rolls and makes forced moves, and each target reaches only its owner', async () => {
    const site = await start();
    const { players, roomId } = await fillTable(site, { gameType });
    const watcher = await site.guest();
    const { player, state } = await nextToChoose(players, roomId);
    expect(state.movers).toEqual([-1, -1, -1, -1, 0, -1, 1, -1, 2, -1]);
    for (const move of [{ roll: 6 }, { to: 0, target: 5 }])
      expect((await player.ask('make-move', { roomId, move })).error).toBe('invalid_move');

    const watched = await watcher.ask('watch-room', { roomId });
    const told = [...players.map((each) => each.heard('game-state')), [watched.state]];
    for (const [seat, states] of told.entries())
      for (const { moves, position } of states) {
        expect(moves.filter((move) => move.target && move.to !== seat)).toEqual([]);
        expect(position.targets.filter((target, owner) => target && owner !== seat)).toEqual([]);
      }
    expect(state.position.targets).toEqual([state.moves[0].target, null, null]);
    expect(state.moves[0].target).toBeGreaterThan(0);
    expect((await watcher.http(`GET /games/${roomId}`)).body.code).toBe('GAME_IN_PROGRESS');
  });

  test('a leaver is placed last, and their partner keeps the place that the pair earns', async () => {
    const site = await start();
    const { players, roomId } = await fillTable(site, { gameType, options: { partners: true } });
    expect((await nextToChoose(players, roomId)).state.teams).toEqual({ red: 0, yellow: 1, green: 0 });
    await players[2].ask('player-left', { roomId, permanent: true });
    const [{ position, places }] = await playToTheEnd(site, players.slice(0, 2), roomId);
    const [red, yellow] = games[gameType].outcome(position).places;
    expect(places).toEqual({ red, yellow, green: Math.max(red, yellow) + 1 });
    expect((await seatsIn(site)).map(({ team }) => team)).toEqual([0, 1, 0]);
  });

  test('the computer takes both other seats of a solo game, or any seat among people', async () => {
    const site = await start();
    const [one, other] = [await site.guest(), await site.guest()];
    const chosen = vi.spyOn(site.app.core.bots, 'choose');
    const solo = await one.ask('start-computer-game', { gameType, difficulty: 'hard', computerStarts: true });
    expect((await playToTheEnd(site, [one], solo.roomId))[0]).toMatchObject({
      level: 'hard',
      myColor: 'yellow',
    });
    for (const [, , { targets }] of chosen.mock.calls) expect(targets.filter(Boolean)).toHaveLength(1);
    expect(chosen).toHaveBeenCalledTimes(4);

    const { id } = await begin(site, [one, 'easy', other]);
    const [last] = await playToTheEnd(site, [one, other], id);
    expect(last).toMatchObject({ level: null, bots: { red: null, yellow: 'easy', green: null }, ply: 21 });
  });

  test('a move that a stopped server never made is made by the next, with nobody connected', async () => {
    const site = await start();
    const player = await site.guest();
    vi.spyOn(site.app.core.bots, 'choose').mockImplementation(() => new Promise(() => undefined));
    const { roomId } = await player.ask('start-computer-game', {
      gameType,
      difficulty: 'easy',
      computerStarts: true,
    });
    await player.hears('computer-state', ({ ply }) => ply === 10);
    await site.close();

    const next = await startSite(site.env, { clock: site.clock });
    await next.pass(3 * SECOND);
    await until(async () => (await pliesIn(next, roomId)) === 12);
  });

  test('no take-back undoes a roll', async () => {
    const site = await start();
    const { players, roomId } = await fillTable(site, { gameType });
    const { state } = await nextToChoose(players, roomId);
    const match = await site.app.matches.store.read(roomId);
    expect(() => takeBack(match, 2, state.ply)).toThrow(expect.objectContaining({ code: 'invalid_move' }));
  });

  test('matches over days take no slot, have no grace, and reach only the sockets that open them', async () => {
    const site = await start();
    const [one, other] = [await site.guest(), await site.guest()];
    const first = await begin(site, [one, 'easy', other], OVER_DAYS);
    const second = await begin(site, [other, 'easy', one], OVER_DAYS);
    const toMove = async () =>
      (await seatsIn(site)).flatMap((row) => (row.to_move ? [row.user_id] : [])).sort();
    for (const { id } of [first, second]) await until(async () => (await pliesIn(site, id)) === 10);
    expect(await toMove()).toEqual([one.id, other.id].sort());
    expect([one.heard('game-state'), (await one.ask('find-my-room')).state]).toEqual([[], null]);
    expect((await one.ask('create-room', { gameType })).success).toBe(true);

    other.close();
    await site.pass(100 * SECOND);
    await one.ask('make-move', { roomId: first.id, move: 'keep' });
    await until(() => latestState(one, first.id)?.currentTurn === 'green');
    expect(await toMove()).toEqual([other.id, other.id]);
    expect(latestState(one, first.id)).toMatchObject({ pace: 'days', away: {}, turnLeft: DAY });

    await one.http('POST /users/delete', {});
    expect(
      await site.sql.selectFrom('matches').select('id').where('status', '!=', 'finished').execute(),
    ).toEqual([]);
  });
});

// Tawla is played here as an outside program would play it, through real sockets.
import { expect, test } from 'vitest';
import { canLeaveBearingOff } from '../games/backgammon/bear-off';
import { backgammon, moverBoard } from '../games/backgammon/rules';
import { CHANCE } from '../games/game';
import { positionsOf } from '../games/moves';
import { DAY, SECOND } from '../protocol/constants';
import { openGamesOf, startOverDays } from './testing/days';
import { emptyDatabase, startSite } from './testing/site';
import { fillTable, latestState, nextToChoose } from './testing/tables';
import { createTournament, gamesOn } from './testing/tournaments';
import { until } from './testing/wait';

const gameType = 'backgammon';
const start = async () => startSite(await emptyDatabase('sqlite'));
const countsOf = (points) => Array.from({ length: 26 }, (_, point) => points[point] ?? 0);

/** Makes each first legal play until a player's state meets the condition, and returns null if the match ends first. */
async function playUntil(site, players, roomId, isWanted, fromPly = 0) {
  let next = await nextToChoose(players, roomId, fromPly);
  while (next && !isWanted(next.state)) {
    const [move] = backgammon.legalMoves(next.state.position);
    site.clock.now += 50;
    const answer = await next.player.ask('make-move', { roomId, move, ply: next.state.ply });
    expect(answer.success).toBe(true);
    next = await nextToChoose(players, roomId, answer.ply);
  }
  return next;
}

test('the length of a match must suit its variant', async () => {
  const site = await start();
  const player = await site.guest();
  const create = (options) => player.ask('create-room', { gameType, options });
  expect((await create()).state.options).toEqual({ variant: 'standard', matchTo: 1 });
  for (const options of [
    { variant: 'mahbousa', matchTo: 5 },
    { variant: 'thirtyOne', matchTo: 31 },
  ])
    expect((await create(options)).state).toMatchObject({ options, position: options });

  const refusal = { success: false, error: 'invalid_payload' };
  expect(await create({ matchTo: 31 })).toEqual({
    ...refusal,
    detail: 'When variant is standard, matchTo must be one of 1, 3, 5.',
  });
  for (const event of ['create-room', 'join-random', 'start-computer-game'])
    expect(
      await player.ask(event, {
        gameType,
        difficulty: 'easy',
        options: { variant: 'thirtyOne', matchTo: 3 },
      }),
    ).toEqual({ ...refusal, detail: 'When variant is thirtyOne, matchTo must be one of 1, 31.' });
  expect(await create({ variant: 'quick' })).toEqual(refusal);
});

test('a move is a whole turn, with its steps in any legal order', async () => {
  const site = await start();
  const { players, roomId } = await fillTable(site, { gameType });
  const { player, state } = await nextToChoose(players, roomId);
  const [high, low] = state.position.dice;
  const [whiteDie, blackDie] = state.moves[0].roll;
  const usual = countsOf({ 24: 2, 13: 5, 8: 3, 6: 5 });
  expect(state.position.checkers).toEqual({ white: usual, black: usual });
  expect([state.currentTurn, high]).toEqual(whiteDie > blackDie ? ['white', whiteDie] : ['black', blackDie]);

  const steps = [
    [8, 8 - low],
    [13, 13 - high],
  ];
  const wrong = [
    { steps: [] },
    { steps: steps.slice(1) },
    { steps: [...steps, steps[0]] },
    { steps: [steps[0], [8, 8 - low]] },
    { steps, auto: true },
    { steps: [null, 'x'] },
    { roll: [6, 6] },
  ];
  for (const move of wrong)
    expect((await player.ask('make-move', { roomId, move })).error).toBe('invalid_move');
  const other = players.find((each) => each !== player);
  expect((await other.ask('make-move', { roomId, move: { steps } })).error).toBe('not_your_turn');

  expect(await player.ask('make-move', { roomId, move: { steps }, ply: 1 })).toEqual({
    success: true,
    ply: 2,
  });
  expect((await player.ask('make-move', { roomId, move: { steps }, ply: 1 })).error).toBe('stale_move');
  const { position } = (await nextToChoose(players, roomId, 2)).state;
  const expected = [...usual];
  for (const [from, to] of steps) [expected[from], expected[to]] = [expected[from] - 1, expected[to] + 1];
  expect(position.checkers).toEqual({ [state.myColor]: expected, [state.opponentColor]: usual });
});

test.each(['standard', 'mahbousa', 'thirtyOne'])(
  'in %s, the server plays each turn that has no choice once, and bears off for whoever asks',
  async (variant) => {
    const site = await start();
    const { players, roomId } = await fillTable(site, { gameType, options: { variant } });
    const canLeave = ({ position }) => canLeaveBearingOff(moverBoard(position));
    const { player, state } = await playUntil(site, players, roomId, canLeave);
    const move = { ...backgammon.legalMoves(state.position)[0], auto: true };
    const { ply } = await player.ask('make-move', { roomId, move });
    const isAskedAgain = ({ myColor }) => myColor === state.myColor;
    expect(await playUntil(site, players, roomId, isAskedAgain, ply)).toBeNull();

    const match = await site.app.matches.store.read(roomId);
    const positions = positionsOf(backgammon, match.start, match.moves);
    expect(match.moves.map((each) => 'roll' in each)).toEqual(match.moves.map((_, at) => at % 2 === 0));
    const forced = positions.flatMap((position, at) => (backgammon.forcedMove(position) ? [at] : []));
    expect(forced.length).toBeGreaterThan(0);
    for (const at of forced) expect(match.moves[at]).toEqual(backgammon.forcedMove(positions[at]));
    // The clock has stood still, so no forced turn waited for its deadline.
    expect(match.reason).toBe('line');

    // A state has no list of legal plays, of which there can be thousands.
    for (const sent of player.heard('game-state'))
      expect(JSON.stringify({ ...sent, moves: [], movers: [] }).length).toBeLessThan(2000);
  },
);

test('a roll that cannot be played is passed for its player', async () => {
  const site = await start();
  const { players, roomId } = await fillTable(site, {
    gameType,
    options: { variant: 'thirtyOne', matchTo: 31 },
  });
  const passIn = ({ moves }) => moves.findIndex(({ steps }) => steps?.length === 0);
  const { state } = await playUntil(site, players, roomId, (each) => passIn(each) > 0);
  const [passer, roller, next] = state.movers.slice(passIn(state));
  expect([roller, next ?? state.position.seat]).toEqual([-1, 1 - passer]);
});

test.each(['resign', 'clock'])(
  'whoever loses by %s loses the whole match, even when ahead',
  async (reason) => {
    const site = await start();
    const request = { gameType, options: { matchTo: 5 }, clock: { initial: 30, increment: 0 } };
    const { players, roomId } = await fillTable(site, request);
    const isAhead = ({ position, myColor, opponentColor }) =>
      position.score[myColor] > position.score[opponentColor];
    const { player, state } = await playUntil(site, players, roomId, isAhead);
    // The server renews its lease, or the time that the moves took would look like an outage.
    await site.runJobs();
    if (reason === 'resign') await player.ask('player-left', { roomId, permanent: true });
    else await site.pass(state.turnLeft + SECOND);
    expect(await player.hears('game-over')).toMatchObject({ reason, winnerColor: state.opponentColor });
    expect(latestState(player, roomId).position.score).toEqual(state.position.score);
  },
);

test('over days, the roll waits in the list of the player who has a choice', async () => {
  const site = await start();
  const players = [await site.guest(), await site.guest()];
  const options = { variant: 'thirtyOne', matchTo: 31 };
  const roomId = await startOverDays(...players, { gameType, options });
  const { player, state } = await playUntil(site, players, roomId, ({ underway }) => underway);
  const deadline = new Date(site.clock.now + DAY).toISOString();
  for (const each of players)
    expect((await openGamesOf(site, each)).games).toMatchObject([
      { isMyTurn: each === player, deadline, options, position: state.position },
    ]);
});

test.each([
  [{ matchTo: 1 }, { initial: 300, increment: 5 }],
  [{ matchTo: 5 }, { initial: 600, increment: 10 }],
  [
    { variant: 'thirtyOne', matchTo: 31 },
    { initial: 1200, increment: 15 },
  ],
])('a search for %j that names no clock meets one for %j', async (options, clock) => {
  const site = await start();
  await (await site.guest()).ask('join-random', { gameType, options });
  const { state } = await (await site.guest()).ask('join-random', { gameType, options, clock });
  expect(state).toMatchObject({ status: 'playing', clock });
});

test('a tournament plays its matches with its options, and a clock that suits them', async () => {
  const site = await start();
  const players = [await site.player(), await site.player()];
  const options = { variant: 'mahbousa', matchTo: 3 };
  const cup = await createTournament(players[0], { gameType, options, format: 'knockout', clock: undefined });
  for (const player of players) await cup.ask(player, 'join');
  await cup.ask(players[0], 'start');
  const game = await until(async () => {
    await site.runJobs();
    return gamesOn(await cup.read()).find(({ roomId }) => roomId);
  });
  const { player, state } = await playUntil(site, players, game.roomId, ({ underway }) => underway);
  expect(state).toMatchObject({ position: options, clock: { initial: 600, increment: 10 } });
  await player.ask('player-left', { roomId: game.roomId, permanent: true });
  expect((await cup.read()).games).toMatchObject([{ result: 'win', winnerColor: state.opponentColor }]);
});

test('rolls do not make a game count as long to replay', async () => {
  const site = await start();
  async function replayOften(turns) {
    const movers = Array.from({ length: turns }, (_, turn) => [CHANCE, turn % 2]).flat();
    for (let time = 0; time < 11; time++)
      await site.app.matches.lookUps.beforeReplaying({ address: 'here' }, { movers });
  }
  await replayOften(300);
  await expect(replayOften(301)).rejects.toThrow('Throttled');
});

test('the computer plays its roll at once, and leaves it to the page to show the dice first', async () => {
  const site = await start();
  const player = await site.guest();
  const { roomId } = (await player.ask('start-computer-game', { gameType, difficulty: 'expert' })).state;
  const myTurn = (fromPly) =>
    until(async () => {
      const { state } = await player.ask('get-room-state', { roomId });
      const isMine = state.currentTurn === state.myColor && !backgammon.forcedMove(state.position);
      return isMine && state.ply > fromPly && state;
    });
  const first = await myTurn(0);
  await player.ask('make-move', { roomId, move: backgammon.legalMoves(first.position)[0] });
  expect((await myTurn(first.ply)).ply).toBeGreaterThanOrEqual(first.ply + 4);
  expect(site.waits).not.toContain(800);
});

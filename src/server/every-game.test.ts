// The same journeys through every game, and what only games with turns, starts or secrets of their own can show.
import { expect, test } from 'vitest';
import { GAMES_FOR_TWO, games } from '../games';
import { seenBy } from '../games/game';
import { replay } from '../games/moves';
import { roomState, watchedState } from '../protocol/room';
import { startGame } from './testing/client';
import { askComputer, reviewOf, scriptComputer, strongestMove } from './testing/computer';
import { onEachDatabase } from './testing/site';
import { hasAChoice, nextToChoose } from './testing/tables';

const stateOf = async (player, roomId) => (await player.ask('get-room-state', { roomId })).state;

/** The first player plays its best, and the second its first legal move. */
async function playOut(site, players, roomId) {
  const { gameType } = await stateOf(players[0], roomId);
  // The server makes the moves of chance and the forced ones, so those are waited for.
  async function settled(ply) {
    if (games[gameType].chanceMove || games[gameType].forcedMove) await nextToChoose(players, roomId, ply);
    return stateOf(players[0], roomId);
  }
  const states = [await settled(0)];
  for (let state = states[0]; state.status === 'playing'; state = states.at(-1)) {
    const isFirst = state.currentTurn === state.myColor;
    // Only a player's own state is sure to show their moves.
    const own = isFirst ? state : await stateOf(players[1], roomId);
    const move = isFirst
      ? strongestMove(states)
      : games[state.gameType].legalMoves(own.position ?? own.board)[0];
    site.clock.now += 50;
    expect(await players[isFirst ? 0 : 1].ask('make-move', { roomId, move })).toMatchObject({
      success: true,
    });
    states.push(await settled(state.ply + 1));
  }
  return states;
}

async function playComputer(site, player, options) {
  const { roomId, state: first } = await player.ask('start-computer-game', options);
  const states = [first];
  for (let state = first; state.status === 'playing'; state = states.at(-1)) {
    site.clock.now += 50;
    if (hasAChoice(state)) await player.ask('make-move', { roomId, move: strongestMove(states) });
    states.push(
      await player.hears('computer-state', (next) => next.roomId === roomId && next.ply === state.ply + 1),
    );
  }
  return states.at(-1);
}

onEachDatabase((start) => {
  test.each(GAMES_FOR_TWO)(
    '%s online is rated, scored, watched, kept, reviewed if it can be, and rematched',
    async (gameType) => {
      const site = await start();
      const game = games[gameType];
      const [players, watcher] = [[await site.player(), await site.player()], await site.player()];
      const roomId = await startGame(...players, { gameType, kind: 'random' });
      await watcher.ask('watch-room', { roomId });
      const states = await playOut(site, players, roomId);
      const last = states.at(-1);
      // The better player wins, unless chance has a say.
      const winner = players[game.chanceMove && last.winnerColor !== last.myColor ? 1 : 0];
      const winnersState = await stateOf(winner, roomId);
      expect(winnersState).toMatchObject({
        reason: 'line',
        winnerColor: winnersState.myColor,
        award: { points: game.points.online },
      });
      expect((await watcher.hears('game-state', ({ status }) => status === 'finished')).board).toEqual(
        last.board,
      );
      // Parsing drops what a schema does not name.
      for (const state of states) expect(roomState.parse(state)).toEqual(state);
      for (const state of watcher.heard('game-state')) expect(watchedState.parse(state)).toEqual(state);
      expect((await winner.http('GET /users/profile')).body.ratings[gameType].rating).toBeGreaterThan(1500);

      const { body: record } = await watcher.http(`GET /games/${roomId}`);
      expect(record).not.toHaveProperty('start');
      expect(seenBy(game, replay(game, record.startPosition, record.moves), 0)).toEqual(
        last.position ?? last.board,
      );
      if (!game.review)
        expect((await watcher.http(`GET /games/${roomId}/review`)).body.code).toBe('NO_REVIEW');
      // An engine takes seconds over a game of this length, so the tests of chess review a short one.
      else if (gameType !== 'chess')
        expect((await reviewOf(watcher, roomId)).map(({ move }) => move)).toEqual(last.moves);

      for (const player of players) await player.ask('rematch', { roomId });
      const next = await players[0].hears('game-state', (state) => state.roomId !== roomId);
      expect(next).toMatchObject({ gameType, ply: 0, rated: true, myColor: last.opponentColor });
    },
  );

  test.each(GAMES_FOR_TWO)('at %s the computer can start, and beating it scores', async (gameType) => {
    const site = await start();
    const player = await site.player();
    scriptComputer(site, (game, position) => game.legalMoves(position)[0]);
    const playOnce = () => playComputer(site, player, { gameType, difficulty: 'easy', computerStarts: true });
    let state = await playOnce();
    while (games[gameType].chanceMove && state.winnerColor !== state.myColor) state = await playOnce();
    expect(state).toMatchObject({ myColor: games[gameType].colors[1], award: { points: 1 } });
  });

  test('flawless play beats perfect: 10 points and a badge at Connect 4, and 5 at Nim from either seat', async () => {
    const site = await start();
    const player = await site.player();
    const award = async (gameType, computerStarts) =>
      (await playComputer(site, player, { gameType, difficulty: 'perfect', computerStarts })).award;
    expect(await award('connect4', false)).toMatchObject({
      points: 10,
      badges: expect.arrayContaining(['gifted']),
    });
    const awards = [];
    for (let round = 0; round < 10; round++) awards.push(await award('nim', round % 2 === 0));
    expect(awards.map(({ points }) => points)).toEqual(Array(10).fill(5));
    expect(awards.at(-1).badges).toContain('nimStrategist');
    expect(
      await player.ask('start-computer-game', { gameType: 'memory', difficulty: 'perfect' }),
    ).toMatchObject({ error: 'invalid_payload' });
  });

  test('rated Nim is dealt once both are seated, and rematches give each the winning start in turn', async () => {
    const site = await start();
    const players = [await site.player(), await site.player()];
    const waiting = await players[0].ask('join-random', { gameType: 'nim' });
    let { state } = await players[1].ask('join-random', { gameType: 'nim' });
    expect(state.board).not.toEqual(waiting.state.board);
    expect((await stateOf(players[0], state.roomId)).board).toEqual(state.board);

    const favoured = [];
    while (favoured.length < 8) {
      const { roomId, board, myColor } = state;
      favoured.push(myColor === (board.reduce((a, b) => a ^ b) === 0 ? 'yellow' : 'red'));
      await playOut(site, players, roomId);
      await players[0].ask('rematch', { roomId });
      ({ state } = await players[1].ask('rematch', { roomId }));
    }
    expect(favoured.slice(1)).toEqual(favoured.slice(0, -1).map((mine) => !mine));
  });

  test('play-vs-ai answers Nim heaps, and has no board to read in Memory', async () => {
    const player = await (await start()).player();
    expect((await askComputer(player, 'nim', [1, 2, 6], 'perfect')).move).toEqual({ heap: 2, take: 3 });
    expect((await askComputer(player, 'memory', Array(20).fill(null))).error).toBe('invalid_payload');
  });

  test('no face reaches a player or a watcher before it is turned', async () => {
    const site = await start();
    const everyone = [await site.player(), await site.player(), await site.player()];
    const [red, yellow, watcher] = everyone;
    const roomId = await startGame(red, yellow, { gameType: 'memory', kind: 'random' });
    const answers = [
      await watcher.ask('watch-room', { roomId }),
      await red.ask('make-move', { roomId, move: 7 }),
    ];
    await watcher.hears('game-state', ({ ply }) => ply === 1);
    for (const user of everyone) {
      for (const event of ['get-room-state', 'find-my-room', 'join-room'])
        answers.push(await user.ask(event, { roomId }));
      for (const path of [
        '/live-games',
        `/games/${roomId}`,
        `/games/${roomId}/review`,
        `/invites/${roomId}`,
        '/users/export',
        '/users/games',
      ])
        answers.push((await user.http(`GET ${path}`)).body);
    }
    const { board } = await stateOf(yellow, roomId);
    expect(board).toEqual(Array(20).fill(null).with(7, expect.any(String)));

    const { start: stored } = await site.sql.selectFrom('matches').select('start').executeTakeFirst();
    const sent = JSON.stringify([answers, everyone.map(({ log }) => log), site.logged]);
    expect([...new Set(JSON.parse(stored).cards)].filter((face) => sent.includes(`"${face}`))).toEqual([
      board[7],
    ]);
    for (const [list] of sent.matchAll(/\[(?:(?:null|"[a-z]+"),){19}[^,]*\]/g))
      expect(JSON.parse(list).with(7, null).filter(Boolean)).toEqual([]);
  });

  test('a missed pair is held on show, at no cost to the next player’s clock, and a match keeps the turn', async () => {
    const site = await start();
    const [red, yellow] = [await site.player(), await site.player()];
    const roomId = await startGame(red, yellow, { gameType: 'memory', kind: 'random' });
    const { cards } = JSON.parse(
      (await site.sql.selectFrom('matches').select('start').executeTakeFirst()).start,
    );
    const [twin, odd] = [cards.lastIndexOf(cards[0]), cards.findIndex((face) => face !== cards[0])];
    const flip = async (player, ...moves) => {
      for (const move of moves)
        expect(await player.ask('make-move', { roomId, move })).toMatchObject({ success: true });
      return stateOf(player, roomId);
    };

    expect((await flip(red, 0, odd)).board.filter(Boolean)).toHaveLength(2);
    site.clock.now += 200;
    expect((await flip(yellow, twin)).board.filter(Boolean)).toEqual([cards[0]]);
    expect(site.waits).toEqual([1000]);
    const { clocks } = await flip(yellow, odd);
    site.clock.now += 1200;
    expect((await stateOf(red, roomId)).clocks.red).toBe(clocks.red - 1200);
    expect(await flip(red, 0, twin)).toMatchObject({
      currentTurn: 'red',
      movers: [0, 0, 1, 1, 0, 0],
      clocks: { red: 310_000 },
    });
    expect(site.waits).toEqual([1000]);
    expect((await red.ask('make-move', { roomId, move: twin })).error).toBe('invalid_move');
  });
});

import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { GAME_TYPES, games } from '../../games';
import { ladderOf } from '../../games/opponents';
import { answerTask } from '../../games/questions';
import { botFor } from '../../server/platform/workers/bot-for';
import { hasAChoice } from '../../server/testing/tables';
import { isEngineLocked, lockEngines, unlockEngines } from '../lib/engine-lock';
import { saved } from '../lib/storage';
import { offlineGame } from '../match/offline-games';
import { offlineWins } from '../opponents/offline-wins';
import { engineOn } from './engine';
import { OfflineSession } from './offline-session';

const engine = engineOn(async (task) => answerTask(botFor(task.gameType), task));
let close;

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'Date'] });
  vi.stubGlobal('addEventListener', () => {});
  vi.stubGlobal('removeEventListener', () => {});
});
afterEach(() => {
  close?.();
  vi.useRealTimers();
  vi.unstubAllGlobals();
  saved.remove('offlineWins', 'liveGame');
});

/** Opens a game as a page does, in place of the one that was open. */
async function open(gameType, game, rules = games[gameType]) {
  close?.();
  const opponent = ladderOf(rules)[0].id;
  const session = new OfflineSession(
    rules,
    gameType,
    { opponent, seat: 0, stage: 'new', moves: [], ...game },
    engine,
    { name: 'Layla', avatar: null },
  );
  close = session.open();
  await vi.advanceTimersByTimeAsync(0);
  const state = () => session.view.get().match.state;
  async function play(move) {
    const answer = await session.move(move, state().ply);
    await vi.advanceTimersByTimeAsync(1000);
    return answer;
  }
  return { session, state, play };
}

/** X wins at once in cell 2. */
const NEARLY_WON = { start: games.xo.start(), moves: [0, 3, 1, 4], stage: 'underway' };

test.each(GAME_TYPES)(
  '%s is played to its end across a reload, and gives no award',
  async (gameType) => {
    const game = games[gameType];
    const options = game.options && { language: 'en' };
    let table = await open(gameType, { options, seat: 1 });
    for (let turn = 0; table.state().status === 'playing'; turn++) {
      await vi.advanceTimersByTimeAsync(30_000);
      if (turn === 1) {
        const before = table.state();
        table = await open(gameType, offlineGame(gameType));
        expect(table.state()).toMatchObject({
          moves: before.moves,
          board: before.board,
          myColor: game.colors[1],
        });
      }
      const { status, position } = table.state();
      // With dice, a player can go a long while with nothing to choose.
      const isChoosing = !game.chanceMove || hasAChoice(table.state());
      if (status === 'playing' && isChoosing)
        expect(await table.play(game.legalMoves(position)[0])).toEqual({ success: true });
    }
    expect(table.state()).toMatchObject({ isOffline: true, award: null, level: 'easy' });
    expect(offlineGame(gameType).stage).toBe('over');
  },
  60_000,
);

test('a win ticks the ladder once, however often its result is opened', async () => {
  await (await open('xo', NEARLY_WON)).play(2);
  const { state, play } = await open('xo', offlineGame('xo'));
  expect(await play(8)).toMatchObject({ error: 'room_finished' });
  expect(state()).toMatchObject({ winnerColor: 'X', names: { X: 'Layla', O: null } });
  expect(offlineWins('xo')).toEqual({ [state().opponent]: 1 });
});

test('help is asked about first, and a helped win ticks nothing, even after a reload', async () => {
  const { session, state } = await open('xo', NEARLY_WON);
  expect(await session.hint(true)).toMatchObject({ error: 'scored_game_open' });
  expect(await session.takeBack(true)).toMatchObject({ error: 'scored_game_open' });
  expect(state().assisted).toBeUndefined();
  expect(await session.hint(false)).toEqual({ success: true, move: 2, ply: 4 });
  await (await open('xo', offlineGame('xo'))).play(2);
  expect(offlineWins('xo')).toEqual({});

  const other = await open('xo', NEARLY_WON);
  await other.session.takeBack(false);
  expect(other.state()).toMatchObject({ moves: [0, 3], assisted: true, takeBacks: 1 });
});

test('resigning loses, and stops a reply that was on its way', async () => {
  const { session, state } = await open('xo', { start: games.xo.start() });
  await session.move(4, 0);
  expect(await session.move(0, 1)).toMatchObject({ error: 'not_your_turn' });
  expect(await session.leave(false)).toMatchObject({ error: 'stale_move' });
  await session.leave(true);
  await vi.advanceTimersByTimeAsync(5000);
  expect(state()).toMatchObject({ status: 'finished', reason: 'resign', winnerColor: 'O', ply: 1 });
});

test('a move costs the same work however long the game is', async () => {
  const play = vi.fn(games.connect4.play);
  const moves = [0, 1, 0, 1, 1, 0, 1, 0, 6, 5, 6, 5];
  const table = await open('connect4', { start: games.connect4.start(), moves }, { ...games.connect4, play });
  play.mockClear();
  await table.play(5);
  expect(table.state().ply).toBe(14);
  expect(play).toHaveBeenCalledTimes(2);
});

test('no engine answers during a live game, and the game goes on once that must be over', async () => {
  const { session, state, play } = await open('xo', { start: games.xo.start() });
  lockEngines('me', { underway: true }, 45);
  expect(await session.hint(false)).toMatchObject({ error: 'already_in_game' });
  await expect(engine.adviserFor('chess').estimate(games.chess.start())).rejects.toThrow('already_in_game');
  await play(4);
  await vi.advanceTimersByTimeAsync(60_000);
  unlockEngines('someone else');
  expect([session.view.get().refusal, state().ply, state().assisted]).toEqual([
    'already_in_game',
    1,
    undefined,
  ]);
  await vi.advanceTimersByTimeAsync(80_000);
  expect([session.view.get().refusal, state().ply]).toEqual([undefined, 2]);
});

test('before both have moved, the lock lasts as long as the time for the move', () => {
  lockEngines('me', { underway: false, turnLeft: 600_000 }, 45);
  vi.advanceTimersByTime(600_000);
  expect(isEngineLocked()).toBe(true);
  unlockEngines('me');
  expect(isEngineLocked()).toBe(false);
});

// Nobody is sent another player's tile. Every frame is checked against the whole match, as the server stored it.
import { expect, test, vi } from 'vitest';
import { dominoes } from '../../games/dominoes/rules';
import { positionsOf } from '../../games/moves';
import { emptyDatabase, startSite } from '../testing/site';
import { fillTable, nextToChoose, playToTheEnd } from '../testing/tables';

const gameType = 'dominoes';
const nameOf = (tile) => tile.toSorted().join('');

/** Finds every pair of numbers, wherever it is, so that a new field cannot slip past. Open ends are not tiles. */
function pairsIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  if (Array.isArray(value) && value.length === 2 && value.every(Number.isInteger)) return [nameOf(value)];
  return Object.entries(value).flatMap(([key, inner]) =>
    key === 'ends' || key === 'movers' ? [] : pairsIn(inner),
  );
}

/** Lists the tiles in a payload that this seat should not know of in this position. */
function leaksIn(payload, { line, players, result }, seat) {
  const shown = players.flatMap(({ tiles }, owner) => (owner === seat || result ? tiles : []));
  const known = new Set([...line, ...shown].map(nameOf));
  return pairsIn(payload).filter((tile) => !known.has(tile));
}

/** Finds every state in a frame or a reply. Anything outside a state must have no tile at all. */
function statesIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  if ('moves' in value && 'position' in value) return [value];
  expect(Array.isArray(value) && value.length === 2 && value.every(Number.isInteger)).toBe(false);
  return Object.values(value).flatMap(statesIn);
}

function expectNoLeaks(payloads, { start, moves: stored }, seat) {
  const positions = positionsOf(dominoes, start, stored);
  const states = statesIn(payloads);
  for (const { moves, ...state } of states) {
    expect(leaksIn(state, positions[moves.length], seat)).toEqual([]);
    expect(state.position.hand).toEqual(positions[moves.length].players[seat]?.tiles ?? []);
    // A move is judged by the position that it made, since the same tiles are dealt again in each hand.
    const leaks = moves.flatMap((move, ply) =>
      move.deal || move.drawn ? leaksIn(move, { ...positions[ply + 1], result: null }, seat) : [],
    );
    expect(leaks).toEqual([]);
  }
  return states.length;
}

test.each([2, 3, 4])(
  'with %i seats, no frame or call shows a player or a watcher a hidden tile',
  async (seats) => {
    const site = await startSite(await emptyDatabase('sqlite'));
    const { players, roomId } = await fillTable(site, { gameType, seats, options: { goal: 51 } });
    const watcher = await site.guest();
    const everyone = [...players, watcher];
    const { player, state } = await nextToChoose(players, roomId);

    const [{ tile }] = dominoes.legalMoves(state.position);
    const cheats = [{ deal: [[tile]] }, { to: 0, drawn: tile }, 'draw', 'pass'];
    for (const move of cheats)
      expect((await player.ask('make-move', { roomId, move })).error).toBe('invalid_move');
    const lead = await player.ask('make-move', { roomId, move: { tile: tile.toReversed(), end: 1 } });
    expect(lead.success).toBe(true);
    await nextToChoose(players, roomId, lead.ply);

    const replies = [];
    for (const each of everyone) {
      const own = [];
      for (const event of each === watcher
        ? ['watch-room', 'get-room-state']
        : ['get-room-state', 'join-room', 'find-my-room'])
        own.push(await each.ask(event, { roomId }));
      for (const path of ['', '/review', '/pgn']) {
        const { status, body } = await each.http(`GET /games/${roomId}${path}`);
        expect([status >= 400, pairsIn(body)]).toEqual([true, []]);
      }
      replies.push(own);
    }

    await playToTheEnd(site, players, roomId);
    await watcher.hears('game-state', ({ status }) => status === 'finished');
    const match = await site.app.matches.store.read(roomId);
    // A watcher's states are merged, so they may get only a few.
    for (const [seat, each] of everyone.entries())
      expect(expectNoLeaks([each.log, replies[seat], 0], match, seat)).toBeGreaterThan(
        each === watcher ? 1 : 10,
      );
  },
);

test('a bot is given its own tiles and no others, not even its partner’s', async () => {
  const site = await startSite(await emptyDatabase('sqlite'));
  const player = await site.guest();
  const chosen = vi.spyOn(site.app.core.bots, 'choose');
  const request = { gameType, difficulty: 'hard', options: { seats: 4, goal: 51 } };
  const { roomId } = await player.ask('start-computer-game', request);
  const [last] = await playToTheEnd(site, [player], roomId);
  expect([last.places.green, last.places.blue]).toEqual([last.places.red, last.places.yellow]);

  const match = await site.app.matches.store.read(roomId);
  expectNoLeaks(player.log, match, 0);
  const asked = positionsOf(dominoes, match.start, match.moves).filter(
    ({ due, player }) => !due && player !== 0,
  );
  expect(chosen).toHaveBeenCalledTimes(asked.length);
  for (const [at, [, , view, past]] of chosen.mock.calls.entries()) {
    expect(view.hand).toEqual(asked[at].players[asked[at].player].tiles);
    expect([leaksIn(view, asked[at], asked[at].player), past]).toEqual([[], []]);
  }
});

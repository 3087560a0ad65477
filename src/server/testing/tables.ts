// These helpers fill and play rooms for any number of players.
import { games } from '../../games';
import { tableSizeOf } from '../../games/game';
import { pick, seededRandom } from '../../games/random';
import { until } from './wait';

/** Starts a private room with a new guest in each seat. */
export async function fillTable(site, request) {
  const players = [];
  for (const color of games[request.gameType].colors.slice(
    0,
    request.seats ?? tableSizeOf(games[request.gameType]),
  ))
    players.push(await site.guest(`Guest ${color}`));
  const { roomId } = await players[0].ask('create-room', request);
  for (const player of players.slice(1)) await player.ask('join-room', { roomId });
  return { players, roomId };
}

/** Returns the latest state of a room that this player has been sent. */
export const latestState = (player, roomId) =>
  player.log.findLast(({ event, payload }) => event.endsWith('-state') && payload.roomId === roomId)?.payload;

export const hasAChoice = (state) =>
  state?.status === 'playing' &&
  state.currentTurn === state.myColor &&
  games[state.gameType].forcedMove?.(state.position ?? state.board) === undefined;

/**
 * Waits until one of these players has a choice to make, and returns them with their state. Returns null if
 * the game ends first.
 */
export async function nextToChoose(players, roomId, fromPly = 0) {
  const found = await until(() =>
    players
      .map((player) => ({ player, state: latestState(player, roomId) }))
      .find(({ state }) => state?.status === 'finished' || (hasAChoice(state) && state.ply >= fromPly)),
  );
  return found.state.status === 'finished' ? null : found;
}

/**
 * Plays until the game ends, and returns each player's last state. Each makes their first legal move, or a
 * random one in a game of chance, where the first may be to roll again for ever.
 */
export async function playToTheEnd(site, players, roomId) {
  const random = seededRandom(1);
  let next = await nextToChoose(players, roomId);
  for (let count = 1; next; count++) {
    // The server renews its lease, or the time that the moves take would look like an outage.
    if (count % 40 === 0) await site.runJobs();
    const { player, state } = next;
    const game = games[state.gameType];
    const moves = game.legalMoves(state.position ?? state.board);
    const move = game.chanceMove ? pick(moves, random) : moves[0];
    site.clock.now += 50;
    const answer = await player.ask('make-move', { roomId, move, ply: state.ply });
    if (!answer.success) throw new Error(answer.error);
    next = await nextToChoose(players, roomId, answer.ply);
  }
  await until(() => players.every((player) => latestState(player, roomId).status === 'finished'));
  return players.map((player) => latestState(player, roomId));
}

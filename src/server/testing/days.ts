import { http } from './client';

/** Starts a game over days between two players, and returns its id. The first player moves first. */
export async function startOverDays(first, second, { kind = 'private', ...request } = {}) {
  const terms = { daysPerMove: 1, allowGuests: true, ...request };
  const { roomId } = await first.ask(kind === 'private' ? 'create-room' : 'join-random', terms);
  const joined = await (kind === 'private'
    ? second.ask('join-room', { roomId })
    : second.ask('join-random', terms));
  if (joined.roomId !== roomId || !roomId) throw new Error(`Not seated together: ${joined.error}`);
  return roomId;
}

/** Reads a player's list with a fresh token, since these tests move the clock past any other. */
export async function openGamesOf({ origin }, { refreshToken }) {
  const { accessToken } = (await http(origin, 'POST /auth/refresh-token', { body: { refreshToken } })).body;
  return (await http(origin, 'GET /games/open', { token: accessToken })).body;
}

/** Reads a room without opening it, whether or not it is over. */
export const peek = async (player, roomId) =>
  (await player.ask('get-room-state', { roomId, peek: true })).state;

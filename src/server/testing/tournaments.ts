import { QUICK_WIN, play } from './client';

export async function createTournament(host, details = {}) {
  const body = {
    name: 'Class cup',
    gameType: 'xo',
    format: 'swiss',
    clock: { initial: 60, increment: 0 },
    ...details,
  };
  const { status, body: reply } = await host.http('POST /tournaments', body);
  if (status !== 201) throw new Error(JSON.stringify(reply));
  const path = `/tournaments/${reply.id}`;
  return {
    id: reply.id,
    path,
    read: async () => (await host.http(`GET ${path}`)).body,
    ask: (who, action, payload = {}) => who.http(`POST ${path}/${action}`, payload),
  };
}

export const gamesOn = ({ games }) => games.filter(({ result }) => result === null);

/** Those of `everyone` who are in a game, the first to move first. */
export const seatedIn = ({ players }, everyone) =>
  Object.values(players).map((userId) => everyone.find(({ id }) => id === userId));

/** In a game of XO, which the first to move wins. */
export const playOut = (game, everyone) => play(seatedIn(game, everyone), game.roomId, QUICK_WIN.xo);

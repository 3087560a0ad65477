import type { TournamentGame, TournamentView } from '../../protocol/http';
import { QUICK_WIN, play } from './client';
import type { Client, http } from './client';

interface User {
  http(route: string, body?: object): ReturnType<typeof http>;
}
type Player = Client & { id: string };

export async function createTournament(host: User, details = {}) {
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
    ask: (who: User, action: string, payload = {}) => who.http(`POST ${path}/${action}`, payload),
  };
}

export const gamesOn = ({ games }: TournamentView) => games.filter(({ result }) => result === null);

/** Picks a game's players out of `everyone`, in the order in which they move. */
export const seatedIn = ({ players }: TournamentGame, everyone: Player[]) =>
  Object.values(players).map((userId) => everyone.find(({ id }) => id === userId)!);

/** Plays out a game of XO, which the first player wins. */
export const playOut = (game: TournamentGame, everyone: Player[]) =>
  play(seatedIn(game, everyone), game.roomId!, QUICK_WIN.xo);

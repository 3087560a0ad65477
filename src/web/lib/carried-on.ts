// A game that was carried on offline is given up on the server too, once the server can be told. Otherwise its player
// could try moves and take hints offline, and then go back to win the points.
import { request } from './requests';
import { saved } from './storage';

interface CarriedOn {
  userId: string;
  roomId: string;
}

const stored = (): CarriedOn[] => (saved.getJson('carriedOn') as CarriedOn[] | null) ?? [];
const store = (list: CarriedOn[]): void => saved.set('carriedOn', JSON.stringify(list));

export const noteCarriedOn = (game: CarriedOn): void => store([...stored(), game]);

export const wasCarriedOn = (id: string): boolean => stored().some(({ roomId }) => roomId === id);

/** A game stays on the list until the server has answered for it. Sending it twice is harmless. */
export async function reportCarriedOn(userId: string): Promise<void> {
  for (const { roomId } of stored().filter((game) => game.userId === userId)) {
    const answer = await request('abandon-computer-game', { roomId });
    if (answer.success || answer.error === 'room_not_found')
      store(stored().filter((game) => game.roomId !== roomId));
  }
}

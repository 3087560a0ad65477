import { later } from '../lib/later';

/** `GamePicture` brings every game's picture. With this, a page that seldom shows one fetches them only when it does. */
export const LaterPicture = later(
  async () => (await import('./GamePicture')).GamePicture,
  () => null,
);

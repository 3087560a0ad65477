import { games } from '../../games';
import type { GameType } from '../../games';
import { SEATS } from '../../games/game';
import type { Random } from '../../games/game';
import { pick } from '../../games/random';
import type { Match, Terms } from './match';

/** An online game's start. Where that varies it may favour a seat, which is chosen by lot unless the terms name one. */
export function deal(
  gameType: GameType,
  terms: Terms,
  random: Random,
): Pick<Match, 'start' | 'position' | 'terms'> {
  const game = games[gameType];
  const favoured = game.startVaries && (terms.favoured ?? pick(SEATS, random));
  const start = game.start(random, favoured);
  return { start, position: start, terms: { ...terms, favoured } };
}

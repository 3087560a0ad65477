import type { FillIn } from '../fill-in';
import { shuffled } from '../random';
import { CARDS } from './layout';
import { FACES } from './rules';
import type { MemoryPosition } from './rules';

/** Every card that has been turned up stays where it was, and the others are shuffled. */
const fillIn: FillIn<MemoryPosition> = (seen, random) => {
  const known = CARDS.map((card) => seen.find(({ cards }) => cards[card])?.cards[card]);
  const unseen = FACES.flatMap((face) => [face, face].slice(known.filter((each) => each === face).length));
  const left = shuffled(unseen, random);
  return { ...seen.at(-1)!, cards: known.map((face) => face ?? left.pop()!) };
};
export default fillIn;

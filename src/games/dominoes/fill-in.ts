import type { FillIn } from '../fill-in';
import type { Random } from '../game';
import { sampleHands, slotsIn } from './hidden-hands';
import type { DominoPosition, DominoView } from './position';
import { canPlace, firstLeader } from './rules';
import { tilesIn } from './tile-sets';
import { sorted } from './tiles';

function guess(view: DominoView, random: Random): DominoPosition {
  const hands = sampleHands(slotsIn(view), view.players.length, random);
  const players = view.players.map((each, seat) =>
    each.tiles.includes(null) ? { ...each, tiles: sorted(tilesIn(hands[seat]!)) } : each,
  );
  const { goal, round, line, ends, stock, player, due, log, result } = view;
  return { goal, round, players, line, ends, stock, player, due, log, result };
}

/** The view shows that the player can move, or before a pass that somebody can. */
function explainsTheTurn(position: DominoPosition): boolean {
  const { due, round, ends, player, players } = position;
  if (due === 'pass') return players.some((_, seat) => canPlace(position, seat));
  if (due) return true;
  return round === 1 && !ends ? firstLeader(position) === player : canPlace(position, player);
}

/** The hidden hands are dealt again, in a way that agrees with every tile, draw and pass of this hand. */
const fillIn: FillIn<DominoView> = (seen, random) => {
  const view = seen.at(-1)!;
  for (;;) {
    const position = guess(view, random);
    if (explainsTheTurn(position)) return position;
  }
};
export default fillIn;

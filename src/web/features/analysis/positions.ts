import type { Game } from '../../../games/game';
import { ROOT, idsOf } from '../../../games/move-tree';
import type { Contents } from './kept-studies';

export interface Place {
  position: unknown;
  /** This counts the moves from the start. */
  ply: number;
}

const known = new WeakMap<Place, Map<string, Place>>();
const starts = new WeakMap<object, Place>();

/** Returns each node's place. A place is worked out once, so a change to a large tree redraws only what it changed. */
export function placesIn(game: Game, { start, tree }: Contents): Map<number, Place> {
  const root = starts.get(start as object) ?? { position: start, ply: 0 };
  starts.set(start as object, root);
  const places = new Map([[ROOT, root]]);
  for (const id of idsOf(tree).slice(1)) {
    const { parent, move } = tree[id]!;
    const before = places.get(parent)!;
    const replies = known.get(before) ?? new Map<string, Place>();
    const key = JSON.stringify(move);
    const place = replies.get(key) ?? { position: game.play(before.position, move), ply: before.ply + 1 };
    known.set(before, replies.set(key, place));
    places.set(id, place);
  }
  return places;
}

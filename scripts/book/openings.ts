import { OPENING_PLIES } from '../../src/games/connect4/book.ts';
import { keyOf } from '../../src/games/connect4/keys.ts';
import { connect4 } from '../../src/games/connect4/rules.ts';
import type { Connect4Board } from '../../src/games/connect4/rules.ts';
import type { Sign } from '../../src/games/connect4/solver.ts';

export interface Openings {
  /**
   * These are the keys of the unfinished positions at the book's last ply. Neighbours are alike, so a batch
   * of them shares work.
   */
  last: number[];
  /** This maps each earlier position to the keys that its moves lead to, with null for a move that wins. */
  children: Map<number, (number | null)[]>;
}

export function listOpenings(): Openings {
  const last = new Set<number>();
  const children: Openings['children'] = new Map();
  const visit = (board: Connect4Board, ply: number): number | null => {
    const key = keyOf(board);
    if (last.has(key) || children.has(key)) return key;
    if (connect4.outcome(board)) return null;
    if (ply === OPENING_PLIES) last.add(key);
    else
      children.set(
        key,
        connect4.legalMoves(board).map((col) => visit(connect4.play(board, col), ply + 1)),
      );
    return key;
  };
  visit(connect4.start(Math.random), 0);
  return { last: [...last], children };
}

/** Adds every earlier position by minimax. Children were listed before their parents. */
export function backUp(signs: Map<number, Sign>, { children }: Openings): void {
  for (const [key, next] of children)
    signs.set(key, Math.max(...next.map((child) => (child === null ? 1 : 0 - signs.get(child)!))) as Sign);
}

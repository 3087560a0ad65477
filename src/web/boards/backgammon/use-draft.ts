import { useState } from 'react';
import type { BackgammonPosition } from '../../../games/backgammon/position';
import { moverBoard } from '../../../games/backgammon/rules';
import { beginTurn } from '../../../games/backgammon/turns';
import type { Turn } from '../../../games/backgammon/turns';

export interface Draft {
  /** This is the turn so far. It is missing until the dice are rolled. */
  turn: Turn | undefined;
  isLowerFirst: boolean;
  advance: (next: Turn) => void;
  undo: () => void;
  clear: () => void;
  swapDice: () => void;
}

/** Holds a turn that is half made. It lasts while the position reads the same, as it does after a reconnection. */
export function useDraft(position: BackgammonPosition, isOpen: boolean): Draft {
  const fresh = { key: JSON.stringify([position, isOpen]), turns: [] as Turn[], isLowerFirst: false };
  const [kept, keep] = useState(fresh);
  if (kept.key !== fresh.key) keep(fresh);
  const draft = kept.key === fresh.key ? kept : fresh;
  const { turns, isLowerFirst } = draft;
  return {
    turn: turns.at(-1) ?? (position.dice ? beginTurn(moverBoard(position), position.dice) : undefined),
    isLowerFirst,
    advance: (next) => keep({ ...draft, turns: [...turns, next] }),
    undo: () => keep({ ...draft, turns: turns.slice(0, -1) }),
    clear: () => keep(fresh),
    swapDice: () => keep({ ...draft, isLowerFirst: !isLowerFirst }),
  };
}

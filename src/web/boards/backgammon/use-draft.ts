import { useEffect, useState } from 'react';
import type { BackgammonPosition, Step } from '../../../games/backgammon/position';
import { moverBoard } from '../../../games/backgammon/rules';
import { beginTurn, withStep } from '../../../games/backgammon/turns';
import type { Turn } from '../../../games/backgammon/turns';
import { savedForTab } from '../../lib/storage';

const STORAGE_KEY = 'local:tawla-turn';

export interface Draft {
  /** This is the turn so far. It is missing until the dice are rolled. */
  turn: Turn | undefined;
  isLowerFirst: boolean;
  advance: (next: Turn) => void;
  undo: () => void;
  clear: () => void;
  swapDice: () => void;
}

/** Lists the turn after each step that this tab had made in the same position before it was reloaded. */
function turnsBeforeReload(key: string, begun: Turn | undefined): Turn[] {
  const saved = savedForTab.getJson(STORAGE_KEY) as { key: string; steps: Step[] } | null;
  const turns: Turn[] = [];
  if (!begun || saved?.key !== key) return turns;
  for (const step of saved.steps) {
    const next = withStep(turns.at(-1) ?? begun, step);
    if (next) turns.push(next);
  }
  return turns;
}

/** Holds a turn that is half made. It lasts while the position reads the same, as after a reconnection or a reload. */
export function useDraft(position: BackgammonPosition, isOpen: boolean): Draft {
  const begin = (): Turn | undefined =>
    position.dice ? beginTurn(moverBoard(position), position.dice) : undefined;
  const fresh = { key: JSON.stringify([position, isOpen]), turns: [] as Turn[], isLowerFirst: false };
  const [kept, keep] = useState(() => ({ ...fresh, turns: turnsBeforeReload(fresh.key, begin()) }));
  if (kept.key !== fresh.key) keep(fresh);
  const draft = kept.key === fresh.key ? kept : fresh;
  const { key, turns, isLowerFirst } = draft;
  const steps = turns.at(-1)?.steps;
  useEffect(() => {
    if (steps) savedForTab.set(STORAGE_KEY, JSON.stringify({ key, steps }));
    else savedForTab.remove(STORAGE_KEY);
  }, [key, steps]);
  return {
    turn: turns.at(-1) ?? begin(),
    isLowerFirst,
    advance: (next) => keep({ ...draft, turns: [...turns, next] }),
    undo: () => keep({ ...draft, turns: turns.slice(0, -1) }),
    clear: () => keep(fresh),
    swapDice: () => keep({ ...draft, isLowerFirst: !isLowerFirst }),
  };
}

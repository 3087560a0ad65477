import { useMemo, useState } from 'react';
import type { GameType } from '../../games/catalog';
import { positionsOf } from '../../games/moves';
import { kitOf } from '../boards';
import type { PlayedFrom } from './played';

interface LookBack {
  /** They are null unless the game has a scoresheet. */
  positions: unknown[] | null;
  /** The moves made in the position on show. */
  ply: number;
  step: (ply: number) => void;
}

/** Lets earlier positions be looked at. Any move, or a take-back, returns to the present, since a clock may be running. */
export function useLookBack(gameType: GameType, { start, moves }: PlayedFrom): LookBack {
  const [chosen, setChosen] = useState<{ ply: number; of: number } | null>(null);
  if (chosen && chosen.of !== moves.length) setChosen(null);
  const positions = useMemo(() => {
    const kit = kitOf(gameType);
    return 'moveNumber' in kit ? positionsOf(kit.rules, start ?? kit.rules.start(Math.random), moves) : null;
  }, [gameType, start, moves]);
  return {
    positions,
    ply: Math.min(chosen?.ply ?? Infinity, moves.length),
    step: (ply) => setChosen({ ply, of: moves.length }),
  };
}

import type { ReactNode } from 'react';
import { facts } from '../../../games/backgammon/facts';
import { isRoll } from '../../../games/backgammon/position';
import type { BackgammonMove, BackgammonPosition } from '../../../games/backgammon/position';
import type { Played } from '../../../games/moves';
import { useTranslation } from '../../lib/i18n';
import Piece from './Piece';
import { nameMove } from './words';

const LISTED = 4;

/** Lists the last few turns, each as its roll and its play. */
export function Turns({ moves, movers }: Played<BackgammonPosition, BackgammonMove>): ReactNode {
  const { t } = useTranslation('games');
  const plies = [...moves.keys()].filter((ply) => ply > 0 && !isRoll(moves[ply]!)).slice(-LISTED);
  if (plies.length === 0) return null;
  return (
    <ol dir="ltr" aria-label={t('moves')} className="hidden gap-1 font-sans text-sm wide:roomy:grid">
      {plies.map((ply) => (
        <li key={ply} className="flex items-center gap-2 rounded-md bg-sunken px-2 leading-6">
          <Piece color={facts.colors[movers[ply]!]!} className="size-4" />
          <span className="text-muted">{nameMove(moves[ply - 1]!)}</span>
          <b>{nameMove(moves[ply]!)}</b>
        </li>
      ))}
    </ol>
  );
}

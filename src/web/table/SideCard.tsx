import type { ReactNode } from 'react';
import type { GameType } from '../../games/catalog';
import { colorOf } from '../../games/game';
import type { Seat } from '../../games/game';
import { rulesOf } from '../boards';
import { useTranslation } from '../lib/i18n';
import { PlayerCard } from './PlayerCard';

/** A side that is nobody's in particular, named by its colour unless it is given a name. */
export function SideCard({
  gameType,
  position,
  seat,
  name,
}: {
  gameType: GameType;
  position: unknown;
  seat: Seat;
  name?: string;
}): ReactNode {
  const { t } = useTranslation();
  const game = rulesOf(gameType);
  const color = colorOf(game, seat);
  return (
    <PlayerCard
      gameType={gameType}
      position={position}
      color={color}
      name={name ?? t(`learn:sides.${color}`)}
      isToMove={!game.outcome(position) && game.turn(position) === seat}
    />
  );
}

import type { CSSProperties, ReactNode } from 'react';
import { facts } from '../../../games/dominoes/facts';
import { teamOf, tilesOf } from '../../../games/dominoes/position';
import type { DominoView, HandResult } from '../../../games/dominoes/position';
import { pipsIn } from '../../../games/dominoes/tiles';
import { useTranslation } from '../../lib/i18n';
import { Disc } from '../../ui/Disc';
import { UprightTile } from './Tile';

/** Turns up everyone's tiles at the end of a hand, and adds up those that score. */
export function HandEnd({ view, result }: { view: DominoView; result: HandResult }): ReactNode {
  const { t } = useTranslation('dominoesBoard');
  const { winner, points, isBlocked } = result;
  const count = view.players.length;
  const rows = view.players.map((_, seat) => ({
    color: facts.colors[seat]!,
    tiles: tilesOf(view, seat),
    hasWon: winner !== null && teamOf(count, seat) === teamOf(count, winner),
  }));
  const scored = rows.filter(({ hasWon }) => !hasWon).map(({ tiles }) => pipsIn(tiles));

  return (
    <div aria-hidden data-hand-end className="grid shrink-0 gap-1 bg-board-edge p-1.5">
      <p className="flex items-center justify-center gap-1.5 font-bold whitespace-nowrap">
        {t(isBlocked ? 'blocked' : 'wentOut')}
        {winner === null ? (
          <span className="text-sm">{t('tied')}</span>
        ) : (
          <span dir="ltr" className="flex items-center gap-1 font-sans">
            {scored.length > 1 && `${scored.join(' + ')} =`}
            <span className="rounded-lg bg-yellow px-1.5 text-night">+{points}</span>
            {rows.map(({ color, hasWon }) => hasWon && <Disc key={color} color={color} className="size-5" />)}
          </span>
        )}
      </p>
      <div className={`grid gap-1 ${count > 2 ? 'grid-cols-2' : ''}`}>
        {rows.map(({ color, tiles, hasWon }, seat) => (
          <div
            key={color}
            style={{ '--step': seat } as CSSProperties}
            className={`traced flex h-9 min-w-0 items-center gap-1 rounded-lg bg-board px-1 roomy:h-14 ${hasWon ? 'ring-2 ring-yellow ring-inset' : ''}`}
          >
            <Disc color={color} className="size-4.5 shrink-0" />
            <span className="flex h-full min-w-0 grow items-center gap-px py-0.5">
              {tiles.map((tile) => (
                <UprightTile key={tile.join()} tile={tile} className="h-full min-w-0" />
              ))}
            </span>
            <b className="pe-0.5 font-sans">{pipsIn(tiles)}</b>
          </div>
        ))}
      </div>
    </div>
  );
}

import type { ReactNode } from 'react';
import type { Held } from '../../../games/dominoes/position';
import { isSame } from '../../../games/dominoes/tiles';
import type { Tile } from '../../../games/dominoes/tiles';
import { useTranslation } from '../../lib/i18n';
import { useBoardControls } from '../controls';
import { rowsOfRack } from './rack-rows';
import { UprightTile } from './Tile';

/** The rack keeps its height whatever it holds, so that the line does not jump. */
const SHELF = 'flex h-[26%] max-h-28 min-h-18 shrink-0 justify-center bg-board-edge px-0.5 pt-2 pb-1';

interface Props {
  hand: readonly Tile[];
  playable: readonly Tile[];
  chosen?: Tile;
  ownsKeyboard?: boolean;
  onChoose: (tile: Tile) => void;
}

/** The player's own tiles are one tab stop. Those that fit stand up from the rest. */
export function Rack({ hand, playable, chosen, ownsKeyboard, onChoose }: Props): ReactNode {
  const { t } = useTranslation('dominoesBoard');
  const fitting = hand.map((tile) => playable.some((each) => isSame(each, tile)));
  const { columns, widths } = rowsOfRack(fitting);
  const hasTwoRows = columns < hand.length;
  const { group, button } = useBoardControls({
    count: hand.length,
    columns,
    start: 0,
    ownsKeyboard,
    isEmpty: (index) => index >= hand.length,
    numbersRow: true,
    onChoose: (index) => hand[index] && onChoose(hand[index]),
  });

  return (
    <div
      {...group}
      role="group"
      dir="ltr"
      aria-label={t('yourTiles')}
      style={hasTwoRows ? { height: '36%', minHeight: '6.25rem', maxHeight: '11rem' } : undefined}
      className={`${SHELF} ${hasTwoRows ? 'flex-wrap' : ''}`}
    >
      {hand.map((tile, index) => {
        const fits = fitting[index];
        const isChosen = chosen !== undefined && isSame(chosen, tile);
        const look = isChosen
          ? '-translate-y-3'
          : fits
            ? '-translate-y-1'
            : playable.length > 0
              ? 'opacity-65'
              : '';
        return (
          // The buttons are keyed by place, so that the keyboard's focus stays in the rack when a tile leaves it.
          <button
            key={index}
            {...button(index)}
            data-tile={tile.join('-')}
            aria-label={t('tile', { high: tile[0], low: tile[1] })}
            aria-disabled={!fits}
            aria-pressed={isChosen || undefined}
            style={{ width: `${100 * widths[index]!}%`, height: hasTwoRows ? '50%' : undefined }}
            className={`flex min-w-0 items-center justify-center rounded-lg px-px outline-white -outline-offset-1 aria-disabled:cursor-default ${hasTwoRows ? '' : 'max-w-14'}`}
          >
            <UprightTile
              tile={tile}
              className={`max-h-full rounded-lg ${look} ${isChosen ? 'bg-yellow ring-2 ring-yellow' : ''}`}
            />
          </button>
        );
      })}
    </div>
  );
}

/** Someone without a seat sees the backs of the tiles of whoever is to play. */
export function ClosedRack({ tiles }: { tiles: readonly Held[] }): ReactNode {
  return (
    <div className={`${SHELF} gap-0.5`}>
      {tiles.map((tile, index) => (
        <UprightTile key={index} tile={tile} className="h-full min-w-0 opacity-60" />
      ))}
    </div>
  );
}

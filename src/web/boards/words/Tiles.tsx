import { Shield } from 'lucide-react';
import type { ReactNode } from 'react';
import { colorOf } from '../../../games/game';
import type { Seat } from '../../../games/game';
import { facts } from '../../../games/words/facts';
import type { Language } from '../../../games/words/letters';
import { isGuarded } from '../../../games/words/rules';
import { SIDE, TILES, columnOf, rowOf } from '../../../games/words/tiles';
import type { Path } from '../../../games/words/tiles';
import { useTranslation } from '../../lib/i18n';
import { Disc } from '../../ui/Disc';
import { useBoardControls } from '../controls';
import { placeOf } from '../place';
import { useTrace } from './use-trace';

type Owners = readonly (Seat | null)[];

export interface ShownPath {
  path: Path;
  isNew?: boolean;
  isAdvice?: boolean;
}

interface Props {
  language: Language;
  letters: string;
  owners?: Owners;
  /** These are the owners that the tiles would have if the path were played. */
  ownersAfter?: Owners;
  path: Path;
  /** This is drawn while the player has no path of their own. */
  shown?: ShownPath;
  /** A grid without this callback cannot be played on. */
  onPath?: (path: Path) => void;
  onLetGo?: (path: Path) => void;
}

const NOBODY: Owners = TILES.map(() => null);
/**
 * Red tiles are square and yellow ones round, and each carries its disc, so that colour is not the only
 * difference.
 */
const LOOKS = ['rounded-[14%] bg-red', 'rounded-[42%] bg-yellow'];

/** Draws a short arrow from each tile to the next, which leaves the letters clear. */
function Links({ path, isNew, className }: { path: Path; isNew?: boolean; className: string }): ReactNode {
  return path.slice(1).map((to, at) => {
    const from = path[at]!;
    const [across, down] = [columnOf(to) - columnOf(from), rowOf(to) - rowOf(from)];
    const middle = `${(columnOf(from) + columnOf(to) + 1) * 50} ${(rowOf(from) + rowOf(to) + 1) * 50}`;
    return (
      <path
        key={`${from} ${to}`}
        d="M-8 -10L11 0L-8 10L-4 0Z"
        transform={`translate(${middle}) rotate(${(Math.atan2(down, across) * 180) / Math.PI})`}
        strokeWidth="4"
        strokeLinejoin="round"
        paintOrder="stroke"
        className={`stroke-white ${className} ${isNew ? 'traced' : ''}`}
        style={{ ['--step' as string]: at + 0.5 }}
      />
    );
  });
}

/** The tiles run left to right in both languages, like every board. */
export function Tiles({
  language,
  letters,
  owners = NOBODY,
  ownersAfter = owners,
  path,
  shown,
  onPath,
  onLetGo,
}: Props): ReactNode {
  const { t } = useTranslation('wordsBoard');
  const { group, button } = useBoardControls({
    count: TILES.length,
    columns: SIDE,
    start: 12,
    onChoose: () => undefined,
  });
  const handlers = useTrace(path, (next) => onPath?.(next), onLetGo);
  const past = path.length === 0 ? shown : undefined;
  return (
    <div dir="ltr" className="rounded-[6%] bg-board p-[2%] select-none">
      <div className="@container relative">
        <div
          role="group"
          aria-label={t('board')}
          className="grid aspect-square grid-cols-5 grid-rows-5"
          {...group}
        >
          {TILES.map((tile) => {
            const [owner, next] = [owners[tile] ?? null, ownersAfter[tile] ?? null];
            const isChosen = path.includes(tile);
            const isSafe = isGuarded({ owners }, tile);
            const step = past?.isNew ? past.path.indexOf(tile) : -1;
            const state = owner === null ? 'free' : `${isSafe ? 'guarded' : 'owned'}${owner}`;
            return (
              <button
                key={tile}
                {...button(tile)}
                {...handlers(tile)}
                data-tile={state}
                aria-label={t(`tile.${state}`, { letter: letters[tile], ...placeOf(tile, SIDE) })}
                aria-pressed={isChosen}
                aria-disabled={!onPath}
                className={`group/tile p-[0.9cqw] outline-white -outline-offset-1 ${onPath ? 'touch-none' : 'cursor-default'}`}
              >
                <span
                  lang={language}
                  style={{ ['--step' as string]: step }}
                  className={`relative grid size-full place-items-center pb-[1cqw] font-arabic text-[9.5cqw] leading-none font-bold text-night uppercase transition-[background-color,border-radius,scale] ${next === null ? (isChosen ? 'rounded-[22%] bg-white' : 'rounded-[22%] bg-[#f1eadb]') : LOOKS[next]} ${isChosen ? 'scale-92 ring-[1.1cqw] ring-white inset-ring-[0.7cqw] inset-ring-night' : ''} ${step >= 0 ? 'tile-pop' : ''}`}
                >
                  {letters[tile]}
                  {next !== null && (
                    <Disc color={colorOf(facts, next)} className="absolute start-[9%] top-[9%] size-[26%]" />
                  )}
                  {isSafe && <Shield className="absolute end-[8%] bottom-[8%] size-[28%]! fill-night" />}
                </span>
              </button>
            );
          })}
        </div>
        <svg viewBox="0 0 500 500" aria-hidden className="pointer-events-none absolute inset-0 size-full">
          <g key={past?.path.join()} data-traced={past?.path.join()} data-mark={past?.isAdvice && 'good'}>
            <Links
              path={past?.path ?? path}
              isNew={past?.isNew}
              className={past?.isAdvice ? 'fill-[#12704a]' : 'fill-night'}
            />
          </g>
        </svg>
      </div>
    </div>
  );
}

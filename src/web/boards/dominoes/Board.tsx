import { useDeferredValue, useEffect, useRef, useState } from 'react';
import type { ReactNode } from 'react';
import { tilesOf } from '../../../games/dominoes/position';
import type { DominoMove, DominoView, Placement } from '../../../games/dominoes/position';
import { isPlacement } from '../../../games/dominoes/rules';
import { isSame, joined } from '../../../games/dominoes/tiles';
import type { Tile } from '../../../games/dominoes/tiles';
import { useTranslation } from '../../lib/i18n';
import { isUsingKeyboard } from '../../lib/input';
import { starPoints } from '../../ui/shapes';
import type { BoardProps } from '../kit';
import { HandEnd } from './HandEnd';
import { Line } from './Line';
import { ClosedRack, Rack } from './Rack';
import { Reading } from './Reading';
import { Seats } from './Seats';
import { sayTable } from './words';

const STAR = starPoints(50);

export function Board(props: BoardProps<DominoView, DominoMove>): ReactNode {
  const { position: view, legalMoves, pendingMoves, lastMove, isLastMoveNew, onMove } = props;
  const { t } = useTranslation('dominoesBoard');
  const { players, result, ends, log, seat = null } = view;

  // The player's own tile is laid at once, although what follows from it is known only when the reply comes.
  const pending = pendingMoves?.slice(0, 1).find(isPlacement);
  const played = [...log.filter((event) => 'tile' in event), ...(pending ? [{ ...pending, seat }] : [])];
  const line = pending ? joined(view.line, pending.tile, pending.end) : view.line;
  const last = played.at(-1);
  const isArriving = pending !== undefined || (isLastMoveNew && isPlacement(lastMove));
  const hand =
    seat === null || result
      ? []
      : tilesOf(view, seat).filter((tile) => !pending || !isSame(tile, pending.tile));

  const placements = legalMoves.filter(isPlacement);
  const placementsOf = (tile: Tile): Placement[] => placements.filter((move) => isSame(move.tile, tile));
  // A choice belongs to one turn, and is forgotten when that has gone by.
  const turn = `${view.round} ${log.length}`;
  const [choice, setChoice] = useState<{ tile: Tile; turn: string }>();
  const chosen = choice?.turn === turn && placementsOf(choice.tile).length > 1 ? choice.tile : undefined;

  function choose(tile: Tile): void {
    if (pending) return;
    const options = placementsOf(tile);
    const needsAnEnd = options.length > 1 && ends?.[0] !== ends?.[1];
    setChoice(needsAnEnd && !(chosen && isSame(chosen, tile)) ? { tile, turn } : undefined);
    // When both ends are alike the tile goes on the shorter arm, which keeps the line in the middle.
    const shorterArm = 2 * played.filter(({ end }) => end === 0).length <= played.length ? 0 : 1;
    if (!needsAnEnd) onMove(options[shorterArm] ?? options[0] ?? { tile, end: 0 });
  }

  // Tiles and ends come and go under the keyboard's focus, which must not be left on nothing.
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const focused = document.activeElement;
    const isAdrift = focused === document.body || (focused === root.current && hand.length > 0);
    if (props.isForShow || !isUsingKeyboard() || !(chosen || isAdrift)) return;
    const target = root.current!.querySelector<HTMLElement>(chosen ? '[data-end]' : '[tabindex="0"]');
    (target ?? root.current!).focus({ preventScroll: true });
  }, [chosen, hand.length, props.isForShow]);

  // Wording the whole line takes a while, so it waits until the move has been drawn.
  const viewToRead = useDeferredValue(view);

  const everyone = players.map((_, each) => each);
  // A player of their own seat sees the others in the order of play. Otherwise the seats stay where they are.
  const hasOwnSeat = seat !== null && !props.nameOf;
  const across = hasOwnSeat ? [...everyone.slice(seat + 1), ...everyone.slice(0, seat)] : everyone;
  const hasPartner = hasOwnSeat && players.length === 4;

  return (
    <div
      ref={root}
      role="group"
      aria-label={`${t('board')} ${sayTable(t, view)}`}
      tabIndex={hand.length > 0 ? -1 : 0}
      className="relative isolate flex h-[clamp(14.5rem,var(--room,22rem),36rem)] flex-col overflow-hidden rounded-2xl bg-board text-ivory select-none max-[22.4rem]:-mx-1"
      onKeyDown={({ key }) => key === 'Escape' && setChoice(undefined)}
    >
      <svg viewBox="-50 -50 100 100" aria-hidden className="absolute inset-x-0 top-[16%] -z-1 h-1/2 w-full">
        <polygon points={STAR} className="fill-white/5" />
      </svg>
      {!result && <Seats view={view} seats={across} partner={hasPartner ? across[1] : undefined} />}
      {!result && (
        <p className="flex justify-between px-2.5 pt-1 text-xs leading-4 font-medium">
          {chosen ? (
            <b role="status" className="-ms-1 rounded-full bg-yellow px-2 text-night">
              {t('chooseEnd')}
            </b>
          ) : (
            <span>{t('goal', { goal: view.goal })}</span>
          )}
          {players.length === 2 && <span>{t('stock', { left: view.stock })}</span>}
        </p>
      )}
      <Line
        line={line}
        played={played}
        arrivesFrom={isArriving ? (last?.seat === seat || !hasOwnSeat ? 'rack' : 'table') : undefined}
        isOpen={!result}
        onChooseEnd={chosen && ((end) => onMove({ tile: chosen, end }))}
      />
      {result ? (
        <HandEnd view={view} result={result} />
      ) : hand.length > 0 ? (
        <Rack
          hand={hand}
          playable={placements.map(({ tile }) => tile)}
          chosen={chosen}
          ownsKeyboard={props.ownsKeyboard}
          onChoose={choose}
        />
      ) : (
        <ClosedRack tiles={seat === null ? players[view.player]!.tiles : []} />
      )}
      <Reading view={viewToRead} />
    </div>
  );
}

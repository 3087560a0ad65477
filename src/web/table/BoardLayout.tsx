import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { ReactNode } from 'react';
import type { GameType } from '../../games/catalog';
import { CHANCE } from '../../games/game';
import type { Mover, Seat } from '../../games/game';
import { kitOf, rulesOf } from '../boards';
import type { BoardProps } from '../boards/kit';
import { announce } from '../lib/announce';
import { useTranslation } from '../lib/i18n';
import { isUsingKeyboard } from '../lib/input';
import { useUser } from '../lib/session';
import { playSound } from '../lib/sound';
import type { PlayedFrom } from './played';
import { Scoresheet } from './Scoresheet';
import { skippedMove } from './skipped-move';
import { useLookBack } from './use-look-back';

type Props = Partial<
  Pick<
    BoardProps,
    | 'legalMoves'
    | 'onMove'
    | 'marks'
    | 'threats'
    | 'pendingMoves'
    | 'isStill'
    | 'isForShow'
    | 'viewer'
    | 'premove'
    | 'sketch'
  >
> & {
  gameType: GameType;
  /** It follows the game's name in the page's heading. */
  title: string;
  played: PlayedFrom;
  /** This move led to the start, and is marked until another is made. */
  leadUp?: unknown;
  /** Whether the page has its own way to step through the moves, in place of the scoresheet. */
  hasOwnSteps?: boolean;
  /** Names a seat for a screen reader. */
  nameOf: (seat: Seat) => string;
  /** What to announce after a move that ends a turn, such as whose it is now. */
  nextUp?: string | null;
  isMyTurn?: boolean;
  /** There is a card for each seat, with your own last. With no seat of your own, they are by seat. */
  players: readonly ReactNode[];
  /** Whether a new game takes the keyboard's focus even when the page has only just opened. */
  takesFocus?: boolean;
  /** Whether the panel has a main action under its words, for which the board leaves room on a short screen. */
  hasMainAction?: boolean;
  /** Whether `players` are by seat. */
  isBySeat?: boolean;
  /** This is laid over the board. */
  cover?: ReactNode;
  children: ReactNode;
};

/** The table at which every game is played, watched or replayed: the board, both players and a panel. */
export function BoardLayout({
  gameType,
  title,
  played,
  leadUp,
  hasOwnSteps,
  viewer = 0,
  premove,
  nameOf,
  nextUp,
  isMyTurn,
  players,
  takesFocus,
  hasMainAction,
  isBySeat,
  cover,
  children,
  legalMoves = [],
  onMove = () => undefined,
  ...board
}: Props): ReactNode {
  const { t } = useTranslation();
  const [game, kit] = [rulesOf(gameType), kitOf(gameType)];
  const { position, moves, movers } = played;
  const { positions, ply: shownPly, step } = useLookBack(gameType, played);
  const ply = moves.length;
  const isPast = shownPly < ply;
  const shown = isPast ? positions?.[shownPly] : position;
  // Only a move that arrives while we watch is animated: not one found on loading, nor one left by a take-back.
  const [seen, setSeen] = useState({ ply, isNew: false });
  if (seen.ply !== shownPly) setSeen({ ply: shownPly, isNew: shownPly > seen.ply });

  function moverName(mover: Mover): string {
    const seat = mover === CHANCE ? game.seatOnShow?.(position) : mover;
    return seat === undefined ? t('games:table.chance') : nameOf(seat);
  }

  const announced = useRef(played);
  const announceMoves = useEffectEvent(() => {
    const before = announced.current;
    announced.current = played;
    if (ply <= before.moves.length) return;
    const skipped = !hasOwnSteps && skippedMove(game, before, played);
    if (skipped)
      announce(
        kit.describeMove(t, nameOf(skipped.seat), skipped.move, skipped.after, before.position, viewer),
      );
    const mover = movers.at(-1) ?? 0;
    const endsTurn = game.turn(position) !== mover;
    playSound(kit.soundOf?.(position) ?? (isMyTurn && endsTurn ? 'turn' : 'move'));
    const move = kit.describeMove(t, moverName(mover), moves.at(-1), position, positions?.at(-2), viewer);
    announce(endsTurn && nextUp ? `${move} ${nextUp}` : move);
  });
  useEffect(() => announceMoves(), [ply]);

  function lookAt(to: number): void {
    step(to);
    const move =
      to > 0 &&
      kit.describeMove(t, moverName(movers[to - 1]!), moves[to - 1], positions?.[to], positions?.[to - 1]);
    announce(move ? `${kit.moveNumber?.(positions?.[to - 1])}. ${move}` : t('games:startPosition'));
  }

  // Where a board has sides, each card belongs on its own.
  const cards = isBySeat && kit.hasSides && viewer === 0 ? players.toReversed() : players;

  // The button that began this game has gone, and must not take the keyboard's place with it.
  const boardArea = useRef<HTMLDivElement>(null);
  const isFresh = ply === 0;
  useEffect(() => {
    const focused = document.activeElement;
    const isFocusFree = focused === document.body || (takesFocus && focused?.tagName === 'MAIN');
    if (!isFresh || !isFocusFree || !isUsingKeyboard()) return;
    boardArea.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
  }, [isFresh, takesFocus]);

  const boardStyle = useUser()?.boardStyle;
  return (
    <div className="match-page">
      <div
        className={`match ${kit.shape} ${kit.colours}`}
        data-board={boardStyle}
        data-many-seats={cards.length > 2 || undefined}
        data-main-action={hasMainAction || undefined}
      >
        <h1 className="sr-only">
          {t(`gameNames.${gameType}`)}: {title}
        </h1>
        <div className="match-seats [grid-area:first]">
          {cards.slice(0, -1).map((card, index) => (
            <div key={index} className="match-seat">
              {card}
            </div>
          ))}
        </div>
        <div className="match-seat [grid-area:second]">{cards.at(-1)}</div>
        <div ref={boardArea} className="match-board">
          <kit.Board
            {...board}
            position={shown}
            viewer={viewer}
            nameOf={isBySeat ? nameOf : undefined}
            premove={isPast ? undefined : premove}
            legalMoves={isPast ? [] : legalMoves}
            onMove={isPast ? () => undefined : onMove}
            winning={game.outcome(shown)?.cells ?? []}
            lastMove={shownPly === 0 ? leadUp : moves[shownPly - 1]}
            moves={moves.slice(0, shownPly)}
            isLastMoveNew={seen.isNew}
            ownsKeyboard
          />
          {cover}
          {isPast && (
            <button
              type="button"
              className="absolute inset-0 flex items-start justify-center rounded-xl"
              onClick={() => lookAt(ply)}
            >
              <span className="rounded-b-xl bg-yellow px-3 text-xs leading-5 font-bold text-night">
                {t('games:backToGame')}
              </span>
            </button>
          )}
        </div>
        <div className="match-panel">
          {positions && !hasOwnSteps && (
            <Scoresheet
              gameType={gameType}
              positions={positions}
              moves={moves}
              ply={shownPly}
              onStep={lookAt}
            />
          )}
          {children}
          {board.isForShow && kit.Record && <kit.Record position={shown} nameOf={nameOf} />}
        </div>
      </div>
    </div>
  );
}

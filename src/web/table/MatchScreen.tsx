import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { games } from '../../games';
import type { GameType } from '../../games';
import type { Seat } from '../../games/game';
import type { Played } from '../../games/moves';
import { kitOf } from '../boards';
import { coloursOf } from '../boards/GamePicture';
import type { BoardProps } from '../boards/kit';
import { announce } from '../lib/announce';
import { isUsingKeyboard } from '../lib/input';
import { playSound } from '../lib/sound';

type Props = Partial<Pick<BoardProps, 'legalMoves' | 'onMove' | 'marks' | 'pendingMoves' | 'isStill'>> & {
  gameType: GameType;
  /** Follows the game's name in the page's heading. */
  title: string;
  played: Played;
  /** As a screen reader should name whoever moved. */
  nameOf: (seat: Seat) => string;
  /** What to announce after a move that ends a turn, such as whose it is now. */
  nextUp?: string | null;
  isMyTurn?: boolean;
  /** The opponent's card, then your own. */
  players: readonly [ReactNode, ReactNode];
  children: ReactNode;
};

/** The table at which every game is played, watched or replayed: the board, both players and a panel. */
export function MatchScreen({
  gameType,
  title,
  played: { position, moves, movers },
  nameOf,
  nextUp,
  isMyTurn,
  players,
  children,
  legalMoves = [],
  onMove = () => undefined,
  ...board
}: Props): ReactNode {
  const { t } = useTranslation();
  const [game, kit] = [games[gameType], kitOf(gameType)];
  const ply = moves.length;
  // Only a move that arrives while we watch is animated: not one found on loading, nor one left by a take-back.
  const [seen, setSeen] = useState({ ply, isNew: false });
  if (seen.ply !== ply) setSeen({ ply, isNew: ply > seen.ply });

  const onMoveMade = useEffectEvent(() => {
    const mover = movers.at(-1) ?? 0;
    const endsTurn = game.turn(position) !== mover;
    playSound(kit.soundOf?.(position) ?? (isMyTurn && endsTurn ? 'turn' : 'move'));
    const move = kit.describeMove(t, nameOf(mover), moves.at(-1), position);
    announce(endsTurn && nextUp ? `${move} ${nextUp}` : move);
  });
  const announcedPly = useRef(ply);
  useEffect(() => {
    if (ply > announcedPly.current) onMoveMade();
    announcedPly.current = ply;
  }, [ply]);

  // The button that began this game has gone, and must not take the keyboard's place with it.
  const boardArea = useRef<HTMLDivElement>(null);
  const isFresh = ply === 0;
  useEffect(() => {
    if (!isFresh || document.activeElement !== document.body || !isUsingKeyboard()) return;
    boardArea.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
  }, [isFresh]);

  return (
    <div className="match-page">
      <div className={`match ${kit.shape} ${coloursOf(gameType)}`}>
        <h1 className="sr-only">
          {t(`gameNames.${gameType}`)}: {title}
        </h1>
        <div className="min-w-0 [grid-area:first]">{players[0]}</div>
        <div className="min-w-0 [grid-area:second]">{players[1]}</div>
        <div ref={boardArea} className="match-board">
          <kit.Board
            {...board}
            position={position}
            legalMoves={legalMoves}
            onMove={onMove}
            winning={game.outcome(position)?.cells ?? []}
            lastMove={moves.at(-1)}
            isLastMoveNew={seen.isNew}
            ownsKeyboard
          />
        </div>
        <div className="grid min-w-0 grid-cols-1 content-start gap-2.5 [grid-area:panel] wide:roomy:content-stretch">
          {children}
        </div>
      </div>
    </div>
  );
}

import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { GameType } from '../../../games';
import { kits } from '../../boards';
import type { BoardProps } from '../../boards/kit';
import { announce } from '../../lib/announce';
import { isUsingKeyboard } from '../../lib/input';
import { playSound } from '../../lib/sound';

type Props = Pick<BoardProps, 'board' | 'legalMoves' | 'winning' | 'onMove' | 'color'> & {
  gameType: GameType;
  /** Follows the game's name in the page's heading. */
  title: string;
  moves: readonly unknown[];
  /** Who made the last move, as a screen reader should name them. */
  lastMover: string;
  /** What to announce after it, such as whose turn it is. */
  nextUp: string | null;
  isMyTurn?: boolean;
  /** The opponent's card, then your own. */
  players: readonly [ReactNode, ReactNode];
  children: ReactNode;
};

/** The table at which every game is played, watched or replayed: the board, both players and a panel. */
export function MatchScreen({
  gameType,
  title,
  moves,
  lastMover,
  nextUp,
  isMyTurn,
  players,
  children,
  ...board
}: Props): ReactNode {
  const { t } = useTranslation();
  const kit = kits[gameType];
  const ply = moves.length;
  // Only a move that arrives while we watch is animated: not one found on loading, nor one left by a take-back.
  const [seen, setSeen] = useState({ ply, isNew: false });
  if (seen.ply !== ply) setSeen({ ply, isNew: ply > seen.ply });

  const onMoveMade = useEffectEvent(() => {
    playSound(isMyTurn ? 'turn' : 'move');
    announce([kit.describeMove(t, lastMover, moves.at(-1), board.board), nextUp].filter(Boolean).join(' '));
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
    <div className="flex min-h-[calc(100svh-var(--header))] flex-col">
      <div className={`match ${kit.shape}`}>
        <h1 className="sr-only">
          {t(`gameNames.${gameType}`)}: {title}
        </h1>
        <div className="min-w-0 [grid-area:first]">{players[0]}</div>
        <div className="min-w-0 [grid-area:second]">{players[1]}</div>
        <div ref={boardArea} className="match-board">
          <kit.Board {...board} lastMove={moves.at(-1)} isLastMoveNew={seen.isNew} ownsKeyboard />
        </div>
        <div className="grid min-w-0 grid-cols-1 content-start gap-2.5 [grid-area:panel] wide:roomy:content-stretch">
          {children}
        </div>
      </div>
    </div>
  );
}

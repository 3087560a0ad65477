import { useState } from 'react';
import type { ReactNode } from 'react';
import { CARDS, COLS } from '../../../games/memory/layout';
import { isMiss } from '../../../games/memory/rules';
import type { MemoryPosition } from '../../../games/memory/rules';
import { useTranslation } from '../../lib/i18n';
import { useDelay } from '../../lib/timers';
import { BoardFrame } from '../BoardFrame';
import { useBoardControls } from '../controls';
import type { BoardProps } from '../kit';
import { placeOf } from '../place';
import { Drawing } from './Drawing';

/** A missed pair is in the position until the next flip, but is turned back after this long. */
const MISS_SHOWN = 2200;

function useShownCards(position: MemoryPosition, isStill: boolean): MemoryPosition['cards'] {
  const [turnedBackAt, setTurnedBackAt] = useState<number | null>(null);
  const missAt = isMiss(position) && !isStill ? position.flips : null;
  if (turnedBackAt !== null && turnedBackAt !== missAt) setTurnedBackAt(null);
  useDelay(missAt === null ? null : MISS_SHOWN, () => setTurnedBackAt(missAt), missAt);
  return turnedBackAt === null
    ? position.cards
    : position.cards.map((face, card) => (position.up.includes(card) ? null : face));
}

export function Board(props: BoardProps<MemoryPosition, number>): ReactNode {
  const { position, legalMoves, lastMove, pendingMoves, isStill = false, onMove } = props;
  const { t } = useTranslation('memoryBoard');
  const { group, button } = useBoardControls({ count: CARDS.length, columns: COLS, onChoose: onMove });
  const cards = useShownCards(position, isStill);

  function describe(card: number): string {
    const [face, owner] = [cards[card], position.owners[card]];
    if (!face) return t('faceDown');
    return t('face', { context: owner === null ? undefined : `won${owner}`, face: t(`faces.${face}`) });
  }

  return (
    <BoardFrame
      label={t('board')}
      drawing={
        <Drawing cards={cards} owners={position.owners} lastCard={lastMove} pendingCards={pendingMoves} />
      }
      group={group}
      area="inset-x-[2.05%] top-[2.48%] bottom-[4.96%] grid auto-rows-fr grid-cols-5"
    >
      {CARDS.map((card) => {
        const isLegal = legalMoves.includes(card);
        return (
          <button
            key={card}
            {...button(card)}
            aria-label={t('card', { ...placeOf(card, COLS), content: describe(card) })}
            aria-disabled={!isLegal}
            className={`rounded-[18%] outline-white -outline-offset-2 ${isLegal ? 'hover:bg-white/12' : 'cursor-default'}`}
          />
        );
      })}
    </BoardFrame>
  );
}

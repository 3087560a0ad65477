import type { ReactNode } from 'react';
import type { RoomState, WatchedState } from '../../protocol/room';
import { useTranslation } from '../lib/i18n';
import { computerNote } from '../opponents/opponent-text';
import { Clock } from './Clock';
import { personIn, playerName } from './match-text';
import { playedOf } from './played';
import { PlayerCard } from './PlayerCard';

interface Props {
  state: RoomState | WatchedState;
  at: number;
  color: string;
  /** It runs ahead of the state while your own move is on its way. */
  isToMove: boolean;
  children?: ReactNode;
}

export function SeatCard({ state, at, color, isToMove, children }: Props): ReactNode {
  const { t } = useTranslation('games');
  const { gameType, clocks } = state;
  const level = state.level ?? state.bots?.[color];
  const isPlaying = state.status === 'playing';
  const rating = state.ratings?.[color];
  // A seat that is named after the computer need not say so twice.
  const isNamed = Boolean(state.opponent ?? state.players[color]);
  const levelNote = level && (isNamed ? computerNote(t, level) : t(`levels.${level}`));
  const who = color === state.myColor ? t('you') : levelNote;
  // A phone's card has room for one word beside the clock.
  const shownRating = rating && (
    <>
      {rating.rating}
      {rating.provisional && <span className="max-sm:sr-only"> {t('common:provisional')}</span>}
    </>
  );
  const note = (color in state.away && !who ? t('away') : who) || shownRating;
  const aside = who && rating && <span className="max-sm:hidden"> · {shownRating}</span>;
  return (
    <PlayerCard
      gameType={gameType}
      position={playedOf(state).position}
      color={color}
      name={playerName(t, state, color)}
      {...personIn(state, color)}
      opensApart={isPlaying && state.myColor !== null}
      note={
        note && (
          <>
            {note}
            {aside}
          </>
        )
      }
      isToMove={isToMove}
      bubble={children}
    >
      {clocks && (
        <Clock
          ms={clocks[color] ?? 0}
          since={at}
          isRunning={isPlaying && state.underway && state.currentTurn === color}
        />
      )}
    </PlayerCard>
  );
}

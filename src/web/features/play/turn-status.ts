import { useEffect, useEffectEvent, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { announce } from '../../lib/announce';
import { formatSeconds } from '../../lib/format';
import type { Received } from '../../lib/live';
import { playSound } from '../../lib/sound';
import { useCountdown } from '../../lib/timers';
import { useTimeWarnings } from '../../table/Clock';
import { useConnectionTrouble } from '../../table/ConnectionNotice';
import { moveHint } from './move-hint';

/** A move limit is mentioned only once it is near. */
const NEAR = 60;

interface TurnStatus {
  title: string;
  text?: string;
  isBusy?: boolean;
}

function useOnChange<T>(value: T, onChange: () => void): void {
  const previous = useRef(value);
  const changed = useEffectEvent(onChange);
  useEffect(() => {
    if (previous.current !== value) changed();
    previous.current = value;
  }, [value]);
}

/** The words over a running match, most urgent first. It also announces what changes without a move. */
export function useTurnStatus({ state, at }: Received, isMyTurn: boolean): TurnStatus {
  const { t } = useTranslation('games');
  const trouble = useConnectionTrouble();
  const isPlaying = state.status === 'playing';
  const isOpponentAway = state.opponentColor in state.away;
  const grace = useCountdown(state.away[state.opponentColor] ?? null, at);
  const turnLeft = useCountdown(state.turnLeft, at);
  const title = t(isMyTurn ? 'onlineGame.your_turn' : 'onlineGame.opponent_turn');

  useTimeWarnings(isMyTurn ? turnLeft : null);
  useOnChange(trouble?.title, () => announce(trouble?.title ?? t('connection.restored')));
  useOnChange(
    isOpponentAway,
    () => isPlaying && announce(t(isOpponentAway ? 'onlineGame.opponent_away' : 'onlineGame.opponent_back')),
  );
  useOnChange(isPlaying, () => {
    if (!isPlaying) return;
    announce(`${t('onlineGame.started')} ${title}`);
    playSound('alert');
  });

  useOnChange(state.drawOffer, () => {
    if (state.drawOffer !== state.opponentColor) return;
    announce(t('draw.received'));
    playSound('alert');
  });

  if (trouble) return { title: trouble.title, text: trouble.text, isBusy: !trouble.isLasting };
  if (state.status === 'waiting') {
    const text = state.kind === 'random' ? t('onlineGame.searching') : undefined;
    return { title: t('onlineGame.waiting'), text, isBusy: true };
  }
  if (state.drawOffer === state.opponentColor) return { title, text: t('draw.received') };
  // Whichever runs out first decides: their grace, or the time of the side to move.
  if (grace !== null && isMyTurn && (turnLeft ?? Infinity) <= grace)
    return { title, text: t('onlineGame.grace_yourMove') };
  if (grace !== null)
    return { title, text: t('onlineGame.grace', { count: Math.min(grace, turnLeft ?? Infinity) }) };
  if (state.binding && !state.underway) {
    const time = formatSeconds(turnLeft ?? 0);
    const key = state.tournament ? 'tournament.firstMove' : 'onlineGame.binding';
    return { title, text: t(isMyTurn ? `${key}_yourMove` : key, { time }) };
  }
  if (turnLeft !== null && !(state.clocks && state.underway) && turnLeft <= NEAR) {
    return {
      title,
      text: t(state.underway ? 'onlineGame.move_limit' : 'onlineGame.first_move_limit', {
        time: formatSeconds(turnLeft),
      }),
    };
  }
  if (isOpponentAway) return { title, text: t('onlineGame.opponent_not_here') };
  if (isMyTurn) return { title, text: moveHint(t, state.gameType) };
  return state.level ? { title: t('ai_thinking'), isBusy: true } : { title };
}

import { useEffect, useState } from 'react';
import { catalog } from '../../../games/catalog';
import { canTakeDays } from '../../../games/game';
import { SECOND } from '../../../protocol/constants';
import type { RoomState } from '../../../protocol/room';
import type { TFunction } from '../../../protocol/strings';
import { isolate } from '../../../protocol/text';
import { kitOf, rulesOf } from '../../boards';
import { timeLeftText } from '../../days/time-left';
import { announce } from '../../lib/announce';
import { formatSeconds } from '../../lib/format';
import { useTranslation } from '../../lib/i18n';
import type { Received } from '../../lib/my-matches';
import { isOnline } from '../../lib/network';
import { playSound } from '../../lib/sound';
import { useStore } from '../../lib/store';
import { useCountdown, useDelay } from '../../lib/timers';
import type { MatchState } from '../../match/session';
import { useTimeWarnings } from '../../table/Clock';
import { useConnectionWarning } from '../../table/ConnectionNotice';
import { canStillWin } from '../../table/ending-text';
import { playerName } from '../../table/match-text';
import { chanceText, colorOnShow } from '../../table/on-show';
import { hasTwoSeats, otherColors, playedOf, seatWith } from '../../table/played';
import { absenceIn } from './absence';
import type { AbsenceEvent } from './absence';
import type { Notices } from './board-notice';
import { moveHint } from './move-hint';
import { offerToAnswer } from './Offers';
import { useOnChange } from './use-on-change';

/** A move limit is mentioned only once it is near. */
const NEAR = 60;
const NEAR_AT_TABLE = 10;
const OFFER_OFFLINE_AFTER = 3 * SECOND;

interface TurnStatus {
  title: string;
  text?: string;
  /** Whether the text needs an answer or costs time. */
  isUrgent?: boolean;
  isBusy?: boolean;
  /** These are offered when a friend has gone or is late. */
  choices?: AbsenceEvent[];
  /** Whether the text offers to carry the game on offline. */
  offersOffline?: boolean;
}

/** A connection that only blinks should not tempt anyone to give up their points. */
function useIsLasting(isDown: boolean): boolean {
  const online = useStore(isOnline);
  const [hasLasted, setLasted] = useState(false);
  if (hasLasted && !isDown) setLasted(false);
  useDelay(isDown ? OFFER_OFFLINE_AFTER : null, () => setLasted(true));
  return isDown && (hasLasted || !online);
}

function othersTurnText(t: TFunction, state: RoomState): string {
  const color = colorOnShow(state);
  if (color === 'chance') return chanceText(t, state.gameType);
  if (color === state.myColor && rulesOf(state.gameType).seatOnShow) return t('onlineGame.your_turn');
  // The state still names you while your own move is on its way.
  if (hasTwoSeats(state) || color === state.myColor) return t('onlineGame.opponent_turn');
  return t('watch.turn', { name: isolate(playerName(t, state, color)) });
}

/** The time that is running out, if any, in a sentence. */
function countdownText(
  t: TFunction,
  state: RoomState,
  { isMyTurn, grace, turnLeft }: { isMyTurn: boolean; grace: number | null; turnLeft: number | null },
): string | undefined {
  if (state.pace === 'days') return undefined;
  if (state.standIns) {
    const isNear = isMyTurn && turnLeft !== null && turnLeft <= NEAR_AT_TABLE;
    return isNear ? t('table.turnEnds', { time: formatSeconds(turnLeft) }) : undefined;
  }
  if (state.friendly) {
    const key = canTakeDays(catalog[state.gameType]) ? 'absence.becomesDays' : 'onlineGame.first_move_limit';
    return turnLeft !== null && turnLeft <= NEAR ? t(key, { time: formatSeconds(turnLeft) }) : undefined;
  }
  // Whichever runs out first decides: their grace, or the time of the side to move.
  if (grace !== null && isMyTurn && (turnLeft ?? Infinity) <= grace) return t('onlineGame.grace_yourMove');
  if (grace !== null) {
    const key = canStillWin(state, state.myColor) ? 'onlineGame.grace' : 'onlineGame.graceToDraw';
    return t(key, { count: Math.min(grace, turnLeft ?? Infinity) });
  }
  // No time runs while chance deals or rolls.
  if (turnLeft === null) return undefined;
  const time = formatSeconds(turnLeft);
  if (state.binding && !state.underway) {
    const key = state.tournament ? 'tournament.firstMove' : 'onlineGame.binding';
    return t(isMyTurn ? `${key}_yourMove` : key, { time });
  }
  if (!(state.clocks && state.underway) && turnLeft <= NEAR)
    return t(state.underway ? 'onlineGame.move_limit' : 'onlineGame.first_move_limit', { time });
  return undefined;
}

/** Gives the text over a running match. Nothing urgent hides anything else that is. It also announces what changes without a move. */
export function useTurnStatus(
  { state, at }: Received<MatchState>,
  isMyTurn: boolean,
  { notice }: Notices,
): TurnStatus {
  const { t } = useTranslation('games');
  const warning = useConnectionWarning();
  const connectionWarning = state.isOffline ? null : warning;
  const isPlaying = state.status === 'playing';
  const offersOffline = useIsLasting(isPlaying && state.level !== null && connectionWarning !== null);
  // A table plays on whoever is away, and their card says so.
  const awayColor = state.standIns ? undefined : otherColors(state).find((color) => color in state.away);
  const isOpponentAway = awayColor !== undefined;
  const grace = useCountdown(isOpponentAway ? state.away[awayColor]! : null, at);
  const turnLeft = useCountdown(state.turnLeft, at);
  const title = isMyTurn ? t('onlineGame.your_turn') : othersTurnText(t, state);

  useTimeWarnings(isMyTurn && !state.friendly && !state.standIns ? turnLeft : null);
  const absence = absenceIn(t, state, { grace, turnLeft });
  useOnChange(absence?.choices.includes('claim-win'), () => {
    if (absence?.choices.includes('claim-win')) announce(t('absence.mayClaim'));
  });
  useOnChange(connectionWarning?.title, () => announce(connectionWarning?.title ?? t('connection.restored')));
  useOnChange(isOpponentAway, () => {
    if (isPlaying) announce(t(isOpponentAway ? 'onlineGame.opponent_away' : 'onlineGame.opponent_back'));
  });
  useOnChange(isPlaying, () => {
    if (!isPlaying) return;
    announce(`${t('onlineGame.started')} ${title}`);
    playSound('alert');
  });

  const offer = offerToAnswer(state);

  const saysNoPoints = state.isOffline && isPlaying && !state.underway;
  const offlineNews = offersOffline ? t('offline.offer') : saysNoPoints ? t('offline.beforeMoving') : null;
  useEffect(() => {
    if (offlineNews) announce(offlineNews);
  }, [offlineNews]);

  if (connectionWarning && offersOffline)
    return { title: connectionWarning.title, text: t('offline.offer'), isUrgent: true, offersOffline };
  if (connectionWarning) {
    const text = [connectionWarning.text, notice?.text].filter(Boolean).join(' ');
    return {
      title: connectionWarning.title,
      text,
      isUrgent: isPlaying,
      isBusy: !connectionWarning.isLasting,
    };
  }
  if (state.status === 'waiting' && state.kind === 'random' && !hasTwoSeats(state))
    return { title: t('table.searching'), isBusy: true };
  if (state.status === 'waiting' && !hasTwoSeats(state)) {
    const seats = Object.keys(state.players);
    const taken = seats.filter((color) => state.players[color] ?? state.bots?.[color]).length;
    return {
      title: t('table.waiting'),
      text: t('table.seatsTaken', { taken, seats: seats.length }),
      isBusy: true,
    };
  }
  if (state.status === 'waiting' && state.pace === 'days') {
    const stage = isMyTurn ? 'moveFirst' : state.kind === 'random' ? 'searching' : 'invited';
    return { title: t(`days.${stage}.title`), text: notice?.text ?? t(`days.${stage}.text`) };
  }
  if (state.status === 'waiting') {
    const text = state.kind === 'random' ? t('onlineGame.searching') : undefined;
    return { title: t('onlineGame.waiting'), text, isBusy: true };
  }
  const urgent = [
    offer && t(`${offer}.received`),
    state.takeBackOffer === state.myColor && t('takeBack.sent'),
    notice?.text,
    absence?.text,
    saysNoPoints && t('offline.beforeMoving'),
    countdownText(t, state, { isMyTurn, grace, turnLeft }),
  ].filter(Boolean);
  if (urgent.length > 0) return { title, text: urgent.join(' '), isUrgent: true, choices: absence?.choices };
  if (isOpponentAway) return { title, text: t('onlineGame.opponent_not_here') };
  const tip = kitOf(state.gameType).tip?.(
    t,
    playedOf(state).position,
    seatWith(state.gameType, state.myColor),
  );
  if (state.pace === 'days') {
    const isLate = isMyTurn && turnLeft === 0 && state.friendly;
    const time = isLate ? t('days.youAreLate') : timeLeftText(t, (turnLeft ?? 0) * SECOND);
    return { title, text: [time, isMyTurn && tip].filter(Boolean).join(' · ') };
  }
  if (isMyTurn) return { title, text: tip ?? moveHint(t, state.gameType) };
  // Where rolls and moves follow each other quickly, the title would flicker.
  const isThinking = state.level && state.currentTurn !== 'chance' && !rulesOf(state.gameType).seatOnShow;
  return isThinking ? { title: t('ai_thinking'), isBusy: true } : { title, text: tip };
}

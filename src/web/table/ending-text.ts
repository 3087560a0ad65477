import type { GameType } from '../../games/catalog';
import { seatsOf } from '../../games/game';
import type { RoomState } from '../../protocol/room';
import type { TFunction } from '../../protocol/strings';
import { isolate } from '../../protocol/text';
import { kitOf, rulesOf } from '../boards';
import { playerName } from './match-text';
import { hasTwoSeats, playedOf, seatWith, winnersOf } from './played';

/** How a game ended by its own rules. */
export function sayOutcome(t: TFunction, gameType: GameType, position: unknown, isDraw: boolean): string {
  const ownWords = kitOf(gameType).sayOutcome?.(t, position);
  if (ownWords) return ownWords;
  const [high, low] = seatsOf(rulesOf(gameType), position)
    .map((seat) => kitOf(gameType).scoreOf?.(position, seat) ?? 0)
    .sort((a, b) => b - a);
  const outcome = rulesOf(gameType).outcome(position);
  return t(`${gameType}:${isDraw ? 'drawn' : 'won'}`, {
    high,
    low,
    context: outcome?.detail,
  });
}

/** If this side cannot, the other draws by resigning, leaving or running out of time. */
export const canStillWin = (state: RoomState, color: string): boolean =>
  rulesOf(state.gameType).canStillWin?.(playedOf(state).position, seatWith(state.gameType, color)) ?? true;

/** A draw that the board does not show would have been a loss, if the other side could still have won. */
export function sayDraw(
  t: TFunction,
  { gameType, drawnAfter }: Pick<RoomState, 'gameType' | 'drawnAfter'>,
  position: unknown,
): string {
  if (rulesOf(gameType).outcome(position)) return sayOutcome(t, gameType, position, true);
  return t(`${gameType}:cannotWin.${drawnAfter ?? 'unknown'}`);
}

type Ending = Pick<
  RoomState,
  'names' | 'level' | 'gameType' | 'winnerColor' | 'places' | 'reason' | 'drawnAfter'
>;

/** How a match ended, for someone who did not play in it. */
export function describeEnding(
  t: TFunction,
  match: Ending,
  position: unknown,
): { title: string; text: string } {
  const { winnerColor, reason, gameType } = match;
  if (winnerColor) {
    const names = winnersOf(match).map((color) => isolate(playerName(t, match, color)));
    const title = t('games:watch.won', { name: names.join(t('common:listSeparator')) });
    const group = hasTwoSeats(match) ? 'watch' : 'table';
    return {
      title,
      text: reason === 'line' ? sayOutcome(t, gameType, position, false) : t(`games:${group}.by.${reason}`),
    };
  }
  if (reason === 'draw' || reason === 'agreement') {
    return {
      title: t('games:result.draw'),
      text: reason === 'draw' ? sayDraw(t, match, position) : t('games:result.agreement_draw'),
    };
  }
  return { title: t(`games:result.${reason}.title`), text: t(`games:result.${reason}.text`) };
}

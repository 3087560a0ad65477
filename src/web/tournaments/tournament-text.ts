import { nameContextOf } from '../../games/options';
import type { TournamentSummary, TournamentView } from '../../protocol/http';
import type { TFunction } from '../../protocol/strings';
import { formatSeconds } from '../lib/format';

export const titleOf = (t: TFunction, { name }: Pick<TournamentSummary, 'name'>): string =>
  name || t('tournaments:untitled');

export const nameOr = (t: TFunction, name: string | null | undefined): string =>
  name || t('common:deletedPlayer');

/** Such as "Connect 4 · Arena · 24 players". */
export const describe = (
  t: TFunction,
  { gameType, options, format, playerCount }: TournamentSummary,
): string =>
  [
    t(`common:gameNames.${gameType}`, nameContextOf(options)),
    t(`tournaments:formats.${format}.name`),
    t('tournaments:players', { count: playerCount }),
  ].join(' · ');

export const scoreText = (score: number): string => (score === 0.5 ? '½' : String(score).replace('.5', '½'));

export function roundName(t: TFunction, { format, rounds = 0 }: TournamentView, round: number): string {
  const final = format === 'knockout' && ['final', 'semiFinals', 'quarterFinals'][rounds - round];
  return final ? t(`tournaments:${final}`) : t('tournaments:roundOf', { round, rounds });
}

/** Why a finished tournament stopped short of the end that its players expected, if it did. */
export function earlyEnding(t: TFunction, tournament: TournamentView): string | null {
  const { format, isStalled, standings, round, rounds } = tournament;
  if (format === 'knockout')
    return round === 0 || standings[0]?.rank === 1 ? null : t('tournaments:ending.noChampion');
  if (!isStalled) return null;
  const wasWaiting = standings.some(({ status }) => status !== 'active' && status !== 'left');
  return t(wasWaiting ? 'tournaments:ending.nobodyCameBack' : 'tournaments:ending.noPairing', {
    round,
    rounds,
  });
}

export const clockTime = (seconds: number): string =>
  seconds < 3600
    ? formatSeconds(seconds)
    : `${Math.floor(seconds / 3600)}:${formatSeconds(seconds % 3600).padStart(5, '0')}`;

export const linkTo = (id: string): string => `${location.origin}/tournaments/${id}`;

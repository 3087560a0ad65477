import type { TFunction } from 'i18next';
import type { GameType } from '../../../games';
import type { Seat } from '../../../games/game';
import type { ReviewedMove } from '../../../protocol/http';
import { kitOf } from '../../boards';
import { isCutShort, isMistake, leadersOf, turningPoint } from './review';
import type { Stretch } from './review';

/** The game that a review is about. */
export interface Subject {
  gameType: GameType;
  movers: readonly Seat[];
  winner: Seat | null;
  nameOf: (seat: Seat) => string;
}

const blanksOf = (
  t: TFunction,
  { gameType, movers, nameOf }: Subject,
  { ply, move }: ReviewedMove,
): Record<string, unknown> => ({
  number: ply + 1,
  name: nameOf(movers[ply]!),
  move: kitOf(gameType).sayMove(t, move),
});

export const sayVerdict = (t: TFunction, subject: Subject, move: ReviewedMove): string =>
  t(`review:move.${move.before}_${move.after}`, blanksOf(t, subject, move));

export const sayBetter = (t: TFunction, { gameType }: Subject, move: ReviewedMove): string =>
  isMistake(move)
    ? t('review:better', {
        moves: move.best.map((each) => kitOf(gameType).sayMove(t, each)),
      })
    : '';

export function sayTurningPoint(t: TFunction, subject: Subject, review: readonly ReviewedMove[]): string {
  if (isCutShort(subject, review)) {
    const leader = leadersOf(review, subject.movers).at(-1) ?? null;
    return leader === null
      ? t('review:cutShort.level')
      : t('review:cutShort.winning', { name: subject.nameOf(leader) });
  }
  const move = turningPoint(review);
  return move
    ? t(`review:turned.${move.before}_${move.after}`, blanksOf(t, subject, move))
    : t('review:flawless');
}

export const sayStretch = (t: TFunction, { nameOf }: Subject, { leader, from }: Stretch): string =>
  t(leader === null ? 'review:level' : 'review:winning', {
    context: from === 0 ? 'start' : undefined,
    number: from,
    name: leader !== null && nameOf(leader),
  });

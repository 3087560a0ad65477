import type { TFunction } from 'i18next';
import type { GameType } from '../../../games/catalog';
import type { Seat } from '../../../games/game';
import type { ReviewedMove } from '../../../protocol/http';
import { kitOf } from '../../boards';
import { isCutShort, isMistake, leadersOf, turningPoint } from './review';
import type { Stretch } from './review';

/** The game that a review is about. */
export interface Subject {
  gameType: GameType;
  /** The start, then the position after each move. */
  positions: readonly unknown[];
  movers: readonly Seat[];
  winner: Seat | null;
  nameOf: (seat: Seat) => string;
}

/** The number of the move that is made once `ply` have been. */
export const numberAt = ({ gameType, positions }: Subject, ply: number): number =>
  kitOf(gameType).moveNumber?.(positions[ply]) ?? ply + 1;

const blanksOf = (t: TFunction, subject: Subject, { ply, move }: ReviewedMove): Record<string, unknown> => ({
  number: numberAt(subject, ply),
  name: subject.nameOf(subject.movers[ply]!),
  move: kitOf(subject.gameType).sayMove(t, move, subject.positions[ply]),
});

export const sayVerdict = (t: TFunction, subject: Subject, move: ReviewedMove): string =>
  t(`review:move.${move.estimate ? move.grade : `${move.before}_${move.after}`}`, blanksOf(t, subject, move));

export const sayBetter = (t: TFunction, { gameType, positions }: Subject, move: ReviewedMove): string =>
  isMistake(move)
    ? t('review:better', {
        moves: move.best.map((each) => kitOf(gameType).sayMove(t, each, positions[move.ply])),
      })
    : '';

export function sayTurningPoint(t: TFunction, subject: Subject, review: readonly ReviewedMove[]): string {
  if (isCutShort(subject, review)) {
    const leader = leadersOf(review, subject.movers).at(-1) ?? null;
    return leader === null
      ? t('review:cutShort.level')
      : t('review:cutShort.winning', { name: subject.nameOf(leader) });
  }
  const move = turningPoint(subject, review);
  if (review[0]?.estimate)
    return move ? t('review:estimate.turned', blanksOf(t, subject, move)) : t('review:estimate.noTurn');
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

import { catalog } from '../../../games/catalog';
import { sameJson } from '../../../games/moves';
import type { ReviewedMove } from '../../../protocol/http';
import type { TFunction } from '../../../protocol/strings';
import { kitOf } from '../../boards';
import { sayTactic } from '../../table/tactic-text';
import { sayCost, saySkillAndLuck } from './luck';
import { leadersOf } from './review';
import type { Stretch } from './review';
import { rollsEachTurn } from './stops';
import type { Review, Subject } from './subject';

/** The number of the move that is made once `ply` have been. */
export const numberAt = ({ gameType, positions }: Subject, ply: number): number =>
  rollsEachTurn(catalog[gameType])
    ? Math.floor(ply / 2) + 1
    : (kitOf(gameType).moveNumber?.(positions[ply]) ?? ply + 1);

const blanksOf = (t: TFunction, subject: Subject, { ply, move }: ReviewedMove): Record<string, unknown> => ({
  number: numberAt(subject, ply),
  name: subject.nameOf(subject.movers[ply]!),
  move: kitOf(subject.gameType).sayMove(t, move, subject.positions[ply]),
});

/** An estimate cannot know that no move was better, so it says only that it found none. */
export const sayVerdict = (t: TFunction, subject: Subject, move: ReviewedMove): string =>
  t(`review:move.${move.grade ?? 'forced'}`, {
    ...blanksOf(t, subject, move),
    context: move.estimate && 'estimate',
  });

export function sayWhy(
  t: TFunction,
  { gameType, positions, movers, ownSeat }: Subject,
  { ply, why, before, after, odds, better }: ReviewedMove,
): string {
  if (odds && better) return sayCost(t, odds);
  if (!why) return '';
  if (why.tactic) return sayTactic(t, why.tactic, movers[ply] === ownSeat);
  const kit = kitOf(gameType);
  if (why.kind === 'tooFar') return t(`review:why.tooFar.${before}_${after}`);
  if (why.kind === 'balance') return `${t('review:why.balance')} ${kit.sayBalance!(t, positions[ply + 1])}`;
  const reply = why.reply === undefined ? '' : kit.sayMove(t, why.reply, positions[ply + 1]);
  if (why.kind === 'lostGround')
    return reply ? t('review:why.lostGround', { reply }) : t('review:why.lostGround_ended');
  // XO and chess have their own words for some of these.
  const keys = [
    `${gameType}.${why.kind}${why.in}`,
    `${gameType}.${why.kind}`,
    `${why.kind}${why.in}`,
    why.kind,
  ];
  return t(
    keys.map((key) => `review:why.${key}`),
    { moves: t('review:moves', { count: why.in }), reply },
  );
}

export const sayBetter = (
  t: TFunction,
  { gameType, positions }: Subject,
  { ply, better }: ReviewedMove,
): string =>
  better
    ? t('review:better', { moves: better.map((each) => kitOf(gameType).sayMove(t, each, positions[ply])) })
    : '';

export function saySummary(t: TFunction, subject: Subject, { moves, summary }: Review): string {
  if (summary.luck) return saySkillAndLuck(t, subject, summary);
  const move = summary.ply === null ? undefined : moves[summary.ply]!;
  const context = moves[0]?.estimate && 'estimate';
  if (move && moves.at(-1)!.after === 'draw') return t('review:decided.drawn', blanksOf(t, subject, move));
  if (move) {
    const key = move.why?.kind === 'tooFar' ? 'review:decided.slowly' : 'review:decided.move';
    const decided = t(key, { ...blanksOf(t, subject, move), context });
    return move.why?.tactic ? `${decided} ${sayWhy(t, subject, move)}` : decided;
  }
  if (summary.decidedBy === 'nothing') return t('review:decided.nothing', { context });
  const last = moves.at(-1);
  const isClear =
    last?.estimate ?? last?.options?.some((each) => sameJson(each.move, last.move) && each.in !== null);
  const leader = isClear ? (leadersOf(moves, subject.movers).at(-1) ?? null) : null;
  const { reason, loser, nameOf } = subject;
  const ending =
    loser === undefined ? t('review:ended.early') : t(`review:ended.${reason}`, { name: nameOf(loser) });
  const board =
    leader === null ? t('review:decided.open') : t('review:decided.ahead', { name: nameOf(leader) });
  // A line that is no stored match may simply stop.
  return reason ? `${ending} ${board}` : board;
}

export function sayStretch(t: TFunction, subject: Subject, { leader, from }: Stretch): string {
  const name = leader !== null && subject.nameOf(leader);
  const game = catalog[subject.gameType];
  if (game.review !== 'exact')
    return t(name ? 'review:estimate.ahead' : 'review:estimate.level', {
      number: rollsEachTurn(game) ? Math.max(1, from) : numberAt(subject, Math.max(0, from - 1)),
      name,
    });
  return t(name ? 'review:winning' : 'review:level', {
    context: from === 0 ? 'start' : undefined,
    number: from,
    name,
  });
}

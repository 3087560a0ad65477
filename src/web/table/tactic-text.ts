import type { Why } from '../../protocol/http';
import type { TFunction } from '../../protocol/strings';
import { isolate } from '../../protocol/text';

/** Says what tactic a move of chess allowed or missed. `isOwn` is set if the reader made the move. */
export function sayTactic(t: TFunction, tactic: NonNullable<Why['tactic']>, isOwn: boolean): string {
  const { theme, isMissed, notation, targets, won } = tactic;
  const named = (kind?: string): string | undefined =>
    kind && t(`review:tactic.${isOwn && !isMissed ? 'your' : 'the'}.${kind}`);
  // Two pieces of one kind are told apart by their squares.
  const [first, second] = targets.map(({ kind, square }) =>
    targets[0]!.kind === targets[1]?.kind
      ? t('review:tactic.on', { piece: named(kind), square })
      : named(kind),
  );
  return t(`review:tactic.${isMissed ? 'missed' : 'allowed'}.${theme}`, {
    moves: isolate(notation),
    first,
    second,
    won: named(won),
  });
}

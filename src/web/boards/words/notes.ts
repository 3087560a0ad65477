// The line under the grid.
import type { TFunction } from 'i18next';
import type { Seat } from '../../../games/game';
import { TRIES, TURNS, isGuarded, onlyFrees, turnOf } from '../../../games/words/rules';
import type { WordsPosition } from '../../../games/words/rules';
import { TILES } from '../../../games/words/tiles';
import { isolate } from '../../../protocol/text';
import { adviceOn } from './use-draft';

export function progressNote(t: TFunction, { turns, misses }: WordsPosition): string {
  const round = t('wordsBoard:round', { round: Math.floor(turns / 2) + 1, rounds: TURNS / 2 });
  return misses === 0 ? round : `${round} · ${t('wordsBoard:triesLeft', { count: TRIES - misses })}`;
}

/** Only your own miss is spelt out, or tiles could be used to send the opponent an insult. */
export function lastPlayNote(
  t: TFunction,
  position: WordsPosition,
  sent: string | undefined,
): string | undefined {
  const last = position.plays.at(-1);
  if (last?.kind !== 'miss' || last.word !== sent) return undefined;
  const refusal = t('wordsBoard:notListed', { word: isolate(last.word) });
  return [refusal, adviceOn(t, last.word), position.misses === 0 && t('wordsBoard:noTriesLeft')]
    .filter(Boolean)
    .join(' ');
}

/** Each rule is told when it first matters. The last word's is easily forgotten, so everyone is told that. */
export function ruleNote(
  t: TFunction,
  position: WordsPosition,
  seat: Seat,
  isLearning: boolean,
): string | undefined {
  if (position.turns >= TURNS - 2)
    return t(onlyFrees(position, seat) ? 'wordsBoard:tips.lastWord' : 'wordsBoard:tips.theirLastWord');
  if (!isLearning) return undefined;
  const ownWords = position.plays.filter((play) => play.seat === seat && play.kind === 'word').length;
  if (ownWords === 0) return t(`wordsBoard:tips.first_${position.language}`);
  if (TILES.some((tile) => isGuarded(position, tile))) return t('wordsBoard:tips.guarded');
  return t(ownWords === 1 || turnOf(position) !== seat ? 'wordsBoard:tips.take' : 'wordsBoard:tips.guard');
}

// This file writes the notes that appear above the grid.
import type { Seat } from '../../../games/game';
import { TRIES, TURNS, isGuarded, onlyFrees, turnOf } from '../../../games/words/rules';
import type { Play, WordsPosition } from '../../../games/words/rules';
import { TILES } from '../../../games/words/tiles';
import type { TFunction } from '../../../protocol/strings';
import { isolate } from '../../../protocol/text';
import { adviceOn } from './use-draft';

export const roundNote = (t: TFunction, { turns }: WordsPosition): string =>
  t('wordsBoard:round', { round: Math.floor(turns / 2) + 1, rounds: TURNS / 2 });

/** A note's reader is one of the players, or someone who knows both by name. */
export type Reader = { seat: Seat } | { nameOf: (seat: Seat) => string; sharesDevice: boolean };

/** Only your own miss is spelt out, or tiles could be used to send the opponent an insult. */
const isOwnMiss = ({ kind, seat }: Play, reader: Reader): boolean =>
  kind === 'miss' && ('seat' in reader ? seat === reader.seat : reader.sharesDevice);

const refusalOf = (t: TFunction, { word }: Play): string =>
  t('wordsBoard:notListed', { word: isolate(word) });

/** If the reader has just missed, this says why that may be and how many tries they have left. */
export function ownMissNote(
  t: TFunction,
  { plays, misses }: WordsPosition,
  reader: Reader,
): string | undefined {
  const last = plays.at(-1);
  if (!last || !isOwnMiss(last, reader)) return undefined;
  const tries =
    misses > 0 ? t('wordsBoard:triesLeft', { count: TRIES - misses }) : t('wordsBoard:noTriesLeft');
  return [refusalOf(t, last), adviceOn(t, last.word), tries].filter(Boolean).join(' ');
}

/** Describes the latest word, miss or pass, and says whose it was. */
export function lastPlayNote(t: TFunction, { plays, misses }: WordsPosition, reader: Reader): string {
  const last = plays.at(-1);
  if (!last) return '';
  if (isOwnMiss(last, reader)) return refusalOf(t, last);
  const { seat, word, kind } = last;
  const whose = 'seat' in reader ? (seat === reader.seat ? 'own' : 'opponent') : 'named';
  const note = t(`wordsBoard:last.${whose}.${kind === 'miss' && misses === 0 ? 'lastMiss' : kind}`, {
    name: 'nameOf' in reader ? reader.nameOf(seat) : undefined,
    word: kind === 'word' ? isolate(word) : undefined,
  });
  // A quick reply must not hide the reason why the reader's own turn ended.
  const before = plays.at(-2);
  return whose === 'opponent' && before && isOwnMiss(before, reader)
    ? `${refusalOf(t, before)} ${note}`
    : note;
}

/**
 * A learner is told each rule when it first matters. Everyone is told the rule for the last word, which is
 * easily forgotten.
 */
export function ruleNote(
  t: TFunction,
  position: WordsPosition,
  seat: Seat,
  isLearning: boolean,
): string | undefined {
  if (position.turns >= TURNS - 2)
    return t(onlyFrees(position, seat) ? 'wordsBoard:tips.lastWord' : 'wordsBoard:tips.theirLastWord');
  // Until the first play, the line over the grid has room for the first rule.
  if (!isLearning || position.plays.length === 0) return undefined;
  const ownWords = position.plays.filter((play) => play.seat === seat && play.kind === 'word').length;
  if (ownWords === 0) return t(`wordsBoard:tips.first_${position.language}`);
  if (TILES.some((tile) => isGuarded(position, tile))) return t('wordsBoard:tips.guarded');
  return t(ownWords === 1 || turnOf(position) !== seat ? 'wordsBoard:tips.take' : 'wordsBoard:tips.guard');
}

import type { Level, Opponent } from '../../games/game';
import type { TFunction } from '../../protocol/strings';

export const opponentName = (t: TFunction, opponent: Opponent): string =>
  t(`games:opponents.${opponent}.name`);

/** This goes with a character's name, so that nobody takes it for a person's. */
export const computerNote = (t: TFunction, level: Level): string =>
  `${t('games:computer')} · ${t(`games:levels.${level}`)}`;

/** A character greets the player, and comments on the player's result. */
type Occasion = 'hello' | 'win' | 'loss' | 'draw';

/** Returns one of the character's lines, in quotation marks. The same `key` always gives the same line. */
export function opponentLine(t: TFunction, opponent: Opponent, occasion: Occasion, key = ''): string {
  const lines = t(`games:opponents.${opponent}.${occasion}`).split('|');
  const sum = [...key].reduce((total, letter) => total + letter.charCodeAt(0), 0);
  return t('games:opponents.says', { line: lines[sum % lines.length] });
}

import { useState } from 'react';
import { fold, isWrittenIn } from '../../../games/words/letters';
import type { Language } from '../../../games/words/letters';
import { LONGEST, SHORTEST, pathsOf, wordAlong } from '../../../games/words/tiles';
import type { Path } from '../../../games/words/tiles';
import type { TFunction } from '../../../protocol/strings';

/** A draft is the word that the player is making, by tracing tiles or by typing. */
export interface Draft {
  text: string;
  /** This is the text as the tiles spell it. */
  word: string;
  /** The path is empty if the typed word cannot be traced. */
  path: Path;
  trace: (path: Path) => void;
  type: (text: string) => void;
}

/** `worthOf` chooses among the ways to trace a typed word. */
export function useDraft(letters: string, worthOf: (path: Path) => number = () => 0): Draft {
  const [made, setMade] = useState<{ letters: string; input: Path | string }>({ letters, input: [] });
  const input = made.letters === letters ? made.input : [];
  const text = typeof input === 'string' ? input : wordAlong(letters, input);
  const word = fold(text);
  const path =
    typeof input === 'string'
      ? (pathsOf(letters, word).sort((a, b) => worthOf(b) - worthOf(a))[0] ?? [])
      : input;
  const set = (next: Path | string): void => setMade({ letters, input: next });
  return { text, word, path, trace: set, type: set };
}

/** Says why the draft cannot be tried, or returns undefined if it can. */
export function faultOf(
  t: TFunction,
  language: Language,
  { word, path }: Pick<Draft, 'word' | 'path'>,
): string | undefined {
  if (!isWrittenIn(language, word)) return t(`wordsBoard:fault.keyboard_${language}`);
  if (word.length > LONGEST) return t('wordsBoard:fault.long');
  if (path.length < word.length) return t('wordsBoard:fault.apart');
  return word.length < SHORTEST ? t('wordsBoard:fault.short') : undefined;
}

/** Says why a word may be missing from the list, if its shape suggests a reason. */
export function adviceOn(t: TFunction, word: string): string {
  if (/^[وبفك]?(ال|لل)../.test(word)) return t('wordsBoard:advice.article');
  return /^.{3,}(ها?|هم|هن|كم?|نا|ني)$/.test(word) ? t('wordsBoard:advice.pronoun') : '';
}

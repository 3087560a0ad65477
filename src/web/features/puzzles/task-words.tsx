import type { ReactNode } from 'react';
import type { GameType } from '../../../games/catalog';
import type { PuzzleState } from '../../../protocol/http';
import type { TFunction } from '../../../protocol/strings';
import { kitOf } from '../../boards';

type Task = Pick<PuzzleState, 'winIn' | 'goal' | 'leadUp'>;

export const goalText = (
  t: TFunction,
  gameType: GameType,
  { goal, winIn }: Task,
  movesLeft = winIn,
): string => (goal ? t('puzzles:winMaterial') : t('puzzles:winIn', { context: gameType, count: movesLeft }));

export function taskText(t: TFunction, gameType: GameType, { leadUp }: Task): ReactNode {
  if (!leadUp) return t('puzzles:task', { context: gameType });
  return (
    <>
      {t('puzzles:theirMove')}{' '}
      <bdi dir="ltr" className="inline-flex items-baseline font-bold *:self-center">
        {kitOf(gameType).nameMove(leadUp.move, leadUp.position)}
      </bdi>
      . {t('puzzles:punish')}
    </>
  );
}

/** Puts the theme's name before a sentence, if there is a theme. */
export const withTheme = (t: TFunction, theme: string | undefined, text: string): string =>
  theme ? `${t(`puzzles:themes.${theme}`)}. ${text}` : text;

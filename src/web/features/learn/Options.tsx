import type { TFunction } from 'i18next';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { worthOf } from '../../../games/bot';
import type { GameType } from '../../../games/catalog';
import { reversed } from '../../../games/chances';
import type { Analysis } from '../../../protocol/http';
import { kitOf, rulesOf } from '../../boards';
import type { Mark } from '../../boards/kit';
import { evaluationText } from '../../table/evaluation-text';

type Option = NonNullable<Analysis['options']>[number];

const ENGINE_CHOICES = 4;
const TONES = { win: 'text-good', draw: '', loss: 'text-bad' };

export function marksFor({ options = [], isEstimate }: Analysis): Mark[] {
  if (isEstimate) return options.slice(0, 1).map(({ move }) => ({ move, isGood: true }));
  return options.map(({ move, result, in: moves }) => ({
    move,
    isGood: result !== 'loss',
    sign: result === 'draw' ? '=' : moves?.toString(),
  }));
}

/** An estimate is White's, as players write it. */
function sayOption(t: TFunction, { result, in: moves, lead }: Option, isSecondSeat: boolean): string {
  if (lead === undefined) return t(`analysis.${result}${moves === null ? '' : 'In'}`, { moves });
  const standing = { lead, winIn: moves === null ? undefined : Math.sign(lead) * moves };
  return `\u2066${evaluationText(isSecondSeat ? reversed(standing) : standing)}\u2069`;
}

interface Props {
  gameType: GameType;
  position: unknown;
  analysis: Analysis;
  onMove: (move: unknown) => void;
}

/** What the board's marks say, in words, the best first. */
export function Options({
  gameType,
  position,
  analysis: { options = [], isEstimate },
  onMove,
}: Props): ReactNode {
  const { t } = useTranslation('learn');
  const kit = kitOf(gameType);
  const shown = isEstimate
    ? options.slice(0, ENGINE_CHOICES)
    : options.toSorted((a, b) => worthOf(b) - worthOf(a));
  return (
    <ul
      aria-label={t('analysis.options')}
      className="grid grid-cols-[repeat(auto-fill,minmax(min(100%,8.25rem),1fr))] gap-1"
    >
      {shown.map((option) => (
        <li key={JSON.stringify(option.move)}>
          <button
            type="button"
            className="relative flex min-h-11 w-full items-center gap-2 rounded-xl border-2 border-transparent bg-sunken px-2 text-start text-sm hover:border-field"
            onClick={({ detail }) => detail < 2 && onMove(option.move)}
          >
            <span aria-hidden dir="ltr" className="flex items-center font-sans text-base font-bold">
              {kit.nameMove(option.move, position)}
            </span>
            <span className="sr-only">{kit.sayMove(t, option.move, position)}: </span>
            <span className={`font-bold ${isEstimate ? 'ms-auto' : TONES[option.result]}`}>
              {sayOption(t, option, rulesOf(gameType).turn(position) === 1)}
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}

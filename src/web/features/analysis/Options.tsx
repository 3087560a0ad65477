import type { ReactNode } from 'react';
import { worthOf } from '../../../games/bot';
import type { GameType } from '../../../games/catalog';
import type { Analysis } from '../../../protocol/http';
import { kitOf } from '../../boards';
import type { Mark } from '../../boards/kit';
import { useTranslation } from '../../lib/i18n';
import { Spinner } from '../../ui/Loading';
import { SignInHere } from '../../ui/SignInHere';
import { Refusal } from './Refusal';
import type { Solution } from './use-analysis';
import type { Answer } from './use-answer';

const TONES = { win: 'text-good', draw: '', loss: 'text-bad' };

export const marksFor = ({ options = [] }: Analysis): Mark[] =>
  options.map(({ move, result, in: moves }) => ({
    move,
    isGood: result !== 'loss',
    sign: result === 'draw' ? '=' : moves?.toString(),
  }));

interface ListProps {
  gameType: GameType;
  position: unknown;
  onMove: (move: unknown) => void;
}

function OptionList({
  gameType,
  position,
  analysis: { options = [] },
  onMove,
}: ListProps & { analysis: Analysis }): ReactNode {
  const { t } = useTranslation('learn');
  const kit = kitOf(gameType);
  return (
    <ul
      aria-label={t('analysis.options')}
      className="grid grid-cols-[repeat(auto-fill,minmax(min(100%,8.25rem),1fr))] gap-1"
    >
      {options
        .toSorted((a, b) => worthOf(b) - worthOf(a))
        .map(({ move, result, in: moves }) => (
          <li key={JSON.stringify(move)}>
            <button
              type="button"
              className="relative flex min-h-11 w-full items-center gap-2 rounded-xl border-2 border-transparent bg-sunken px-2 text-start text-sm hover:border-field"
              onClick={({ detail }) => detail < 2 && onMove(move)}
            >
              <span aria-hidden dir="ltr" className="flex items-center font-sans text-base font-bold">
                {kit.nameMove(move, position)}
              </span>
              <span className="sr-only">{kit.sayMove(t, move, position)}: </span>
              <span className={`font-bold ${TONES[result]}`}>
                {t(`analysis.${result}${moves === null ? '' : 'In'}`, { moves })}
              </span>
            </button>
          </li>
        ))}
    </ul>
  );
}

interface Props extends ListProps {
  solving: Answer<Solution>;
  /** This takes the place of the list once the game is over. */
  ending?: ReactNode;
}

/** Says in words what the board's marks say of a solved game, the best move first. */
export function Options({ solving, ending, ...list }: Props): ReactNode {
  const { t } = useTranslation('learn');
  const { answer, error } = solving;
  function content(): ReactNode {
    if (ending) return ending;
    if (error) return <Refusal {...solving} />;
    if (answer?.needsLogin) return <SignInHere action={t('analysis.signIn')} />;
    return answer && <OptionList {...list} analysis={answer} />;
  }
  return (
    <section className="card flex flex-col gap-2 rounded-2xl p-3">
      <div className="grid min-h-24 grid-cols-1 content-start gap-2">{content()}</div>
      <div className="flex items-center gap-2 text-xs text-muted">
        <p className="grow">{t('analysis.key')}</p>
        <span className="size-4 shrink-0">
          {!ending && !error && (!answer || answer.isWorking) && <Spinner className="size-4 text-brand" />}
        </span>
      </div>
    </section>
  );
}

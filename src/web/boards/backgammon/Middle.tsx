import { ArrowLeftRight, Check, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useDirection, useTranslation } from '../../lib/i18n';
import type { Seat } from '../../../games/game';
import { canLeaveBearingOff } from '../../../games/backgammon/bear-off';
import type { BackgammonPosition, Dice } from '../../../games/backgammon/position';
import { isComplete } from '../../../games/backgammon/turns';
import type { Turn } from '../../../games/backgammon/turns';
import { SteadyButton } from '../../ui/SteadyButton';
import { Die } from '../Die';
import type { Draft } from './use-draft';
import { colourName, nameRoll, sayGameEnd, sayRoll } from './words';

const DIE = 'size-[max(1.75rem,10.5cqw)] drop-shadow-md';
const SMALL_DIE = 'size-[max(1.5rem,8.5cqw)]';
const LABEL = 'rounded-full bg-hole px-[0.7em] text-[max(0.75rem,3.6cqw)] leading-[1.5] font-bold';
/** A tap on the dice must not reach the point beneath them. */
const HALF = 'flex *:pointer-events-auto w-[46.5%] flex-col items-center justify-center gap-[0.6cqw]';
const BUTTON = 'btn aria-disabled:opacity-100 min-h-11 px-1.5 shadow-md @md:min-h-13 @md:text-lg';

/** Lists the dice in the order in which taps play them, and says of each whether it is still to be played. */
function facesOf([high, low]: Dice, turn: Turn, isLowerFirst: boolean): [face: number, isLeft: boolean][] {
  const played = turn.steps.length;
  if (high === low) return [0, 1, 2, 3].map((at) => [high, at >= played && at < played + turn.dice.length]);
  return (isLowerFirst ? [low, high] : [high, low]).map((face) => [face, turn.dice.includes(face)]);
}

interface Props {
  position: BackgammonPosition;
  viewer: Seat;
  /** This seat made the last play, and `hasPassed` says that it could not move. */
  lastMover: Seat;
  hasPassed: boolean;
  /** This is set if the viewer's side is their own. */
  isOwnSeat: boolean;
  draft: Draft;
  canPlay: boolean;
  isStill?: boolean;
  /** Arrows cross the middle of the board, so no words are put there that could be left out. */
  hasArrows: boolean;
  onUndo: () => void;
  onConfirm: () => void;
  onLeaveBearingOff: () => void;
}

/** Between the rows of points, each side has its dice on its own right. The mover's buttons face their dice. */
export function Middle(props: Props): ReactNode {
  const { position, viewer, lastMover, draft, canPlay } = props;
  const { dice, lastDice, seat, score, result } = position;
  const { turn } = draft;
  const { t } = useTranslation('backgammonBoard');
  const direction = useDirection();

  function rolled(dice: Dice, turn: Turn): ReactNode {
    const isDouble = dice[0] === dice[1];
    const canSwap = canPlay && turn.dice.length === 2 && !isDouble;
    // In an opening roll, the lower die was the other side's.
    const isOpening = !lastDice && score.white + score.black === 0;
    const isBlocked = turn.dice.length + turn.steps.length === 0;
    return (
      <>
        <div key={`${seat} ${dice.join()}`} data-dice={dice.join('-')} className="relative flex gap-[1.2cqw]">
          {facesOf(dice, turn, draft.isLowerFirst).map(([face, isLeft], at) => (
            <Die
              key={at}
              face={face}
              isDark={(seat === 1) !== (isOpening && face === dice[1])}
              className={`${isDouble ? SMALL_DIE : DIE} ${props.isStill ? '' : 'die-roll'} ${isLeft || isBlocked ? '' : 'scale-75 opacity-50'}`}
            />
          ))}
          {canSwap && (
            <button
              type="button"
              aria-label={t('swap')}
              title={t('swap')}
              aria-pressed={draft.isLowerFirst}
              className="absolute -inset-x-6 -inset-y-2 rounded-xl outline-night"
              onClick={draft.swapDice}
            >
              <ArrowLeftRight className="ms-auto size-5 rounded-full bg-hole p-1" />
            </button>
          )}
        </div>
        <p className={props.hasArrows ? 'sr-only' : `${LABEL} text-yellow`} dir={direction}>
          <span className="sr-only">{sayRoll(t, dice)}</span>
          <span aria-hidden>{isBlocked ? t('cannotMove') : nameRoll(t, dice)}</span>
        </p>
      </>
    );
  }

  const played = lastDice && (
    <div aria-hidden className="contents">
      <div className="flex gap-[1.2cqw]">
        {lastDice.map((face, at) => (
          <Die key={at} face={face} isDark={lastMover === 1} className="size-[max(1.25rem,7cqw)]" />
        ))}
      </div>
      {props.hasPassed && <p className={LABEL}>{t('cannotMove')}</p>}
    </div>
  );

  function facing(): ReactNode {
    if (canPlay && turn && (turn.steps.length > 0 || isComplete(turn)))
      return (
        <div dir={direction} className="flex w-full justify-center gap-1 px-1">
          <button
            type="button"
            data-undo
            aria-label={t('undo')}
            title={t('undo')}
            className={`${BUTTON} w-11 shrink-0 @md:w-13`}
            onClick={props.onUndo}
          >
            <Undo2 className="rtl:-scale-x-100" />
          </button>
          <button
            type="button"
            data-confirm
            aria-disabled={!isComplete(turn)}
            className={`${BUTTON} btn-gold max-w-40 grow gap-1 aria-disabled:border-white/30 aria-disabled:bg-hole aria-disabled:text-white/70`}
            onClick={props.onConfirm}
          >
            <Check className="@max-sm:hidden" />
            {t('confirm')}
          </button>
        </div>
      );
    if (canPlay && turn && !props.isStill && canLeaveBearingOff(turn.board))
      return (
        <SteadyButton
          meaning="auto"
          className={`${BUTTON} max-w-[94%] px-3 text-sm`}
          onClick={props.onLeaveBearingOff}
        >
          {t('bearOffForMe')}
        </SteadyButton>
      );
    if (props.hasArrows) return null;
    if (dice && !lastDice)
      return (
        <p className={LABEL}>
          {t('starts', {
            colour: colourName(t, seat!),
            context: props.isOwnSeat && seat === viewer ? 'you' : undefined,
          })}
        </p>
      );
    return played;
  }

  const ending = result && sayGameEnd(t, result, position.variant);
  const owner = dice ? seat : 1 - lastMover;
  return (
    <div
      className={`pointer-events-none absolute inset-x-[3%] inset-y-0 flex items-center justify-between text-center text-white ${owner === viewer ? 'flex-row-reverse' : ''}`}
    >
      {ending ? (
        <p
          data-game-end
          dir={direction}
          className="mx-auto max-w-[94%] rounded-2xl border-2 border-yellow bg-hole/95 px-[4cqw] py-[1cqw] text-[max(0.75rem,3.6cqw)] leading-snug"
        >
          <b className="block text-[1.25em] text-yellow">{ending[0]}</b>
          {ending[1]}
        </p>
      ) : (
        <>
          <div className={HALF}>{dice && turn && rolled(dice, turn)}</div>
          <div className={HALF}>{facing()}</div>
        </>
      )}
    </div>
  );
}

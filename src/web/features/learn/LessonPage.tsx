import { useState } from 'react';
import type { ReactNode } from 'react';
import { LESSONS, LESSON_NAMES, columnsIn, threatsOf } from '../../../games/connect4/lessons';
import type { Exercise, LessonName } from '../../../games/connect4/lessons';
import { connect4 } from '../../../games/connect4/rules';
import { otherSeat } from '../../../games/game';
import type { Seat } from '../../../games/game';
import { playThrough } from '../../../games/moves';
import { announce } from '../../lib/announce';
import { useTranslation } from '../../lib/i18n';
import { useEntryState } from '../../lib/navigation';
import { Navigate, useNavigate } from '../../lib/page-visit';
import { useParams } from '../../lib/router';
import { playSound } from '../../lib/sound';
import { useDelay } from '../../lib/timers';
import { BoardLayout } from '../../table/BoardLayout';
import { SideCard } from '../../table/SideCard';
import { ForwardArrow } from '../../ui/Arrows';
import { markSolved } from './lessons-done';

const BEAT = 700;

interface Props {
  name: LessonName;
  number: number;
  onNext: () => void;
}

function Task({ name, number, onNext }: Props): ReactNode {
  const { t } = useTranslation('learn');
  const exercises: readonly Exercise[] = LESSONS[name];
  const { from, line } = exercises[number]!;
  const [made, setMade] = useState<number[]>([]);
  const [wrong, setWrong] = useState<number[]>([]);
  const played = playThrough(connect4, connect4.start(Math.random), [...columnsIn(from), ...made]);
  const { position } = played;
  const seat = from.length % 2;
  const [isDone, isLast] = [made.length === line.length, number === exercises.length - 1];
  const isMyTurn = !isDone && made.length % 2 === 0;
  const words = (part: string): string => t(`lessons.${name}.${number}.${part}`);
  useDelay(isDone || isMyTurn ? null : BEAT, () => setMade([...made, Number(line[made.length])]));

  function play(move: unknown): void {
    if (!isMyTurn || !connect4.legalMoves(position).includes(move as number)) return;
    if (!columnsIn(line[made.length]!).includes(move as number)) {
      playSound('bad');
      announce(`${t('notThat')} ${words('hint')}`);
      return setWrong([...wrong, move as number]);
    }
    setWrong([]);
    setMade([...made, move as number]);
    if (made.length + 1 < line.length) return;
    markSolved(name, number);
    // After the move has been announced.
    setTimeout(() => announce(words('done')));
  }

  const showsThreats = isDone || wrong.length > 0 || made.length > 0;
  const nameOf = (side: Seat): string => t(side === seat ? 'games:you' : 'games:computer');
  const card = (side: Seat): ReactNode => (
    <SideCard gameType="connect4" position={position} seat={side} name={nameOf(side)} />
  );
  return (
    <BoardLayout
      gameType="connect4"
      title={t(`lessons.${name}.title`)}
      played={played}
      isStill
      hasMainAction
      legalMoves={isMyTurn ? connect4.legalMoves(position) : []}
      marks={[...new Set(wrong)].map((move) => ({ move, isGood: false }))}
      threats={
        showsThreats && !connect4.outcome(position)
          ? connect4.colors.flatMap((color) => threatsOf(position, color))
          : []
      }
      onMove={play}
      nameOf={nameOf}
      players={[card(otherSeat(seat)), card(seat)]}
    >
      <section className="card flex flex-col gap-2 rounded-2xl p-3 sm:p-4 wide:roomy:p-5">
        <h2 className="flex flex-wrap items-baseline justify-between gap-x-3 text-lg roomy:text-2xl">
          {t(`lessons.${name}.title`)}
          <span className="text-sm font-normal text-muted">
            {t('step', { step: number + 1, steps: exercises.length })}
          </span>
        </h2>
        <p data-lesson className="min-h-[3lh] text-sm roomy:text-base">
          {(isDone || wrong.length > 0) && (
            <strong className={isDone ? 'text-good' : 'text-bad'}>{t(isDone ? 'right' : 'notThat')} </strong>
          )}
          {words(isDone ? 'done' : wrong.length > 0 ? 'hint' : 'task')}
        </p>
        <button
          type="button"
          className={`btn btn-small mt-auto ${isDone ? 'btn-primary' : ''}`}
          onClick={({ detail }) => detail < 2 && onNext()}
        >
          {t(!isDone ? 'skip' : !isLast ? 'goOn' : name === LESSON_NAMES.at(-1) ? 'finish' : 'nextLesson')}
          <ForwardArrow />
        </button>
      </section>
    </BoardLayout>
  );
}

function Lesson({ name }: { name: LessonName }): ReactNode {
  const { t } = useTranslation('learn');
  const navigate = useNavigate();
  const [number, setNumber] = useEntryState('exercise', 0);

  function goOn(): void {
    window.scrollTo(0, 0);
    const next = LESSON_NAMES[LESSON_NAMES.indexOf(name) + 1];
    if (number + 1 === LESSONS[name].length) {
      navigate(next ? `/learn/${next}` : '/learn');
      return;
    }
    setNumber(number + 1);
    announce(t(`lessons.${name}.${number + 1}.task`));
  }
  return <Task key={number} name={name} number={number} onNext={goOn} />;
}

export default function LessonPage(): ReactNode {
  const { code } = useParams();
  const name = LESSON_NAMES.find((each) => each === code);
  return name ? <Lesson key={name} name={name} /> : <Navigate to="/learn" replace />;
}

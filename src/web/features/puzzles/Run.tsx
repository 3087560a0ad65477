import { X } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { ReactNode } from 'react';
import type { GameType } from '../../../games/catalog';
import { colorOf, otherSeat } from '../../../games/game';
import type { Seat } from '../../../games/game';
import { findLegalMove, playThrough } from '../../../games/moves';
import { SECOND } from '../../../protocol/constants';
import type { RunState } from '../../../protocol/http';
import { RUN } from '../../../protocol/puzzle-run';
import { rulesOf } from '../../boards';
import { announce } from '../../lib/announce';
import { useTranslation } from '../../lib/i18n';
import { playSound } from '../../lib/sound';
import { useDelay } from '../../lib/timers';
import { BoardLayout } from '../../table/BoardLayout';
import { Clock, useTimeWarnings } from '../../table/Clock';
import { PlayerCard } from '../../table/PlayerCard';
import { TurnPanel } from '../../table/TurnPanel';
import { Spinner } from '../../ui/Loading';
import { SteadyButton } from '../../ui/SteadyButton';
import { goalText, withTheme } from './task-words';
import { useRun } from './use-run';

/** The player's move stays on the board this long, which also keeps a double tap from answering two puzzles. */
const MOVE_SHOWN_FOR = 400;

interface Props {
  gameType: GameType;
  run: RunState;
  since: number;
  isStarting: boolean;
  onAgain: () => void;
  onReplaced: () => void;
}

export function Run({ gameType, run, since, isStarting, onAgain, onReplaced }: Props): ReactNode {
  const { t } = useTranslation('puzzles');
  const game = rulesOf(gameType);
  const { progress, moves, seconds, isStopped, isWaiting, answer, end } = useRun(
    gameType,
    run,
    since,
    onReplaced,
  );
  const { answers, score, best, isOver, isNewBest } = progress;
  const misses = answers.flatMap(({ isRight }, index) => (isRight ? [] : index));
  const [isMoveShown, setMoveShown] = useState(false);
  const [chosenMiss, setChosenMiss] = useState<number>();
  useDelay(isMoveShown ? MOVE_SHOWN_FOR : null, () => setMoveShown(false));
  useTimeWarnings(isStopped ? null : seconds);

  const studied = isOver ? (chosenMiss ?? misses.at(-1)) : undefined;
  const index = studied ?? Math.min(moves.length - Number(isMoveShown), run.puzzles.length - 1);
  const puzzle = run.puzzles[index]!;
  const mySeat = game.turn(puzzle.start);
  const played = playThrough(game, puzzle.start, studied === undefined ? moves.slice(index, index + 1) : []);
  const isMyTurn = !isStopped && !isMoveShown;
  const nameOf = (seat: Seat): string => t(seat === mySeat ? 'games:you' : 'games:computer');
  const goal = goalText(t, gameType, puzzle);
  const color = t(`${gameType}Board:cells.${colorOf(game, mySeat)}`);
  const miss = studied === undefined ? undefined : answers[studied];

  function words(): { title: string; text: string } {
    if (isOver)
      return {
        title: t('run.score', { count: score }),
        text: isNewBest ? t('run.newBest') : t('run.best', { best }),
      };
    const title = isStopped ? t('run.counting') : goal;
    if (isWaiting) return { title, text: t('run.waiting') };
    return { title, text: isStopped ? '' : t('run.task', { color }) };
  }

  const onPuzzle = useEffectEvent(() => !isStopped && announce(t('opened', { goal, color })));
  useEffect(() => void onPuzzle(), [index]);
  const knownMisses = useRef(misses.length);
  const onVerdict = useEffectEvent(() => {
    const isMiss = misses.length > knownMisses.current;
    knownMisses.current = misses.length;
    if (isMiss || isOver) playSound(isOver && isNewBest ? 'win' : 'bad');
    if (isOver) announce(Object.values(words()).join('. '));
    else if (isMiss) announce(t('run.misses', { misses: misses.length, most: RUN.misses }));
  });
  useEffect(() => onVerdict(), [misses.length, isOver]);

  function play(wanted: unknown): void {
    const move = isMyTurn ? findLegalMove(game, puzzle.start, wanted) : undefined;
    if (move === undefined) return;
    answer(move);
    setMoveShown(true);
  }

  const card = (seat: Seat, children: ReactNode): ReactNode => (
    <PlayerCard
      gameType={gameType}
      position={played.position}
      color={colorOf(game, seat)}
      name={seat === mySeat ? t('run.points', { score }) : t('run.missesTitle')}
      isToMove={isMyTurn && seat === mySeat}
    >
      {children}
    </PlayerCard>
  );
  const crosses = (
    <span
      role="img"
      aria-label={t('run.misses', { misses: misses.length, most: RUN.misses })}
      className="flex gap-1"
    >
      {Array.from({ length: RUN.misses }, (_, at) => (
        <span
          key={at}
          className={`grid size-6 place-items-center rounded-md ${at < misses.length ? 'bg-red text-night' : 'border border-field bg-sunken'}`}
        >
          {at < misses.length && <X className="size-5" />}
        </span>
      ))}
    </span>
  );
  return (
    <BoardLayout
      gameType={gameType}
      title={t('run.title')}
      played={{ ...played, start: puzzle.start }}
      leadUp={puzzle.leadUp?.move}
      hasOwnSteps
      hasMainAction
      viewer={mySeat}
      legalMoves={isMyTurn ? game.legalMoves(puzzle.start) : []}
      marks={
        miss && [
          { move: miss.move, isGood: false },
          { move: miss.solution, isGood: true },
        ]
      }
      onMove={play}
      nameOf={nameOf}
      isMyTurn={isMyTurn}
      players={[
        card(otherSeat(mySeat), crosses),
        card(
          mySeat,
          <Clock ms={isStopped ? seconds * SECOND : run.timeLeft} since={since} isRunning={!isStopped} />,
        ),
      ]}
    >
      <TurnPanel
        gameType={gameType}
        {...words()}
        isBusy={isStopped && !isOver}
        played={{ ...played, moves: [], movers: [] }}
        extra={
          miss && (
            <div className="grid gap-2 text-sm">
              <p>{withTheme(t, miss.theme, t('run.missed'))}</p>
              <div className="flex gap-2">
                {misses.map((each) => (
                  <button
                    key={each}
                    type="button"
                    aria-pressed={each === studied}
                    className="btn btn-small grow aria-pressed:border-brand aria-pressed:text-brand"
                    onClick={() => setChosenMiss(each)}
                  >
                    {t('run.number', { number: each + 1 })}
                  </button>
                ))}
              </div>
            </div>
          )
        }
        terms={t('run.unrated')}
      >
        <SteadyButton
          meaning={isOver ? 'again' : 'end'}
          aria-disabled={isStopped && !isOver}
          className={`btn btn-small ${isOver ? 'btn-primary' : ''}`}
          onClick={isOver ? onAgain : end}
        >
          {t(isOver ? 'run.again' : 'run.end')}
          {isStarting && <Spinner />}
        </SteadyButton>
      </TurnPanel>
    </BoardLayout>
  );
}

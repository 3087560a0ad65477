import { Lightbulb } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import type { ReactNode } from 'react';
import { colorOf, otherSeat } from '../../../games/game';
import { playThrough, sameJson } from '../../../games/moves';
import type { SeriesKind, Seat } from '../../../games/game';
import type { PuzzleState } from '../../../protocol/http';
import { rulesOf } from '../../boards';
import { announce } from '../../lib/announce';
import { useTranslation } from '../../lib/i18n';
import { playSound } from '../../lib/sound';
import { useOfflineFiles } from '../../offline/use-offline-files';
import { LineButton } from '../../table/LineButton';
import { BoardLayout } from '../../table/BoardLayout';
import { PlayerCard } from '../../table/PlayerCard';
import { StepButtons } from '../../table/StepButtons';
import { TurnPanel } from '../../table/TurnPanel';
import { useLine } from '../../table/use-line';
import { notCountedText } from '../../today/not-counted';
import { ForwardArrow } from '../../ui/Arrows';
import { confirmAction } from '../../ui/dialogs';
import { Spinner } from '../../ui/Loading';
import { SteadyButton } from '../../ui/SteadyButton';
import { RatingNote } from './RatingNote';
import { SharePuzzle } from './SharePuzzle';
import { OfflineNote, Tally } from './Tally';
import { offlineLine } from './offline-line';
import { goalText, taskText, withTheme } from './task-words';
import { useAttempt } from './use-attempt';
import type { PuzzleSource } from './use-puzzle';

/** A wrong move in a puzzle for material is followed for this many half-moves. */
const LONGEST_REFUTATION = 4;

interface Props {
  kind: SeriesKind;
  puzzle: PuzzleState;
  source: PuzzleSource;
  onSelect: (kind: SeriesKind) => void;
}

export function Puzzle({ kind, puzzle, source: { isKept, isUnsent, take }, onSelect }: Props): ReactNode {
  const { t } = useTranslation('puzzles');
  const { gameType, status, mistakes } = puzzle;
  const game = rulesOf(gameType);
  const { legalMoves, wrongMoves, isSettled, isBusy, play, ask, ...attempt } = useAttempt(puzzle, take);
  const [studiedPly, setStudiedPly] = useState<number>();
  const line = useLine(gameType, isKept ? offlineLine(t, gameType) : undefined);
  useOfflineFiles(gameType);
  const played =
    studiedPly === undefined
      ? attempt.played
      : playThrough(game, puzzle.start, puzzle.moves.slice(0, studiedPly));
  const movesLeft = puzzle.winIn - Math.floor(played.moves.length / 2);
  const hasNext = kind !== 'daily' || puzzle.daily?.nextIn === 0;
  const mySeat = game.turn(puzzle.start);
  const isOver = status !== 'open' && isSettled;
  const isMyTurn = status === 'open' && game.turn(played.position) === mySeat;
  const nameOf = (seat: Seat): string => t(seat === mySeat ? 'games:you' : 'games:computer');
  const goal = goalText(t, gameType, puzzle, Math.max(1, movesLeft));

  function endWords(): { title: string; text: string } {
    if (status === 'shown')
      return { title: t('shown.title'), text: withTheme(t, puzzle.theme, t('shown.text')) };
    if (isUnsent) return { title: t('solved'), text: notCountedText(t, 'unsent') };
    const text = mistakes === 0 ? t('firstTry') : t('mistakes', { count: mistakes });
    return { title: t('solved'), text: withTheme(t, puzzle.theme, text) };
  }

  function words(): { title: string; text: ReactNode } {
    if (isOver || status === 'shown') return endWords();
    if (status === 'solved') return { title: goal, text: t('found') };
    if (line.isOn) return { title: goal, text: t('refutation') };
    if (wrongMoves.length > 0) return { title: goal, text: attempt.whyWrong };
    return { title: goal, text: puzzle.moves.length > 0 ? t('goOn') : taskText(t, gameType, puzzle) };
  }

  const [wasFoundOver] = useState(isOver);
  const onOpened = useEffectEvent(() => {
    if (!isOver) announce(t('opened', { goal, color: t(`${gameType}Board:cells.${colorOf(game, mySeat)}`) }));
  });
  useEffect(() => onOpened(), []);
  const onOver = useEffectEvent(() => {
    if (status === 'solved') playSound('win');
    announce(Object.values(endWords()).join(' '));
  });
  useEffect(() => {
    if (isOver && !wasFoundOver) onOver();
  }, [isOver, wasFoundOver]);

  async function goOn(): Promise<void> {
    // The page may have been scrolled past the board, where whatever follows is shown.
    window.scrollTo(0, 0);
    line.stop();
    if (isOver) return hasNext ? ask('next') : onSelect('rated');
    if (status !== 'open') return;
    const question = { title: t('giveUp.title'), text: t('giveUp.text'), confirm: t('showSolution') };
    if (kind !== 'daily' || (await confirmAction({ tone: 'info', ...question }))) ask('solution');
  }

  const card = (seat: Seat): ReactNode => (
    <PlayerCard
      gameType={gameType}
      position={played.position}
      color={colorOf(game, seat)}
      name={nameOf(seat)}
      note={puzzle.rating && <RatingNote rating={puzzle.rating} isMine={seat === mySeat} />}
      isToMove={!isOver && game.turn(played.position) === seat}
    />
  );
  return (
    <BoardLayout
      gameType={gameType}
      title={t(`titles.${kind === 'daily' ? 'daily' : 'practice'}`)}
      played={line.after({ ...played, start: puzzle.start })}
      leadUp={puzzle.leadUp?.move}
      hasOwnSteps
      hasMainAction
      viewer={mySeat}
      legalMoves={line.isOn ? [] : legalMoves}
      marks={legalMoves
        .filter((move) => !line.isOn && wrongMoves.some((each) => sameJson(each, move)))
        .map((move) => ({ move, isGood: false }))}
      onMove={line.isOn ? undefined : (move) => (line.stop(), play(move))}
      nameOf={nameOf}
      nextUp={isMyTurn && !line.isOn ? `${t('goOn')} ${goal}` : null}
      isMyTurn={isMyTurn}
      players={[card(otherSeat(mySeat)), card(mySeat)]}
    >
      <TurnPanel
        gameType={gameType}
        {...words()}
        played={played}
        extra={
          <>
            {isOver && (
              <StepButtons ply={played.moves.length} last={puzzle.moves.length} onStep={setStudiedPly} />
            )}
            {isKept ? (
              <OfflineNote kind={kind} puzzle={puzzle} />
            ) : (
              <Tally kind={kind} puzzle={puzzle} onSelect={onSelect} />
            )}
            {isOver && status === 'solved' && !isKept && <SharePuzzle kind={kind} puzzle={puzzle} />}
          </>
        }
        terms={t('noPoints')}
      >
        {status === 'open' && wrongMoves.length > 0 && (
          <LineButton
            line={line}
            onShow={() =>
              line.show(played.position, wrongMoves.at(-1), puzzle.goal ? LONGEST_REFUTATION : 2 * movesLeft)
            }
          />
        )}
        {/* One button throughout, so that it keeps the focus. */}
        <SteadyButton
          meaning={isOver ? 'next' : 'solution'}
          aria-disabled={status !== 'open' && !isOver}
          className={`btn btn-small ${isOver ? 'btn-primary' : ''}`}
          onClick={() => void goOn()}
        >
          {!isOver && <Lightbulb />}
          {t(!isOver ? 'showSolution' : hasNext ? 'next' : 'practise')}
          {isOver && (isBusy ? <Spinner /> : <ForwardArrow />)}
        </SteadyButton>
      </TurnPanel>
    </BoardLayout>
  );
}

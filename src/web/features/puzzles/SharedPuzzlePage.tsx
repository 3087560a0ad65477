import { Puzzle } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { colorOf, otherSeat } from '../../../games/game';
import type { Seat } from '../../../games/game';
import { findLegalMove, playThrough } from '../../../games/moves';
import { findPuzzleCode } from '../../../protocol/codes';
import type { CallReply } from '../../../protocol/http';
import { rulesOf } from '../../boards';
import { announce } from '../../lib/announce';
import { call, isApiError } from '../../lib/api';
import { describeFailure } from '../../lib/failure';
import { useTranslation } from '../../lib/i18n';
import { withState } from '../../lib/navigation';
import { Navigate, useIsStillHere } from '../../lib/page-visit';
import { useCall } from '../../lib/query';
import { Link, useParams } from '../../lib/router';
import { useUser } from '../../lib/session';
import { playSound } from '../../lib/sound';
import { BoardLayout } from '../../table/BoardLayout';
import { PlayerCard } from '../../table/PlayerCard';
import { TurnPanel } from '../../table/TurnPanel';
import { WithKit } from '../../table/WithKit';
import { Loading } from '../../ui/Loading';
import { Message } from '../../ui/Message';
import { toast } from '../../ui/toasts';
import { keepSolution } from './solved-by-link';
import { goalText, taskText, withTheme } from './task-words';

type Shared = CallReply<'POST /shared-puzzles/:id'>;

/** The server keeps nothing of a visitor's attempt, so each try is sent with the right moves before it. */
function Attempt({ fresh }: { fresh: Shared }): ReactNode {
  const { t } = useTranslation('puzzles');
  const isStillHere = useIsStillHere();
  const [puzzle, setPuzzle] = useState(fresh);
  const [tried, setTried] = useState<unknown[]>([]);
  const { id, gameType, start, moves, status, mistakes } = puzzle;
  const game = rulesOf(gameType);
  const played = playThrough(game, start, [...moves, ...tried]);
  const mySeat = game.turn(start);
  const isMyTurn = status === 'open' && tried.length === 0;
  const nameOf = (seat: Seat): string => t(seat === mySeat ? 'games:you' : 'games:computer');

  async function play(wanted: unknown): Promise<void> {
    const move = findLegalMove(game, played.position, wanted);
    if (!isMyTurn || move === undefined) return;
    setTried([move]);
    const tries = [...moves.filter((_, ply) => ply % 2 === 0), move];
    try {
      const after = await call('POST /shared-puzzles/:id', { params: { id }, body: { tries } });
      if (after.status === 'solved' && after.isToday) keepSolution({ id, tries });
      if (!isStillHere()) return;
      setPuzzle(after);
      if (after.status === 'solved') playSound('win');
      if (after.status === 'solved' || after.mistakes > 0)
        announce(t(after.mistakes > 0 ? 'wrong.title' : 'solved'));
    } catch (error) {
      toast(describeFailure(t, error, t('failed')).join(' '), 'bad');
    }
    setTried([]);
  }

  function words(): ReactNode {
    if (status === 'solved')
      return withTheme(t, puzzle.theme, t(puzzle.isToday ? 'shared.doneToday' : 'shared.done'));
    if (mistakes > 0) return t('shared.wrong');
    return moves.length > 0 ? t('goOn') : taskText(t, gameType, puzzle);
  }

  const card = (seat: Seat): ReactNode => (
    <PlayerCard
      gameType={gameType}
      position={played.position}
      color={colorOf(game, seat)}
      name={nameOf(seat)}
      isToMove={status === 'open' && game.turn(played.position) === seat}
    />
  );
  return (
    <BoardLayout
      gameType={gameType}
      title={t('shared.title')}
      played={{ ...played, start }}
      leadUp={puzzle.leadUp?.move}
      hasOwnSteps
      hasMainAction
      viewer={mySeat}
      legalMoves={isMyTurn ? game.legalMoves(played.position) : []}
      onMove={(move) => void play(move)}
      nameOf={nameOf}
      isMyTurn={isMyTurn}
      players={[card(otherSeat(mySeat)), card(mySeat)]}
    >
      <TurnPanel
        gameType={gameType}
        title={
          status === 'solved' ? t('solved') : goalText(t, gameType, puzzle, puzzle.winIn - moves.length / 2)
        }
        text={words()}
        played={played}
      >
        <Link
          to="/puzzles"
          {...withState({ puzzleGame: gameType })}
          className={`btn btn-small ${status === 'solved' ? 'btn-primary' : ''}`}
        >
          {t(status === 'solved' && puzzle.isToday ? 'shared.count' : 'practise')}
        </Link>
      </TurnPanel>
    </BoardLayout>
  );
}

export default function SharedPuzzlePage(): ReactNode {
  const { t } = useTranslation('puzzles');
  const id = findPuzzleCode(useParams().code ?? '');
  const { data, error, refetch } = useCall('POST /shared-puzzles/:id', { params: { id }, body: {} });
  const user = useUser();
  // A player has their own attempt at today's puzzle, with its streak.
  if (data?.isToday && user)
    return <Navigate to="/puzzles" replace {...withState({ puzzle: 'daily', puzzleGame: data.gameType })} />;
  if (data)
    return (
      <WithKit gameType={data.gameType}>
        <Attempt key={id} fresh={data} />
      </WithKit>
    );
  if (!error) return <Loading />;
  const isGone = isApiError(error, 'NOT_FOUND');
  return (
    <Message
      isPage
      Icon={Puzzle}
      title={t('failed')}
      text={isGone ? t('shared.gone') : describeFailure(t, error, '').join(' ')}
    >
      {isGone ? (
        <Link to="/puzzles" className="btn btn-primary">
          {t('practise')}
        </Link>
      ) : (
        <button type="button" className="btn btn-primary" onClick={() => void refetch()}>
          {t('common:retry')}
        </button>
      )}
    </Message>
  );
}

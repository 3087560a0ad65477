import { useState } from 'react';
import { findLegalMove, playThrough, sameJson } from '../../../games/moves';
import type { Played } from '../../../games/moves';
import { isSolved } from '../../../games/game';
import type { PuzzleState } from '../../../protocol/http';
import { rulesOf } from '../../boards';
import { announce } from '../../lib/announce';
import { describeFailure } from '../../lib/failure';
import { useTranslation } from '../../lib/i18n';
import { playSound } from '../../lib/sound';
import { useDelay } from '../../lib/timers';
import { toast } from '../../ui/toasts';
import type { Step } from './kept-puzzle';

/** The board pauses this long between the moves of a solution, and before it takes back a wrong move. */
const MOVE_PAUSE = 650;

interface Attempt {
  played: Played;
  legalMoves: unknown[];
  /** These moves were found wrong in this position. */
  wrongMoves: unknown[];
  whyWrong: string;
  /** This is true once the board has caught up with the server. */
  isSettled: boolean;
  isBusy: boolean;
  play: (move: unknown) => void;
  ask: (what: 'solution' | 'next') => void;
}

/** Each move is shown at once, then kept or taken back. */
export function useAttempt(puzzle: PuzzleState, take: (step: Step) => Promise<PuzzleState>): Attempt {
  const { t } = useTranslation('puzzles');
  const { id, moves, status } = puzzle;
  const game = rulesOf(puzzle.gameType);
  const [shownPly, setShownPly] = useState(moves.length);
  const [tried, setTried] = useState<{ move: unknown; isWrong: boolean } | null>(null);
  const [wrong, setWrong] = useState<{ ply: number; move: unknown }[]>([]);
  const [isBusy, setBusy] = useState(false);

  const ply = Math.min(shownPly, moves.length);
  const played = playThrough(game, puzzle.start, [...moves.slice(0, ply), ...(tried ? [tried.move] : [])]);
  const isSettled = !tried && ply === moves.length;
  const isOpen = isSettled && status === 'open' && !isBusy;

  // In a solved game every other move lets the win go, until the last. Otherwise a slower win may be left.
  const whyEarlier = isSolved(game) || puzzle.goal ? 'wrong.text' : 'wrong.tooSlow';
  const isLastMove = !puzzle.goal && ply === 2 * (puzzle.winIn - 1);
  const whyWrong = `${t('wrong.title')}. ${t(isLastMove ? 'wrong.notAtOnce' : whyEarlier)}`;

  useDelay(!tried && ply < moves.length ? MOVE_PAUSE : null, () => setShownPly(ply + 1), ply);
  useDelay(tried?.isWrong ? MOVE_PAUSE : null, () => {
    setWrong([...wrong, { ply, move: tried?.move }]);
    setTried(null);
    playSound('bad');
    announce(whyWrong);
  });

  async function send(step: Step): Promise<PuzzleState | null> {
    setBusy(true);
    try {
      return await take(step);
    } catch (error) {
      toast(describeFailure(t, error, t('common:crash')).join(' '), 'bad');
      return null;
    } finally {
      setBusy(false);
    }
  }

  async function play(wanted: unknown): Promise<void> {
    const move = isOpen ? findLegalMove(game, played.position, wanted) : undefined;
    if (move === undefined) return;
    setTried({ move, isWrong: false });
    const state = await send({ to: 'move', ply, move });
    if (state?.id === id && state.moves.length === ply) {
      setTried({ move, isWrong: true });
      return;
    }
    setTried(null);
    if (state?.id === id && sameJson(state.moves[ply], move)) setShownPly(ply + 1);
    else if (state) toast(t(state.daily && state.id !== id ? 'newDay' : 'movedOn'), 'info');
  }

  return {
    played,
    legalMoves: isOpen ? game.legalMoves(played.position) : [],
    wrongMoves: isSettled ? wrong.filter((each) => each.ply === ply).map(({ move }) => move) : [],
    whyWrong,
    isSettled,
    isBusy,
    play: (move) => void play(move),
    ask(what) {
      if (isBusy || tried) return;
      void send({ to: what });
    },
  };
}

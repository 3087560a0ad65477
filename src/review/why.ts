// This file says what was wrong with a move, in the terms that a teacher would use.
import { bestOf } from '../games/bot';
import type { Coordinates, Game } from '../games/game';
import type { Grid } from '../games/grid';
import { sameJson } from '../games/moves';
import { winningMoves } from '../games/tactics';
import type { JudgedMove, Why } from '../protocol/http';
import { optionOf, visibleDistanceOf } from './grades';
import { whyByEstimate } from './why-by-estimate';

/** Returns the cell in which a move puts its piece. */
function cellOf(game: Game, position: unknown, move: unknown): Coordinates {
  const [before, after] = [position, game.play(position, move)] as [Grid, Grid];
  const row = after.findIndex((cells, at) => !sameJson(cells, before[at]));
  return [row, after[row]!.findIndex((cell, col) => cell !== before[row]![col])];
}

/**
 * With the defender to move, finds two or more winning cells that cannot all be blocked. They may be
 * separate, or one above the other.
 */
function doubleThreatIn(game: Game, position: unknown): Coordinates[] | undefined {
  const answers = game.legalMoves(position).map((defence) => {
    const next = game.play(position, defence);
    return winningMoves(game, next).map((win) => ({ defence, win, cell: cellOf(game, next, win) }));
  });
  if (answers.some((wins) => wins.length === 0)) return undefined;
  const unblocked = answers.flat().filter(({ defence, win }) => !sameJson(defence, win));
  const above = answers
    .flat()
    .filter(
      ({ defence, win }) => sameJson(defence, win) && unblocked.some((other) => sameJson(other.win, win)),
    );
  const cells = [...new Map([...unblocked, ...above].map(({ cell }) => [cell.join(), cell])).values()];
  return cells.length > 1 ? cells : undefined;
}

function threatAllowed(game: Game, position: unknown, move: unknown, moves: number): Why | undefined {
  const after = game.play(position, move);
  if (moves === 1) {
    const wins = winningMoves(game, after);
    const ignored = wins.find((win) => !sameJson(win, move));
    const reply = ignored ?? move;
    return {
      kind: ignored === undefined ? 'underThreat' : 'missedBlock',
      in: 1,
      reply,
      cells: [cellOf(game, after, reply)],
    };
  }
  for (const reply of moves === 2 ? game.legalMoves(after) : []) {
    const cells = doubleThreatIn(game, game.play(after, reply));
    if (cells) return { kind: 'doubleThreat', in: 2, reply, cells };
  }
  return undefined;
}

/**
 * Explains a move that was an inaccuracy or worse. If it both missed a win and allowed a loss, the nearer of
 * the two is named.
 */
export function whyOf(game: Game, position: unknown, judged: Omit<JudgedMove, 'ply'>): Why {
  if (judged.estimate) return whyByEstimate(game, position, judged);
  const [played, best] = [optionOf(judged), bestOf(judged.options!)[0]!];
  const missed = best.result === 'win' ? visibleDistanceOf(best) : Infinity;
  const allowed = played.result === 'loss' ? visibleDistanceOf(played) : Infinity;
  if (game.lossExplainedBy === 'balance' && played.result !== best.result && Math.min(missed, allowed) > 1)
    return { kind: 'balance', in: played.in! };
  if (Math.min(missed, allowed) === Infinity) return { kind: 'tooFar' };
  if (missed <= allowed) return { kind: 'missedWin', in: missed };
  const threat =
    game.lossExplainedBy === 'threats' ? threatAllowed(game, position, judged.move, allowed) : undefined;
  return threat ?? { kind: 'forcedLoss', in: allowed };
}

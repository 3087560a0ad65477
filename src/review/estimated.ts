import type { Estimate, Evaluation } from '../games/bot';
import { givenAway } from '../games/chess/faults';
import type { Choice } from '../games/chess/faults';
import { readFen } from '../games/chess/fen';
import { WON, evaluationAfter, verdictFrom } from '../games/evaluation';
import type { Game } from '../games/game';
import { sameJson } from '../games/moves';
import type { JudgedMove } from '../protocol/http';
import { isFault } from './grades';

type Judged = Omit<JudgedMove, 'ply'>;

/** This many half-moves of a line are kept. */
const LONGEST_LINE = 16;
/** A sacrifice is sound unless the evaluation falls by this much, in hundredths of a pawn. */
const UNSOUND = 150;
/** Material no longer matters to a player who is mated within this many moves whatever they do. */
const DOOMED_WITHIN = 3;

/** Sets a move of chess beside the best one. A review stored by an earlier release has only the first move of each line. */
export function choiceOf(
  game: Game,
  position: unknown,
  { move, best, estimate }: Judged,
): Choice | undefined {
  const fen = game.fen?.(position);
  if (!fen || !estimate) return undefined;
  const { reply, line = reply === undefined ? [] : [reply], bestLine = best } = estimate;
  return { board: readFen(fen), move, line, bestLine } as Choice;
}

/** Tells whether the engine agrees that any material which a move gives up brings nothing back. */
function isUnsound(before: Evaluation, after: Evaluation): boolean {
  const [mate, mateAfter] = [before.winIn ?? 0, after.winIn ?? 0];
  if (after.winIn !== undefined && mateAfter >= 0) return mate > 0 && mateAfter > mate;
  if (mate < 0) return -mate > DOOMED_WITHIN && mateAfter < 0;
  return before.lead - after.lead >= UNSOUND;
}

/** Judges a move by what it did to its player's chances, and to their material. Only a fault keeps its lines. */
export function estimateMove(
  game: Game,
  position: unknown,
  move: unknown,
  { line: bestLine, ...before }: Estimate,
  next?: Estimate,
): Judged {
  const after = evaluationAfter(game, position, move, next);
  const estimate = { before, after, reply: next?.line[0] };
  const best = after === WON ? move : bestLine[0];
  const plain: Judged = {
    move,
    before: verdictFrom(before),
    after: verdictFrom(after),
    best: [best],
    estimate,
  };
  if (sameJson(move, best)) return plain;

  const lines = { line: next?.line.slice(0, LONGEST_LINE), bestLine: bestLine.slice(0, LONGEST_LINE) };
  const choice =
    next &&
    isUnsound(before, after) &&
    choiceOf(game, position, { ...plain, estimate: { ...estimate, ...lines } });
  const givesAway = (choice && givenAway(choice, (after.winIn ?? 0) < 0)) || undefined;
  const full = { ...plain, estimate: { ...estimate, ...lines, givesAway } };
  return isFault(full) ? full : plain;
}

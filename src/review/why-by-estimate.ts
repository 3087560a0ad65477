// This file says what was wrong with a move of chess. It names a tactic only if the engine's own line shows it.
import { endsInMate, tacticAllowed, tacticMissed } from '../games/chess/faults';
import type { Choice, Finding } from '../games/chess/faults';
import type { Game } from '../games/game';
import type { JudgedMove, Why } from '../protocol/http';
import { choiceOf } from './estimated';

type Estimated = NonNullable<JudgedMove['estimate']>;

/** With no tactic and no mate to show, the far end of a line is a guess, so it is cut to this many half-moves. */
const PLAIN_LINE = 6;
/** A mate in this many moves or fewer matters more than any material that falls on the way. */
const QUICK_MATE = 3;
/** A pawn does not explain a fall in the evaluation of more than this. */
const MOST_FOR_A_PAWN = 250;

function plainWhy({ before, after, reply, givesAway }: Estimated): Why {
  if (after.winIn && after.winIn < 0) return { kind: 'forcedLoss', in: -after.winIn };
  if (before.winIn && before.winIn > 0 && !givesAway) return { kind: 'missedWin', in: before.winIn };
  return { kind: 'lostGround', reply };
}

function findingFor(why: Why, choice: Choice, { before, after }: Estimated): Finding | undefined {
  if (why.kind === 'missedWin') {
    const missed = tacticMissed(choice);
    return missed?.theme === 'backRank' ? missed : undefined;
  }
  const explains = (finding: Finding | undefined): finding is Finding =>
    finding !== undefined && (finding.won !== 'p' || before.lead - after.lead <= MOST_FOR_A_PAWN);
  const allowed = tacticAllowed(choice);
  if (why.kind === 'forcedLoss')
    return explains(allowed) && (allowed.theme === 'backRank' || why.in! > QUICK_MATE) ? allowed : undefined;
  return [allowed, tacticMissed(choice)].filter(explains).sort((a, b) => b.gain - a.gain)[0];
}

function lineFor(why: Why, { board, move, line, bestLine }: Choice, finding?: Finding): unknown[] {
  const isMissed = finding?.isMissed ?? why.kind === 'missedWin';
  const whole = isMissed ? [...bestLine] : [move, ...line];
  if (finding) return whole.slice(0, finding.length + Number(!isMissed));
  return endsInMate(board, whole) ? whole : whole.slice(0, PLAIN_LINE);
}

export function whyByEstimate(game: Game, position: unknown, judged: Omit<JudgedMove, 'ply'>): Why {
  const estimate = judged.estimate!;
  const why = plainWhy(estimate);
  const choice = choiceOf(game, position, judged);
  if (!choice) return why;
  const finding = findingFor(why, choice, estimate);
  // A review stored by an earlier release has no lines, so the page asks for one.
  const line = estimate.bestLine && lineFor(why, choice, finding);
  if (!finding) return { ...why, line };
  const { theme, isMissed, notation, targets, won } = finding;
  return { ...why, tactic: { theme, isMissed, notation, targets, won }, line };
}

import { activity, space, threats } from './activity';
import { BLACK, WHITE, count } from './bits';
import { halfmoveClock, side as toMove } from './board';
import { FULL_SCALE, driveKingBonus, canDriveKing, scaleFor } from './endings';
import { kingAttack } from './king-attack';
import { refinement } from './network';
import { passers, structure } from './pawns';
import { BISHOP, KNIGHT, QUEEN, ROOK, both } from './pieces';
import { endgameOf, middlegameOf, term } from './terms';
import { TEMPO } from './weights';

const OPENING = 24;
const WHOLE = OPENING * FULL_SCALE;

/**
 * These are the shares, out of `WHOLE`, that the latest evaluation gave to its middlegame and endgame scores.
 */
export let middlegameShare = 0;
export let endgameShare = 0;

function dynamicTerms(side: i32): i32 {
  return threats(side) + space(side) + kingAttack(side) + passers(side);
}

/** The score is in hundredths of a pawn, for the side to move. Unless it is refined, the network is left out. */
export function evaluate(isRefined: bool): i32 {
  let terms = structure() + activity(WHITE) - activity(BLACK);
  terms +=
    dynamicTerms(WHITE) - dynamicTerms(BLACK) + term(toMove, TEMPO, 0, 1) * (toMove === WHITE ? 1 : -1);

  const phase = min(
    OPENING,
    count(both(KNIGHT) | both(BISHOP)) + 2 * count(both(ROOK)) + 4 * count(both(QUEEN)),
  );
  const leader = endgameOf(terms) > 0 ? WHITE : BLACK;
  const scale = scaleFor(leader);
  middlegameShare = phase * (scale <= 2 ? scale : FULL_SCALE);
  endgameShare = (OPENING - phase) * scale;
  let score = (middlegameOf(terms) * middlegameShare + endgameOf(terms) * endgameShare) / WHOLE;
  if (scale > 0 && canDriveKing(leader))
    score += leader === WHITE ? driveKingBonus(WHITE) : -driveKingBonus(BLACK);
  else if (isRefined && scale > 2) score += toMove === WHITE ? refinement() : -refinement();
  // A lead that makes no progress fades toward the fifty-move draw.
  return ((toMove === WHITE ? score : -score) * (256 - min(halfmoveClock, 100))) / 256;
}

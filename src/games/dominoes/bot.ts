import type { Bot, SearchBudget } from '../bot';
import type { Opponent, Random } from '../game';
import { pick } from '../random';
import { sampleHands, slotsIn } from './hidden-hands';
import { appealOf, playOut } from './play-out';
import { teamOf, tilesOf } from './position';
import type { DominoMove, DominoView, HandResult, Placement } from './position';
import { dominoes, isPlacement } from './rules';
import { setOf } from './tile-sets';
import { endsOf, indexOf, joined, weightOf } from './tiles';
import type { Tile } from './tiles';

/** A bot looks at the time after each batch of this many deals. */
const BATCH = 8;
/** Winning a hand is worth this many points beyond its score, since the winner leads the next. */
const LEAD = 8;
/** Winning the match is worth this many points beyond those that were needed. */
const MATCH = 30;

const endsAfter = ({ line }: DominoView, { tile, end }: Placement): Tile => endsOf(joined(line, tile, end))!;

function bestBy(moves: readonly Placement[], worths: readonly number[], random: Random): Placement {
  const most = Math.max(...worths);
  return pick(
    moves.filter((_, at) => worths[at] === most),
    random,
  );
}

/** Says what a hand's result is worth to the player. Points beyond the goal are worth nothing. */
function worthOf({ players, player, goal }: DominoView, { winner, points }: HandResult): number {
  if (winner === null) return 0;
  const needed = goal - players[winner]!.score;
  const gain = LEAD + (points >= needed ? needed + MATCH : points);
  const seats = players.length;
  if (teamOf(seats, winner) === teamOf(seats, player)) return gain;
  // With three, one rival's gain is also the other's loss.
  return seats === 3 ? -gain / 2 : -gain;
}

/** Totals what each move leads to, over deals of the hidden tiles that agree with the play so far. */
function sampledWorths(
  view: DominoView,
  moves: readonly Placement[],
  { random, outOfTime }: SearchBudget,
  deals: number,
): number[] {
  const { player, players } = view;
  const slots = slotsIn(view);
  const hand = setOf(tilesOf(view, player));
  const tries = moves.map((move) => ({
    left: hand ^ setOf([move.tile]),
    ends: endsAfter(view, move),
    total: 0,
  }));
  for (let deal = 1; deal <= deals; deal++) {
    const hands = sampleHands(slots, players.length, random);
    for (const each of tries) {
      hands[player] = each.left;
      each.total += worthOf(view, playOut([...hands], each.ends, player, random));
    }
    if (deal % BATCH === 0 && outOfTime()) break;
  }
  return tries.map(({ total }) => total);
}

type Judge = (view: DominoView, moves: readonly Placement[], budget: SearchBudget) => number[];

const JUDGES: Partial<Record<Opponent, Judge>> = {
  // The chick plays whatever fits, and tends to hold on to its big tiles.
  chick: (_, moves, { random }) => moves.map(({ tile }) => 20 * random() - weightOf(tile)),
  // The fennec follows the rule of thumb, and takes no notice of what the others have played or passed on.
  fennec(view, moves, { random }) {
    const hand = setOf(tilesOf(view, view.player));
    return moves.map((move) => appealOf(hand, indexOf(move.tile), ...endsAfter(view, move)) + 10 * random());
  },
  camel: (view, moves, budget) => sampledWorths(view, moves, budget, 8),
  owl: (view, moves, budget) => sampledWorths(view, moves, budget, 300),
};

export default function dominoesBot(): Bot<DominoView, DominoMove> {
  return {
    choose(view, thinking) {
      const legal = dominoes.legalMoves(view);
      // While both ends show the same number, it makes no difference which is played on.
      const hasOneEnd = view.ends?.[0] === view.ends?.[1];
      const moves = legal.filter(isPlacement).filter(({ end }) => end === 0 || !hasOneEnd);
      if (moves.length < 2) return legal[0];
      return bestBy(moves, JUDGES[thinking.opponent]!(view, moves, thinking), thinking.random);
    },
  };
}

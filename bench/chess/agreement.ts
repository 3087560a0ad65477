import type { Grade, JudgedMove } from '../../src/protocol/http';
import { chancesLost, gradeOf, isAtLeast } from '../../src/review/grades';
import { costAt } from './judged-games';
import type { JudgedGame } from './judged-games';

/** These are lichess's thresholds, on winning chances from -1 to 1. */
const [INACCURACY, MISTAKE, BLUNDER] = [0.1, 0.2, 0.3];

interface Pair {
  /** This is what the move cost in Stockfish's opinion. */
  cost: number;
  ours: JudgedMove;
}

const reaches = (least: Grade) => (pair: Pair) => isAtLeast(gradeOf(pair.ours), least);
const costs = (least: number) => (pair: Pair) => pair.cost >= least;
const costsByOurs = (least: number) => (pair: Pair) => chancesLost(pair.ours) >= least;
const isGift = ({ ours }: Pair): boolean => ours.estimate?.givesAway !== undefined;

type Test = (pair: Pair) => boolean;

/** Each measure is the share of the moves that pass the first test which also pass the second. */
const MEASURES: Record<string, [among: Test, counted: Test]> = {
  'its blunders that we flag': [costs(BLUNDER), reaches('inaccuracy')],
  '  by chances alone': [costs(BLUNDER), costsByOurs(INACCURACY)],
  'its blunders that we call a mistake or worse': [costs(BLUNDER), reaches('mistake')],
  '  by chances alone ': [costs(BLUNDER), costsByOurs(MISTAKE)],
  'our blunders that it calls a mistake or worse': [reaches('blunder'), costs(MISTAKE)],
  '  if every piece given away were a blunder': [
    (pair) => reaches('blunder')(pair) || isGift(pair),
    costs(MISTAKE),
  ],
  'our mistakes and blunders that it flags': [reaches('mistake'), costs(INACCURACY)],
  '  by chances alone  ': [costsByOurs(MISTAKE), costs(INACCURACY)],
};

export function agreementOf(
  games: JudgedGame[],
  reviews: JudgedMove[][],
): Record<string, Record<string, string>> {
  const pairsOf = (players?: JudgedGame['players']): Pair[] =>
    games.flatMap((game, index) =>
      players && game.players !== players
        ? []
        : reviews[index]!.map((ours) => ({ cost: costAt(game, ours.ply), ours })),
    );
  const columns = { all: pairsOf(), strong: pairsOf('strong'), weak: pairsOf('weak') };
  function rowOf([among, counted]: [Test, Test]): Record<string, string> {
    const cells = Object.entries(columns).map(([name, pairs]) => {
      const whole = pairs.filter(among);
      const part = whole.filter(counted).length;
      return [name, `${((100 * part) / whole.length).toFixed(1)}% (${part} of ${whole.length})`];
    });
    return Object.fromEntries(cells) as Record<string, string>;
  }
  return Object.fromEntries(Object.entries(MEASURES).map(([name, measure]) => [name, rowOf(measure)]));
}

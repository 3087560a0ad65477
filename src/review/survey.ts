// This file reviews a game that is too large to solve. It looks at every position briefly, and spends the rest of a
// fixed budget where a verdict depends on it.
import type { Adviser } from '../games/advice';
import type { Estimate } from '../games/bot';
import { chancesOf } from '../games/chances';
import type { Game } from '../games/game';
import type { JudgedMove } from '../protocol/http';
import { estimateMove } from './estimated';
import { isFault, worstFirst } from './grades';

/** A position is searched with one of these numbers of nodes. */
const NODES = { glance: 3000, look: 10_000, check: 24_000, close: 80_000 };
/** A review has this many nodes for each ply, but counts no game as shorter or longer than these. */
const BUDGET = { perPly: 26_000, fewestPlies: 30, mostPlies: 200 };
/** In a very long game a glance is shorter, so that all of them take about half the budget, but never less than this. */
const SHORTEST_GLANCE = 200;
/** Positions go to the worker in batches of about this many nodes, which take 40 ms. */
const BATCH = 32_000;
/** A batch's moves are judged on the main thread, which may take a millisecond each. */
const MOST_IN_BATCH = 4;
/** This many of the worst moves are checked straight after the glance, to give the reader something early. */
const FIRST_VERDICTS = 2;
/** A move is suspect if its player's chances seem to change by this much. */
const SUSPECT = 0.08;
/** A glance is enough where either side's chances are beyond this. */
const DECIDED = 0.93;
/** A grade is in doubt if the chances change by between `least` and `most`, and above all at a blunder's edge. */
const DOUBTFUL = { least: 0.12, edge: 0.3, most: 0.7 };

/** A rise counts too, and so does a fall after the engine's own choice. Both show that a search missed something. */
const swingOf = ({ estimate }: JudgedMove): number =>
  Math.abs(chancesOf(estimate!.before) - chancesOf(estimate!.after));

export interface SurveyNews {
  /** This share of the work is done, from 0 to 1. */
  share: number;
  /** These are the faults that have been checked so far, the worst first. */
  faults: JudgedMove[];
}

export interface Line {
  /** The start, then the position after each move. */
  positions: readonly unknown[];
  moves: readonly unknown[];
}

class Survey {
  readonly judged: JudgedMove[] = [];
  private readonly estimates: (Estimate | undefined)[] = [];
  /** This holds the nodes of each position's longest search. A finished position needs none. */
  private readonly searched: number[];
  private readonly budget: number;
  private spent = 0;

  constructor(
    private readonly game: Game,
    private readonly adviser: Pick<Adviser, 'survey'>,
    private readonly line: Line,
    private readonly onNews: (news: SurveyNews) => void,
  ) {
    const { positions, moves } = line;
    this.searched = positions.map((position, at) =>
      at === moves.length && game.outcome(position) ? Infinity : 0,
    );
    this.budget = BUDGET.perPly * Math.min(Math.max(moves.length, BUDGET.fewestPlies), BUDGET.mostPlies);
  }

  async run(): Promise<void> {
    const all = [...this.line.positions.keys()];
    const glance = Math.min(NODES.glance, Math.max(SHORTEST_GLANCE, this.budget / 2 / all.length));
    await this.search(all, Math.round(glance), Infinity);
    await this.check(NODES.check, () => this.suspects(), FIRST_VERDICTS);
    const open = all.filter((at) => Math.abs(chancesOf(this.estimates[at] ?? { lead: 0 })) < DECIDED);
    // The suspects are still to be checked, so this pass must leave them a share.
    await this.search(open, NODES.look, 0.7 * this.budget);
    await this.check(NODES.check, () => this.suspects());
    await this.check(NODES.close, () => this.doubts());
    // A game with few faults has time for a longer look at every position, and then at what that turns up.
    await this.search(open, NODES.check, 0.85 * this.budget);
    await this.check(NODES.close, () => this.doubts());
    await this.check(NODES.check, () => this.suspects());
  }

  private suspects(): JudgedMove[] {
    return worstFirst(this.judged.filter((move) => isFault(move) || swingOf(move) >= SUSPECT));
  }

  private doubts(): JudgedMove[] {
    const offEdge = (move: JudgedMove): number => Math.abs(swingOf(move) - DOUBTFUL.edge);
    return this.judged
      .filter((move) => swingOf(move) >= DOUBTFUL.least && swingOf(move) <= DOUBTFUL.most)
      .sort((a, b) => offEdge(a) - offEdge(b));
  }

  private isSearched({ ply }: JudgedMove, nodes: number): boolean {
    return Math.min(this.searched[ply]!, this.searched[ply + 1]!) >= nodes;
  }

  /** Searches both sides of each listed move. The list is made anew each time, since a search bears on two moves. */
  private async check(nodes: number, list: () => JudgedMove[], most = Infinity): Promise<void> {
    for (let done = 0; done < most && this.spent < this.budget; done++) {
      const move = list().find((each) => !this.isSearched(each, nodes));
      if (!move) return;
      await this.search([move.ply, move.ply + 1], nodes, Infinity);
    }
  }

  /** Searches the later positions first, because the engine's table then shows the earlier ones what lay ahead. */
  private async search(plies: readonly number[], nodes: number, untilSpent: number): Promise<void> {
    const left = plies.filter((at) => this.searched[at]! < nodes).reverse();
    while (left.length > 0 && this.spent < untilSpent) {
      const batch = left.splice(0, Math.min(MOST_IN_BATCH, Math.max(1, Math.floor(BATCH / nodes))));
      const estimates = await this.adviser.survey(
        batch.map((at) => this.line.positions[at]),
        nodes,
      );
      for (const [index, at] of batch.entries()) {
        this.estimates[at] = estimates[index];
        this.searched[at] = nodes;
      }
      this.spent += nodes * batch.length;
      for (const ply of new Set(batch.flatMap((at) => [at - 1, at]))) this.judge(ply);
      const faults = this.judged.filter((move) => this.isSearched(move, NODES.check) && isFault(move));
      this.onNews({ share: Math.min(1, this.spent / this.budget), faults: worstFirst(faults) });
    }
  }

  private judge(ply: number): void {
    const { positions, moves } = this.line;
    const before = this.estimates[ply];
    if (before && ply < moves.length)
      this.judged[ply] = {
        ply,
        ...estimateMove(this.game, positions[ply], moves[ply], before, this.estimates[ply + 1]),
      };
  }
}

/** Reviews a line of legal moves, in which only the last may end the game. `onNews` is called after each search. */
export async function reviewByEstimate(
  game: Game,
  adviser: Pick<Adviser, 'survey'>,
  line: Line,
  onNews: (news: SurveyNews) => void,
): Promise<JudgedMove[]> {
  const survey = new Survey(game, adviser, line, onNews);
  if (line.moves.length > 0) await survey.run();
  return survey.judged;
}

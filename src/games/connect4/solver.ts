/** These are the functions that `assembly/index.ts` exports. */
interface Assembly {
  test(key: number, target: number): number;
  learn(key: number, least: number, most: number): void;
  nodeCount(): number;
  limitNodes(limit: number): void;
  reportFrom(nodes: number): void;
  forget(): void;
}

/** The sign of a score is -1 for a loss, 0 for a draw and 1 for a win. */
export type Sign = -1 | 0 | 1;
export type OnProved = (key: number, least: number, most: number, nodes: number) => void;

export const BEST_SCORE = 21;
const OUT_OF_NODES = new Error('The search was cut short');

/**
 * The solver gives exact results for unfinished positions, which it takes as keys. A score is for the side to
 * move: 0 is a draw, a win is 22 minus the discs that the winner has played by then, and a loss is the
 * winner's score negated.
 */
export class Solver {
  private readonly assembly: Assembly;
  private onProved: OnProved | undefined;

  constructor(wasm: Uint8Array<ArrayBuffer>) {
    const host = {
      outOfNodes: (): never => {
        throw OUT_OF_NODES;
      },
      proved: (...result: Parameters<OnProved>) => this.onProved?.(...result),
    };
    const instance = new WebAssembly.Instance(new WebAssembly.Module(wasm), { host });
    this.assembly = instance.exports as unknown as Assembly;
  }

  /** This counts the positions visited so far. */
  get nodes(): number {
    return this.assembly.nodeCount();
  }

  scoresAtLeast(key: number, target: number): boolean {
    return this.assembly.test(key, target) >= target;
  }

  sign(key: number): Sign {
    const bound = this.assembly.test(key, 1);
    if (bound !== 0) return bound > 0 ? 1 : -1;
    return this.scoresAtLeast(key, 0) ? 0 : -1;
  }

  score(key: number): number {
    let [least, most] = [-BEST_SCORE, BEST_SCORE];
    while (least < most) {
      // A quick win or loss is cheap to rule out, so the range narrows from its far ends towards the draw.
      const target =
        most >= -least ? Math.max(least + 1, most - (most >> 2)) : Math.min(most, least + 1 + (-least >> 2));
      const bound = this.assembly.test(key, target);
      if (bound >= target) least = bound;
      else most = bound;
    }
    return least;
  }

  /**
   * Returns the result of `work`, or undefined if its searches would visit more than about `nodes` positions.
   */
  within<T>(nodes: number, work: () => T): T | undefined {
    this.assembly.limitNodes(this.nodes + Math.max(0, nodes));
    try {
      return work();
    } catch (error) {
      if (error === OUT_OF_NODES) return undefined;
      throw error;
    } finally {
      this.assembly.limitNodes(Number.MAX_SAFE_INTEGER);
    }
  }

  learn(key: number, least: number, most: number): void {
    this.assembly.learn(key, least, most);
  }

  /** Calls `onProved` for every result, at any depth, that takes at least `nodes` nodes to prove. */
  report(nodes: number, onProved: OnProved): void {
    this.onProved = onProved;
    this.assembly.reportFrom(nodes);
  }

  forget(): void {
    this.assembly.forget();
  }
}

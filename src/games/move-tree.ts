// A tree of moves, for any game. It is flat, so that no line is too long or too deeply nested to walk or store.

/** A tree holds no more moves than this, so that it stays quick to draw and to keep. */
export const MOST_TREE_MOVES = 4000;
/** This is the id of the starting position, which has no move. */
export const ROOT = 0;

export interface Notes {
  comment?: string;
  /** This comment introduces a side line, and is written before its first move. */
  preface?: string;
  /** These are PGN's numbered annotations, such as 1 for a good move. */
  nags?: readonly number[];
  /** These are the arrows and marked squares drawn on the position. */
  shapes?: readonly string[];
}

export interface TreeNode<Move = unknown> extends Notes {
  parent: number;
  move: Move;
  /** These are the ids of the replies. The first goes on with the line, and the others begin side lines. */
  next: readonly number[];
}

/** A node's id is always higher than its parent's. */
export type MoveTree<Move = unknown> = Readonly<Record<number, TreeNode<Move>>>;

export const emptyTree = <Move>(): Record<number, TreeNode<Move>> => ({
  [ROOT]: { parent: ROOT, move: null as Move, next: [] },
});

export const idsOf = (tree: MoveTree): number[] => Object.keys(tree).map(Number);

/** Lists the ids of the moves that lead to a node, ending with its own. */
export function pathTo(tree: MoveTree, id: number): number[] {
  const path: number[] = [];
  for (let at = id; at !== ROOT; at = tree[at]!.parent) path.push(at);
  return path.reverse();
}

export const movesTo = <Move>(tree: MoveTree<Move>, id: number): Move[] =>
  pathTo(tree, id).map((each) => tree[each]!.move);

/** Follows a node's line to its last move. */
export function endOf(tree: MoveTree, id: number): number {
  let end = id;
  while (tree[end]!.next.length > 0) end = tree[end]!.next[0]!;
  return end;
}

export const mainLineOf = <Move>(tree: MoveTree<Move>): Move[] => movesTo(tree, endOf(tree, ROOT));

export const replyTo = (tree: MoveTree, id: number, move: unknown): number | undefined =>
  tree[id]!.next.find((each) => JSON.stringify(tree[each]!.move) === JSON.stringify(move));

/** Returns the node that these moves lead to, if the tree has them all. */
export function nodeAfter(tree: MoveTree, moves: readonly unknown[]): number | undefined {
  return moves.reduce<number | undefined>(
    (id, move) => (id === undefined ? id : replyTo(tree, id, move)),
    ROOT,
  );
}

/** Adds a move under an unused id. It changes the tree in place, for whoever is building one. */
export function attach<Move>(
  tree: Record<number, TreeNode<Move>>,
  parent: number,
  move: Move,
  id: number,
): void {
  tree[parent] = { ...tree[parent]!, next: [...tree[parent]!.next, id] };
  tree[id] = { parent, move, next: [] };
}

/** Plays moves from a node, and adds those that the tree lacks. `end` is the node that they reach. */
export function withLine<Move>(
  tree: MoveTree<Move>,
  from: number,
  moves: readonly Move[],
): { tree: MoveTree<Move>; end: number } {
  const grown = { ...tree };
  const highest = Math.max(...idsOf(tree));
  let [end, added] = [from, 0];
  for (const move of moves) {
    const known = replyTo(grown, end, move);
    if (known === undefined) attach(grown, end, move, highest + ++added);
    end = known ?? highest + added;
  }
  return { tree: added > 0 ? grown : tree, end };
}

export const withNotes = <Move>(tree: MoveTree<Move>, id: number, notes: Notes): MoveTree<Move> => ({
  ...tree,
  [id]: { ...tree[id]!, ...notes },
});

const siblingsOf = (tree: MoveTree, id: number): readonly number[] => tree[tree[id]!.parent]!.next;

/** Lists the first move of each side line that leads to a node, the outermost first. */
export const forksTo = (tree: MoveTree, id: number): number[] =>
  pathTo(tree, id).filter((each) => siblingsOf(tree, each)[0] !== each);

/** Makes each of these moves the first reply in its position. */
export function withPromoted<Move>(tree: MoveTree<Move>, ids: readonly number[]): MoveTree<Move> {
  const promoted = { ...tree };
  for (const id of ids) {
    const { parent } = tree[id]!;
    promoted[parent] = { ...tree[parent]!, next: [id, ...tree[parent]!.next.filter((each) => each !== id)] };
  }
  return promoted;
}

/** Removes a move and all that follows it. */
export function withoutBranch<Move>(tree: MoveTree<Move>, id: number): MoveTree<Move> {
  const { parent } = tree[id]!;
  const kept = { ...tree };
  kept[parent] = { ...tree[parent]!, next: tree[parent]!.next.filter((each) => each !== id) };
  const doomed = [id];
  for (const each of doomed) {
    doomed.push(...tree[each]!.next);
    delete kept[each];
  }
  return kept;
}

/** A run is a stretch of one line that no side line interrupts. */
export interface Run {
  ids: number[];
  /** This is 0 in the main line, and one more in each side line than in the line that it leaves. */
  depth: number;
  beginsLine: boolean;
}

/** Lists the moves in the order in which a book prints them: each side line follows the move that it replaces. */
export function runsOf(tree: MoveTree): Run[] {
  const runs: Run[] = [];
  const waiting = tree[ROOT]!.next.slice(0, 1).map((first) => ({ first, depth: 0, beginsLine: true }));
  while (waiting.length > 0) {
    const { first, depth, beginsLine } = waiting.pop()!;
    const ids: number[] = [];
    for (let id: number | undefined = first; id !== undefined; id = tree[id]!.next[0]) {
      ids.push(id);
      const { next }: TreeNode = tree[id]!;
      const [main, ...others]: readonly number[] = siblingsOf(tree, id);
      if (main !== id || others.length === 0) continue;
      if (next.length > 0) waiting.push({ first: next[0]!, depth, beginsLine: false });
      for (const other of others.reverse())
        waiting.push({ first: other, depth: depth + 1, beginsLine: true });
      break;
    }
    runs.push({ ids, depth, beginsLine });
  }
  return runs;
}

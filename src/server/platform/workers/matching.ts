import blossom from 'edmonds-blossom-fixed';

/** Each edge is two vertices and a weight. The array is flat, so that it is cheap to pass to a thread. */
export type Edges = Int32Array;

/**
 * Finds the heaviest of the matchings that have the most pairs, and returns each vertex's partner, or -1 for none.
 */
export const heaviestMatching = (edges: Edges): number[] =>
  blossom(
    Array.from({ length: edges.length / 3 }, (_, at) => [...edges.subarray(3 * at, 3 * at + 3)]),
    true,
  );

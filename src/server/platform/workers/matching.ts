import blossom from 'edmonds-blossom-fixed';

/** Triples of two vertices and a weight, flat so that they cross to a thread cheaply. */
export type Edges = Int32Array;

/** Each vertex's mate, or -1, in the heaviest of the matchings that have the most pairs. */
export const heaviestMatching = (edges: Edges): number[] =>
  blossom(
    Array.from({ length: edges.length / 3 }, (_, at) => [...edges.subarray(3 * at, 3 * at + 3)]),
    true,
  );

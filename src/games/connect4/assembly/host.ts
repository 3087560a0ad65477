// The JavaScript host supplies these functions to the solver.

/**
 * The host must throw, which abandons the search. The tables stay correct, because only finished results are
 * written.
 */
export declare function outOfNodes(): void;

/** This reports a result that took long to prove, so that the book maker can keep it. */
export declare function proved(key: f64, least: i32, most: i32, nodes: f64): void;

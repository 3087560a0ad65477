// The JavaScript host supplies these functions to the engine.

/** The engine calls this about once in a thousand positions. */
export declare function mustStop(): bool;

/**
 * While an evaluation is being explained, this reports a weight's address, how often it counts, and toward
 * which sum.
 */
export declare function counted(weight: usize, times: i32, sum: i32): void;

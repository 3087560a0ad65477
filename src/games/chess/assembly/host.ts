// What the engine asks of whoever runs it.

/** Asked about once in a thousand positions. */
export declare function mustStop(): bool;

/** Only while an evaluation is explained: the address of a weight, and how often it counts toward which sum. */
export declare function counted(weight: usize, times: i32, sum: i32): void;

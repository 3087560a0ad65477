// What the solver asks of whoever runs it.

/** Must throw, which abandons the search. Tables are written only once a result is known, so they stay true. */
export declare function outOfNodes(): void;

/** A result that took long to prove, for whoever is making a book. */
export declare function proved(key: f64, least: i32, most: i32, nodes: f64): void;

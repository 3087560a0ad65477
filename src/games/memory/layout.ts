// This is kept apart from the rules, because every page that shows a picture of the game loads it.

export const COLS = 5;
export const CARDS: readonly number[] = Array.from({ length: 20 }, (_, index) => index);

// Learning: reviews, analysis, puzzles, daily grids and a player's own mistakes.
// Other areas import from this file alone.
export { analysisFeature } from './analysis';
export { dailyGridsFeature } from './daily-grids';
export { mistakesFeature } from './mistakes';
export { puzzlesFeature } from './puzzles';
export { readSharedPuzzle } from './puzzles/shared';
export { reviewsFeature } from './reviews';
export { Reviews } from './reviews/reviews';
export { todayFeature } from './today';

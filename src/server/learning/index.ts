// Learning: reviews, analysis, puzzles, daily grids and a player's own mistakes.
// Other areas import from this file alone.
export { analysisFeature } from './analysis';
export { dailyGridsFeature } from './daily-grids';
export { exercisesSolvedBy, lessonsFeature } from './lessons';
export { mistakesFeature } from './mistakes';
export { CommonestMistakes } from './mistakes/commonest';
export { puzzlesFeature } from './puzzles';
export { puzzlesSolvedBy } from './puzzles/attempt';
export { puzzleRatingsOf } from './puzzles/ratings';
export { readSharedPuzzle } from './puzzles/shared';
export { reviewsFeature } from './reviews';
export { Reviews } from './reviews/reviews';
export { todayFeature } from './today';

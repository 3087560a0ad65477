// Results: what a finished match leaves behind, which is ratings, rewards and history.
// Other areas import from this file alone.
export { finishedMatch } from './history/calls';
export { historyFeature } from './history';
export { pageOfGames } from './history/own-games';
export { headToHead, recentGames } from './history/public-games';
export { resultsWithSeats } from './history/with-seats';
export { ratingsFeature } from './ratings';
export { UNRATED, afterIdle, rate } from './ratings/glicko';
export type { Glicko } from './ratings/glicko';
export { IDLE_PERIOD, allRatingsOf, isProvisional, ratingOf, shownRating } from './ratings/ratings';
export type { Rating } from './ratings/ratings';
export { refundOpponent, refundsDue } from './ratings/refund';
export { badgesOf } from './rewards/badges';
export { rewardsFeature } from './rewards';
export { recountLeaderboard } from './rewards/leaderboard';
export { resultNoticesFeature } from './rewards/notices';

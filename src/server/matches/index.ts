// Matches: the model, its clocks and its store, who is present, and the moves and views that travel.
// Other areas import from this file alone.
export { end, leave, setAway } from './changes';
export { daysFeature } from './days';
export { listOpenGames } from './days/list';
export {
  hasRoomForGame,
  matchesOverDays,
  requireRoomForGame,
  requireRoomForSearch,
} from './days/open-matches';
export type { OpenMatch } from './days/open-matches';
export { positionsInPlay, refuseIfInPlay } from './days/positions-in-play';
export { isServersTurn } from './deadlines';
export { namedAsEntered, tournamentKnownTo } from './in-tournament';
export { namedFor, namedInFile } from './names';
export { handOverWhenCutOff } from './live/hand-over';
export { Live, liveFeature } from './live';
export type { SeatReply } from './live';
export { LEASE_LAPSE, Lease } from './live/lease';
export { isAtBoard, isConnected } from './live/presence';
export { Timekeeper } from './live/timekeeper';
export { LookUps, requireMatch } from './look-ups';
export type { Asker } from './look-ups';
export {
  emptySeatIn,
  hasSeat,
  inMilliseconds,
  inSeconds,
  isDrawn,
  isOnline,
  isUnderway,
  leavingLoses,
  levelOf,
  moverIn,
  nextSeat,
  peopleIn,
  playerOf,
  publicPosition,
  resultFor,
  seatOf,
  soloOpponentOf,
  seriesOf,
  winningSeat,
  withAward,
} from './match';
export type { FinishedMatch, Match, Player } from './match';
export { Matches, matchesFeature } from './matches';
export type { MatchListener } from './matches';
export { movesFeature } from './moves';
export type { News, NewsKind } from './news';
export { optionsFor, refuseUnlessForTwo, refuseUnlessPaceFits } from './options';
export { termsOverDays } from './over-days';
export { rematchOfferedBy, tellOfRematch, withdrawRematch } from './rematch-offers';
export { readTerms } from './rows';
export { allowComputer, allowInvite, privateTerms, takesInvites } from './searches';
export { hasSharedSeat, onlineSeats } from './seats';
export type { Slot } from './seats';
export { NEW_MATCHES } from './start';
export { MatchStore, rereadMatchesOf } from './store';
export { clockSchema, timingSchema } from './stored';
export type { Clock, Terms } from './stored';
export { isSitting, isTable, takeSeatBack } from './table';
export { playerView, watcherView } from './view';
export { liveRandomMatches } from './on-show';
export { takeBack } from './take-backs';

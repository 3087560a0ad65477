// Seating: the ways in which a match begins, from a room's link to a tournament's round.
// Other areas import from this file alone.
export { ComputerGames, opponentForLevel } from './computer/computer-games';
export { computerFeature } from './computer';
export { groupViewsFeature } from './groups';
export { lobbyFeature } from './lobby';
export { pairingFeature } from './pairing';
export { roomsFeature } from './rooms';
export { cancelChallengesTo } from './rooms/challenges';
export { describeInvite } from './rooms/invites';
export { tournamentsFeature } from './tournaments';
export {
  tournamentAliasesOf,
  closeTournament,
  reinstateInTournaments,
  renumberTournamentEntries,
  replaceTournamentAliases,
  reloadTournamentEntries,
  suspendFromTournaments,
} from './tournaments/outside-changes';
export type { TournamentAlias } from './tournaments/outside-changes';
export { existsFor as tournamentExistsFor } from './tournaments/in-group';
export { readTournamentHeader, tournamentPlacesOf } from './tournaments/lists';
export { throttleTournamentLookUp } from './tournaments/look-up';
export { planSchema } from './tournaments/tournament';

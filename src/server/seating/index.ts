// Seating: the ways in which a match begins, from a room's link to a tournament's round.
// Other areas import from this file alone.
export { ComputerGames } from './computer/computer-games';
export { computerFeature } from './computer';
export { lobbyFeature } from './lobby';
export { pairingFeature } from './pairing';
export { roomsFeature } from './rooms';
export { tournamentsFeature } from './tournaments';
export {
  aliasesOf,
  closeTournament,
  reinstateInTournaments,
  renumberEntriesOf,
  replaceAliases,
  rereadEntriesOf,
  suspendFromTournaments,
} from './tournaments/interventions';
export type { Alias } from './tournaments/interventions';
export { headingOf, placesOf } from './tournaments/lists';
export { guardCode } from './tournaments/look-up';

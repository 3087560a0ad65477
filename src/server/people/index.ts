// People: who someone is, how they log in, whom they know, and who may meet or see whom.
// Other areas import from this file alone.
export { accountByEmail, accountById, confirmedAccountOf, ownView } from './auth/accounts';
export { uncommonPassword } from './auth/common-passwords';
export { authFeature } from './auth';
export { issueLinkToken, linkTo } from './auth/mail-links';
export { Logins, expireLogins } from './auth/logins';
export { MailHealth } from './auth/mail-health';
export { Outbox } from './auth/outbox';
export { clearSecondFactor, hasSecondFactor } from './auth/second-factor';
export { friendsFeature } from './friends';
export { areFriends, friendIdsOf, relationBetween } from './friends/relations';
export { groupsFeature } from './groups';
export { groupByCode } from './groups/entering';
export { replaceSuspendedOwner } from './groups/leaving';
export { lockGroup, requireMember, roleIn } from './groups/membership';
export type { Membership } from './groups/membership';
export { addGroupPoints, pointsIn } from './groups/points';
export { pupilNamesIn, rosterOf } from './groups/roster';
export type { Roster } from './groups/roster';
export { guestsFeature } from './guests';
export { refuseBadNames } from './names';
export { spellingOf } from './names/spelling';
export { suspectWordsIn } from './names/suspect-words';
export { notificationsFeature } from './notifications';
export { Notifications } from './notifications/notifications';
export { passkeysFeature } from './passkeys';
export { privacyFeature } from './privacy';
export { scrubbingFeature } from './privacy/scrubbing';
export { pupilsFeature } from './pupils';
export { classTaughtBy, pupilsOf, requirePupil } from './pupils/classes';
export { numberingIn } from './pupils/namesakes';
export { pushFeature } from './push';
export { PushOutbox } from './push/outbox';
export type { PushRequest } from './push/outbox';
export type { Push } from './push/sender';
export { canBePushed, mutedKindsOf } from './push/subscriptions';
export {
  areBlocked,
  blockersAmong,
  blockersOf,
  blocksAround,
  languageOfBlocker,
  mayMeet,
} from './users/contact';
export type { Blocker, Blocks } from './users/contact';
export { entryNameOf, numberedName } from './users/entry-names';
export { NAME_COLUMNS, chosenNameOf, neutralNameIn, personOf, shortNameOf } from './users/names';
export type { Named } from './users/names';
export { openGamesIn } from './users/open-games';
export {
  classOfPupil,
  hasPlayerApartFrom,
  isAnyApart,
  isApartFrom,
  namesTaughtBy,
  wholeNameByTeacher,
} from './users/pupils';
export { readTally } from './users/tally';
export {
  deleteRowsOf,
  findPlayer,
  holdUser,
  lockUsers,
  suspensionOf,
  updateUser,
  userById,
} from './users/users';
export type { UserRow } from './users/users';

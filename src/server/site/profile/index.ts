// This feature serves a player's own profile, and the part of it that others see.
import { sameJson } from '../../../games/moves';
import { badgeProgress } from '../../../protocol/badges';
import { MINUTE } from '../../../protocol/constants';
import type { CallReply, Profile } from '../../../protocol/http';
import { isUnlocked } from '../../../protocol/unlocks';
import {
  chosenNameOf,
  findPlayer,
  hasSecondFactor,
  holdUser,
  namesTaughtBy,
  ownView,
  personOf,
  readTally,
  refuseBadNames,
  relationBetween,
  updateUser,
  userById,
} from '../../people';
import { allRatingsOf, badgesOf, headToHead, recentGames } from '../../results';
import type { Matches } from '../../matches';
import { rereadMatchesOf } from '../../matches';
import { isoTime } from '../../platform/core';
import type { Core } from '../../platform/core';
import { HttpError } from '../../platform/errors';
import type { Feature } from '../../platform/feature';
import type { Limit } from '../../platform/throttle';
import { tournamentPlacesOf, renumberTournamentEntries, reloadTournamentEntries } from '../../seating';
import type { UserRow } from '../../people';

type Achievements = Pick<Profile, 'createdAt' | 'score' | 'ratings' | 'results' | 'badges' | 'tournaments'>;

const EDITS: Limit = { name: 'profile', max: 60, windowMs: MINUTE };

export function profileFeature(core: Core, { store, seats }: Matches): Feature {
  const { db, now, throttle } = core;

  async function achievementsOf({ id, created_at, tally }: UserRow, isOwn: boolean): Promise<Achievements> {
    const { score, results } = readTally(tally);
    const ratings = await allRatingsOf(db, id, now());
    const badges = await badgesOf(db.read, id);
    return {
      createdAt: isoTime(created_at),
      score,
      results,
      ratings,
      badges,
      tournaments: await tournamentPlacesOf(db.read, id, isOwn),
    };
  }

  async function profileOf(userId: string): Promise<Profile> {
    const own = await ownView(db.read, userId);
    const user = await userById(db.read, userId);
    const achievements = await achievementsOf(user, true);
    const isEarned = (type: string): boolean => achievements.badges.some((badge) => badge.type === type);
    const toEarn = badgeProgress(readTally(user.tally)).filter(({ type }) => !isEarned(type));
    return {
      ...own,
      ...achievements,
      badgeProgress: toEarn,
      hasSecondFactor: await hasSecondFactor(db.read, userId),
    };
  }

  async function playerSeenBy(viewerId: string, id: string): Promise<CallReply<'GET /players/:id'>> {
    const user = await findPlayer(db.read, viewerId, 'id', id);
    if (!user) throw new HttpError('PLAYER_NOT_FOUND');
    const person = personOf(id, user);
    return {
      ...person,
      fullName: (await namesTaughtBy(db.read, viewerId, [id])).get(id) ?? person.fullName,
      ...(await achievementsOf(user, false)),
      isGuest: user.status === 'guest',
      recentGames: await recentGames(db.read, store, viewerId, id),
      headToHead: await headToHead(db.read, viewerId, id),
      isBlocked: (await relationBetween(db, viewerId, id)).mine === 'block',
    };
  }

  /**
   * Changes a name or an avatar. These are looked up wherever they are shown, so whatever holds one in memory
   * has to read it again.
   */
  async function changeNameOrAvatar(userId: string, changes: Partial<UserRow>): Promise<void> {
    await db.transaction(async (tx) => {
      const before = personOf(userId, await holdUser(tx, userId));
      await updateUser(tx, userId, changes);
      const after = personOf(userId, await userById(tx.sql, userId));
      if (sameJson(before, after)) return;
      if (before.fullName === after.fullName) await reloadTournamentEntries(tx, userId);
      else await renumberTournamentEntries(tx, userId);
      await rereadMatchesOf(tx, userId);
    });
    const open = await seats.match(userId);
    if (open) store.republish(open);
  }

  return {
    calls(api) {
      api('GET /users/profile', ({ identity }) => profileOf(identity.userId));

      api('GET /players/:id', ({ identity, params }) => playerSeenBy(identity.userId, params.id));

      api(
        'PUT /users/profile',
        async ({ identity: { userId }, body: { firstName, lastName, nickname, avatar, boardStyle } }) => {
          const changes = {
            first_name: firstName,
            last_name: lastName,
            nickname: nickname === '' ? null : nickname,
            avatar,
            board_style: boardStyle,
          };
          if (Object.values(changes).every((value) => value === undefined)) {
            const missing = ['firstName', 'lastName'].map((field) => ({
              field,
              key: `validation.${field}Required`,
            }));
            throw new HttpError('VALIDATION_FAILED', missing);
          }
          await throttle.take([EDITS, userId]);
          const user = await userById(db.read, userId);
          const isNamed = [firstName, lastName, nickname].some((name) => name !== undefined);
          if (isNamed && user.class_id !== null) throw new HttpError('FORBIDDEN');
          const { score } = readTally(user.tally);
          if ([avatar, boardStyle].some((name) => name && !isUnlocked(name, score)))
            throw new HttpError('NOT_UNLOCKED');
          const real = { firstName: firstName ?? user.first_name, lastName: lastName ?? user.last_name };
          const isRenamed = real.firstName !== user.first_name || real.lastName !== user.last_name;
          const isNew = nickname !== chosenNameOf(user);
          const isUncovered = changes.nickname === null && user.nickname !== null;
          const names = { ...((isRenamed || isUncovered) && real), ...(isNew && { nickname }) };
          await refuseBadNames(core, names, userId);
          await changeNameOrAvatar(userId, changes);
          return profileOf(userId);
        },
      );

      api('PUT /users/language', async ({ identity, body: { language } }) => {
        await db.transaction((tx) => updateUser(tx, identity.userId, { language }));
        return { success: true };
      });
    },
    exportUser: async ({ userId }) => ({ profile: await profileOf(userId) }),
  };
}

import type { Invite } from '../../../protocol/site';
import type { Match, Matches } from '../../matches';
import { isSitting, publicPosition, takesInvites, inSeconds } from '../../matches';
import type { Core } from '../../platform/core';
import { HttpError } from '../../platform/errors';
import type { Api } from '../../platform/http/api';
import { shortNameOf, userById } from '../../people';

/** Says what a room's link leads to for this user, or for a visitor. The result is null if the room takes no invites. */
export async function describeInvite(
  core: Core,
  match: Match | null,
  userId: string | null,
): Promise<Invite | null> {
  // The host sits first only while the room waits. After that the computer may have the first seat.
  const host = match && takesInvites(match) ? match.players.find(Boolean) : null;
  if (!match || !host) return null;
  const { invitee, timeControl } = match.terms;
  const isOpen = match.status === 'waiting' && (!invitee || userId === invitee || userId === host.id);
  return {
    roomId: match.id,
    gameType: match.gameType,
    options: match.terms.options,
    clock: timeControl?.clock && inSeconds(timeControl.clock),
    daysPerMove: match.terms.daysPerMove,
    position: isOpen && match.moves.length > 0 ? publicPosition(match) : undefined,
    isPlaying: match.status === 'playing',
    isOver: match.places !== null || undefined,
    isOpen,
    isYours: userId !== null && isSitting(match, userId),
    isChallenge: invitee === userId,
    inviter: isOpen ? shortNameOf(await userById(core.db.read, host.id)) : null,
    inviterAvatar: isOpen ? host.avatar : undefined,
  };
}

export function inviteCalls(api: Api, core: Core, { lookUps }: Matches): void {
  api('GET /invites/:code', async ({ params, identity, address }) => {
    const userId = identity?.userId ?? null;
    const invite = await describeInvite(core, await lookUps.any({ userId, address }, params.code), userId);
    if (!invite) throw new HttpError('ROOM_NOT_FOUND');
    return invite;
  });
}

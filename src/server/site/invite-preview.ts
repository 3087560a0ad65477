import querystring from 'node:querystring';
import type { FastifyRequest } from 'fastify';
import { findRoomCode, isRoomId } from '../../protocol/codes';
import type { Language } from '../../protocol/constants';
import { isolate } from '../../protocol/text';
import { userById } from '../users/users';
import type { Core } from '../platform/core';
import { clientAddress } from '../platform/http/peer';
import type { LookUps } from '../matches/look-ups';
import { translator } from '../platform/translate';

export type ShareTitle = (request: FastifyRequest, language: Language) => Promise<string | undefined>;

/** Chat apps run no scripts, so an open invite's HTML names its game and its creator. */
export function invitePreview({ db, settings }: Core, lookUps: LookUps): ShareTitle {
  return async (request, language) => {
    const path = /^\/join\/([^?]+)/.exec(request.url)?.[1] ?? '';
    const code = findRoomCode(querystring.unescape(path));
    if (!isRoomId(code)) return undefined;
    const seeker = { userId: null, address: clientAddress(request.raw, settings) };
    // Throttled or not, the page itself is still served.
    const match = await lookUps.any(seeker, code).catch(() => null);
    const host = match?.status === 'waiting' ? match.players[0] : null;
    if (!match || !host) return undefined;
    const t = translator(language);
    const name = isolate((await userById(db.read, host.id)).first_name);
    return t('games:invite.title', { name, game: t(`common:gameNames.${match.gameType}`) });
  };
}

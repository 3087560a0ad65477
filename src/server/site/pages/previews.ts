// Chat apps run no scripts, so the HTML of a link that people share says what is behind it.
import querystring from 'node:querystring';
import type { FastifyRequest } from 'fastify';
import type { GameType } from '../../../games';
import { nameContextOf } from '../../../games/options';
import { movesToWinPuzzle } from '../../../games/puzzle-moves';
import { findFriendCode, findPuzzleCode, findRoomCode, isRoomId } from '../../../protocol/codes';
import type { Invite } from '../../../protocol/site';
import type { TFunction } from '../../../protocol/strings';
import { isolate } from '../../../protocol/text';
import type { LookUps, Asker } from '../../matches';
import { moverIn, nextSeat, publicPosition, soloOpponentOf, winningSeat } from '../../matches';
import type { Core } from '../../platform/core';
import { clientAddress } from '../../platform/http/peer';
import { readSharedPuzzle } from '../../learning';
import { describeInvite, throttleTournamentLookUp, readTournamentHeader } from '../../seating';
import { findPlayer, groupByCode, shortNameOf, userById } from '../../people';

export interface LinkPreview {
  title(t: TFunction): string;
  /** The picture's position, which must never change, and the link's path in its clean form. */
  board?: { path: string; gameType: GameType; position: unknown };
  /** An invite that a visitor may accept is sent with its page, which spares a slow phone a round trip. */
  invite?: Invite;
}

/** Gives a game's sample picture, for a link that has no position of its own. */
export const sampleBoard = (gameType: GameType): LinkPreview['board'] => ({
  path: `/games/${gameType}`,
  gameType,
  position: undefined,
});

export type FindPreview = (request: FastifyRequest, path: string) => Promise<LinkPreview | null>;

export function linkPreviews(core: Core, lookUps: LookUps): FindPreview {
  const { db, settings, throttle } = core;

  async function invite(asker: Asker, text: string): Promise<LinkPreview | null> {
    const code = findRoomCode(text);
    const match = isRoomId(code) ? await lookUps.any(asker, code) : null;
    const host = match?.status === 'waiting' ? match.players[0] : null;
    if (!match || !host) return null;
    const name = isolate(shortNameOf(await userById(db.read, host.id)));
    const described = await describeInvite(core, match, null);
    return {
      invite: described?.isOpen ? described : undefined,
      title: (t) =>
        t('games:invite.title', {
          name,
          game: t(`common:gameNames.${match.gameType}`, nameContextOf(match.terms.options)),
        }),
      // Once the host has moved, the board stays as it is for as long as the invite is open.
      board:
        moverIn(match) > 0
          ? { path: `/join/${code}`, gameType: match.gameType, position: publicPosition(match) }
          : sampleBoard(match.gameType),
    };
  }

  async function replay(asker: Asker, text: string): Promise<LinkPreview | null> {
    const code = findRoomCode(text);
    const match = isRoomId(code) ? await lookUps.replayable(asker, code) : null;
    if (match?.status !== 'finished' || match.moves.length === 0) return null;
    const { gameType, players } = match;
    const winner = winningSeat(match);
    const opponent = soloOpponentOf(match);
    return {
      title(t) {
        const computer = opponent
          ? t('games:opponents.named', { name: t(`games:opponents.${opponent}.name`) })
          : t('games:computer');
        const [first, second] = [winner ?? 0, nextSeat(match, winner ?? 0)].map((seat) =>
          isolate(players[seat] ? players[seat].name || t('common:deletedPlayer') : computer),
        );
        const game = t(`common:gameNames.${gameType}`);
        return t(winner === null ? 'games:preview.played' : 'games:preview.won', { first, second, game });
      },
      board: { path: `/replay/${code}`, gameType, position: publicPosition(match) },
    };
  }

  async function puzzle(_: Asker, text: string): Promise<LinkPreview | null> {
    const found = await readSharedPuzzle(db.read, findPuzzleCode(text));
    if (!found) return null;
    return {
      title: (t) =>
        t('puzzles:shared.preview', {
          goal: found.goal
            ? t('puzzles:winMaterial')
            : t('puzzles:winIn', { context: found.gameType, count: movesToWinPuzzle(found) }),
        }),
      board: { path: `/puzzle/${found.id}`, gameType: found.gameType, position: found.start },
    };
  }

  async function tournament(asker: Asker, text: string): Promise<LinkPreview | null> {
    const id = findRoomCode(text);
    if (!isRoomId(id)) return null;
    const header = await readTournamentHeader(db.read, id);
    const found = await throttleTournamentLookUp(throttle, asker, header?.groupId ? null : header);
    if (!found || !found.name) return null;
    const { name, plan } = found;
    return {
      title: (t) =>
        t('tournaments:preview', { name: isolate(name), game: t(`common:gameNames.${plan.gameType}`) }),
      board: sampleBoard(plan.gameType),
    };
  }

  async function friend(_: Asker, text: string): Promise<LinkPreview | null> {
    const owner = await findPlayer(db.read, null, 'friend_code', findFriendCode(text));
    if (owner?.status !== 'member') return null;
    return { title: (t) => t('personality:friends.linkFrom', { name: isolate(shortNameOf(owner)) }) };
  }

  async function group(_: Asker, text: string): Promise<LinkPreview | null> {
    const found = await groupByCode(db.read, findFriendCode(text));
    if (found?.kind !== 'club') return null;
    return { title: (t) => t('groups:link.title', { name: isolate(found.name) }) };
  }

  /** A match's own address is an invite while it waits, and a replay once it is over. */
  const match = async (asker: Asker, text: string): Promise<LinkPreview | null> =>
    (await invite(asker, text)) ?? replay(asker, text);

  const finders = { join: invite, replay, match, puzzle, tournaments: tournament, friend, group };
  return async (request, path) => {
    const [, kind, text] = /^\/(join|replay|match|puzzle|tournaments|friend|group)\/(.+)/.exec(path) ?? [];
    if (!text) return null;
    const asker = { userId: null, address: clientAddress(request.raw, settings) };
    // A failed or throttled look-up loses only the preview, and the page itself is still served.
    return finders[kind as keyof typeof finders](asker, querystring.unescape(text)).catch(() => null);
  };
}

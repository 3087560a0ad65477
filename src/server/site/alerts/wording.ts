// This file decides whether a queued push is still worth sending, and words it for its reader.
import type { GameType } from '../../../games';
import type { Options, Seat } from '../../../games/game';
import { nameContextOf } from '../../../games/options';
import { DAY, HOUR, MOVE_LIMIT } from '../../../protocol/constants';
import type { PushKind } from '../../../protocol/push';
import type { TFunction } from '../../../protocol/strings';
import { isolate } from '../../../protocol/text';
import { isAtBoard, listOpenGames, moverIn, nextSeat, resultFor, seatOf } from '../../matches';
import type { Match, Matches } from '../../matches';
import { languageOfBlocker, mutedKindsOf, userById } from '../../people';
import type { Push, PushRequest } from '../../people';
import type { Core } from '../../platform/core';
import { translator } from '../../platform/translate';
import { planSchema } from '../../seating';
import { parseJson } from '../../storage/json';

interface Message {
  /** The message is sent unless the reader has turned off every one of these kinds. */
  kinds: PushKind[];
  title: string;
  body: string;
  url: string;
  lifeMs: number;
}

/** Names a game and its opponent. A deleted or suspended opponent has an empty name, and is left out. */
export function gameWith(
  t: TFunction,
  { gameType, options }: { gameType: GameType; options?: Options },
  name = '',
): string {
  const game = t(`common:gameNames.${gameType}`, nameContextOf(options));
  return name ? t('alerts:push.gameWith', { game, name: isolate(name) }) : game;
}

function headlineOf(
  t: TFunction,
  match: Match,
  { news, ply, user_id: userId }: PushRequest,
  timeLeft: number,
): Pick<Message, 'kinds' | 'title'> | null {
  if (news === 'challenge')
    return match.status === 'waiting' ? { kinds: [news], title: t('alerts:push.challenge') } : null;
  const seat = seatOf(match, userId);
  if (news === 'result') return { kinds: [news], title: t(`alerts:push.result.${resultFor(match, seat)}`) };
  if (match.status !== 'playing' || match.movers.includes(seat, ply)) return null;
  const isMyTurn = moverIn(match) === seat;
  if (news === 'started')
    return isMyTurn
      ? { kinds: [news, 'turn'], title: t('alerts:push.startedYourTurn') }
      : { kinds: [news], title: t('alerts:push.started') };
  if (news === 'turn') return isMyTurn ? { kinds: [news], title: t('alerts:push.turn') } : null;
  if (match.timing.lateness !== news) return null;
  if (news === 'overdue') return { kinds: ['reminder'], title: t('alerts:push.overdue') };
  return { kinds: ['reminder'], title: t('alerts:push.reminder', { count: Math.ceil(timeLeft / HOUR) }) };
}

/** Returns the opponent's name as the reader may see it. A larger table has no one opponent to name. */
async function opponentName({ db }: Core, t: TFunction, match: Match, userId: string): Promise<string> {
  // The player who is challenged has no seat yet, and the challenger has the first.
  const seat: Seat = match.status === 'waiting' ? 0 : nextSeat(match, seatOf(match, userId));
  const opponent = match.players.length === 2 ? match.players[seat] : null;
  if (!opponent?.name) return '';
  return (await languageOfBlocker(db, userId, opponent.id)) ? t('common:neutralName') : opponent.name;
}

async function aboutMatch(
  core: Core,
  { store }: Matches,
  t: TFunction,
  request: PushRequest,
): Promise<Message | null> {
  const { user_id: userId, subject_id: id, news } = request;
  const match = (await isAtBoard(core.db, userId, id)) ? null : await store.read(id);
  if (!match) return null;
  const { gameType, terms, timing, pace } = match;
  const timeLeft = timing.turnSince + (timing.turnMs ?? 0) - core.now();
  const headline = headlineOf(t, match, request, timeLeft);
  if (!headline) return null;
  const lifeMs = pace === 'live' ? MOVE_LIMIT : timeLeft > 0 ? timeLeft : DAY;
  return {
    ...headline,
    body: gameWith(t, { gameType, options: terms.options }, await opponentName(core, t, match, userId)),
    url: `/match/${id}`,
    lifeMs: news === 'result' ? DAY : lifeMs,
  };
}

async function aboutTournament({ db }: Core, t: TFunction, request: PushRequest): Promise<Message | null> {
  const { user_id: userId, subject_id: id } = request;
  const tournament = await db.read
    .selectFrom('tournaments')
    .innerJoin('tournament_players', 'tournament_id', 'id')
    .select(['name', 'plan', 'is_hidden', 'host_id'])
    .where('id', '=', id)
    .where('tournaments.status', '!=', 'finished')
    .where('player_id', '=', userId)
    .where('tournament_players.status', 'not in', ['left', 'removed'])
    .executeTakeFirst();
  // A player who is already at a live board needs no calling.
  const playing = db.read
    .selectFrom('presence')
    .select('match_id')
    .where('user_id', '=', userId)
    .where('match_id', 'is not', null);
  if (!tournament || (await playing.executeTakeFirst())) return null;
  const isNameShown = !tournament.is_hidden && !(await languageOfBlocker(db, userId, tournament.host_id));
  return {
    kinds: ['tournament'],
    title: t('alerts:push.tournament'),
    body: (isNameShown && tournament.name) || gameWith(t, parseJson(planSchema, tournament.plan)),
    url: `/tournaments/${id}`,
    lifeMs: HOUR,
  };
}

export async function composePush(core: Core, matches: Matches, request: PushRequest): Promise<Push | null> {
  const { db } = core;
  const { user_id: userId, subject_id: tag, news } = request;
  const { language: lang } = await userById(db.read, userId);
  const t = translator(lang);
  const message = await (news === 'tournament'
    ? aboutTournament(core, t, request)
    : aboutMatch(core, matches, t, request));
  if (!message) return null;
  const { kinds, title, body, url, lifeMs } = message;
  const muted = await mutedKindsOf(db.read, userId);
  if (kinds.every((kind) => muted.includes(kind))) return null;
  const waiting = (await listOpenGames(db, userId)).games.filter(({ isMyTurn }) => isMyTurn).length;
  return { payload: { title, body, url, tag, lang, waiting }, lifeMs };
}

import { games } from '../../../games';
import { joinPgn, tokensOf, treeOfLine } from '../../../games/chess/pgn';
import type { FinishedMatch, Matches } from '../../matches';
import { inSeconds, isDrawn, tournamentKnownTo, winningSeat } from '../../matches';
import type { Core } from '../../platform/core';
import { HttpError } from '../../platform/errors';
import type { Api } from '../../platform/http/api';
import { mapInSlices } from '../../platform/slices';
import { finishedMatch } from './calls';
import { headingOf, sendAsFile } from './game-file';
import type { Heading } from './game-file';

function terminationOf(match: FinishedMatch): string {
  const { gameType, position, timing } = match;
  const isOffTheBoard = match.reason === 'draw' && !games[gameType].outcome(position);
  const reason = isOffTheBoard ? (timing.drawnAfter ?? 'clock') : match.reason;
  if (reason === 'clock') return 'time forfeit';
  return ['line', 'draw', 'agreement', 'resign'].includes(reason ?? '') ? 'normal' : 'abandoned';
}

function resultTagOf(match: FinishedMatch): string {
  const winner = winningSeat(match);
  if (winner === null) return isDrawn(match) ? '1/2-1/2' : '*';
  return winner === 0 ? '1-0' : '0-1';
}

/** `tournament` is null unless the game was in one that the reader may know of. */
function tagsOf(
  { event, link, date, names }: Heading,
  match: FinishedMatch,
  tournament: { title: string } | null,
): Parameters<typeof joinPgn>[0] {
  const { terms } = match;
  const clock = terms.timeControl?.clock && inSeconds(terms.timeControl.clock);
  return {
    Event: tournament?.title || event,
    Site: link,
    Date: date,
    Round: tournament ? String(terms.tournament!.round) : '-',
    // PGN writes an unknown player as a question mark, which suits a deleted account.
    White: names[0] || '?',
    Black: names[1] || '?',
    Result: resultTagOf(match),
    WhiteElo: terms.ratings?.[0]?.rating.toFixed(),
    BlackElo: terms.ratings?.[1]?.rating.toFixed(),
    TimeControl: clock ? `${Math.round(clock.initial)}+${Math.round(clock.increment)}` : '-',
    Termination: terminationOf(match),
  };
}

export function pgnCall(api: Api, core: Core, matches: Matches): void {
  api('GET /games/:roomId/pgn', async ({ identity, address, params, reply }) => {
    const reader = { userId: identity?.userId ?? null, address };
    const match = await finishedMatch(matches, reader, params.roomId);
    const fen = games[match.gameType].fen?.(match.start);
    if (!fen) throw new HttpError('NO_PGN');
    await matches.lookUps.beforeReplaying(reader, match);
    const heading = await headingOf(core, match, reader.userId);
    const tournament = await tournamentKnownTo(core.db.read, match, reader.userId);
    const tokens = await mapInSlices(tokensOf(fen, treeOfLine(match.moves as string[])), (token) => token);
    sendAsFile(reply, 'application/x-chess-pgn', `${match.id}.pgn`);
    return joinPgn(tagsOf(heading, match, tournament), fen, tokens);
  });
}

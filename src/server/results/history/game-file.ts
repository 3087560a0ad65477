// The files that a finished game can be downloaded as have these parts in common.
import type { FastifyReply } from 'fastify';
import type { Seat } from '../../../games/game';
import { siteName } from '../../../protocol/translations';
import type { FinishedMatch } from '../../matches';
import { levelOf, namedInFile } from '../../matches';
import type { Core } from '../../platform/core';

export interface Heading {
  event: string;
  link: string;
  /** This is the day on which the game began, as in 2027.01.31. */
  date: string;
  /** A deleted account has an empty name. */
  names: [string, string];
}

export async function headingOf(
  { db, settings, calendar, origin }: Core,
  match: FinishedMatch,
  readerId: string | null,
): Promise<Heading> {
  const { id, players, terms } = await namedInFile(db.read, match, readerId);
  const level = levelOf(match);
  const nameIn = (seat: Seat): string => players[seat]?.name ?? (level ? `Computer (${level})` : '');
  return {
    event: `${siteName(settings.site, 'en')}: ${terms.rated ? 'rated' : 'casual'} game`,
    link: `${origin()}/replay/${id}`,
    date: calendar.span('daily', terms.startedAt ?? match.createdAt).firstDay.replaceAll('-', '.'),
    names: [nameIn(0), nameIn(1)],
  };
}

export function sendAsFile(reply: FastifyReply, type: string, name: string): void {
  void reply
    .type(`${type}; charset=utf-8`)
    .header('content-disposition', `attachment; filename="dorak-${name}"`);
}

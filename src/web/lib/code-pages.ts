// A room's code and a tournament's look alike, so a field for one that finds nothing tries the other.
import { call, isApiError } from './api';

/** The result is undefined only if the server said that nothing has the code. Any other failure is thrown. */
async function ifFound(lookUp: Promise<unknown>, page: string): Promise<string | undefined> {
  try {
    await lookUp;
    return page;
  } catch (error) {
    if (isApiError(error, 'TOURNAMENT_NOT_FOUND', 'ROOM_NOT_FOUND', 'VALIDATION_FAILED', 'NOT_FOUND'))
      return undefined;
    throw error;
  }
}

export const tournamentPage = (id: string): Promise<string | undefined> =>
  ifFound(call('GET /tournaments/:id', { params: { id }, query: { view: 'brief' } }), `/tournaments/${id}`);

export const invitePage = (code: string): Promise<string | undefined> =>
  ifFound(call('GET /invites/:code', { params: { code } }), `/join/${code}`);

/** An installed app has no address bar, so a group's link may be pasted into a field for codes. */
export const groupLinkIn = (text: string): string | undefined =>
  /\/group\/[\da-f]{24}/i.exec(text)?.[0].toLowerCase();

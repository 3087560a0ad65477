// A room's code and a tournament's look alike, so a field for one that finds nothing tries the other.
import { call } from './api';

const ifFound = (lookUp: Promise<unknown>, page: string): Promise<string | undefined> =>
  lookUp.then(
    () => page,
    () => undefined,
  );

export const tournamentPage = (id: string): Promise<string | undefined> =>
  ifFound(call('GET /tournaments/:id', { params: { id }, query: { view: 'brief' } }), `/tournaments/${id}`);

export const invitePage = (code: string): Promise<string | undefined> =>
  ifFound(call('GET /invites/:code', { params: { code } }), `/join/${code}`);

// A pupil is a member whom a teacher has made. They have no address or password, and log in with a card.
import { isoTime } from '../../platform/core';
import type { Core } from '../../platform/core';
import type { Feature } from '../../platform/feature';
import type { Logins } from '../auth/logins';
import { deleteRowsOf } from '../users/users';
import { cardCalls } from './card-calls';
import { cardLoginCall } from './card-login';
import { Cards } from './cards';
import { departures, settleClassesOf, settlePupils } from './departures';
import { teacherCalls } from './teacher-calls';

export const pupilsFeature = (core: Core, logins: Logins): Feature => ({
  calls(api) {
    const cards = new Cards(core);
    cardLoginCall(api, core, logins, cards);
    cardCalls(api, core, logins, cards);
    teacherCalls(api, core);
  },
  beforeLeaving: settleClassesOf,
  beforeClosing: settlePupils,
  chores: [departures(core)],
  onGuestConfirmed: (tx, { id }) => deleteRowsOf(tx, id, 'pupil_cards'),
  async exportUser({ userId }) {
    const cards = await core.db.read
      .selectFrom('pupil_cards')
      .select('created_at')
      .where('user_id', '=', userId)
      .execute();
    return { cards: cards.map(({ created_at }) => ({ since: isoTime(created_at) })) };
  },
  eraseUser: (tx, userId) => deleteRowsOf(tx, userId, 'pupil_cards'),
});

import { expect, test } from 'vitest';
import { games } from '../../../games';
import { DAY } from '../../../protocol/constants';
import { openGamesOf, startOverDays } from '../../testing/days';
import { emptyDatabase, startSite } from '../../testing/site';
import { nextToChoose } from '../../testing/tables';
import { dueAt, expire } from '../deadlines';
import { newsOf } from '../news';

test.each(['ludo', 'dominoes'])(
  'over days, %s waits only for a player who has a choice',
  async (gameType) => {
    const site = await startSite(await emptyDatabase('sqlite'));
    const players = [await site.guest(), await site.guest()];
    const changes = [];
    site.app.matches.listen([{ onMatchChanged: (match) => changes.push(match) }]);
    const roomId = await startOverDays(...players, { gameType });
    const { player, state } = await nextToChoose(players, roomId);
    const deadline = new Date(site.clock.now + DAY).toISOString();
    for (const each of players)
      expect((await openGamesOf(site, each)).games).toMatchObject([{ isMyTurn: each === player, deadline }]);

    const played = changes.filter(({ status }) => status === 'playing');
    const news = played.slice(1).flatMap((match, at) => newsOf(played[at], match));
    expect(news).toMatchObject([{ kind: 'turn', userId: player.id }]);
    // A server that is slow to roll makes nobody late.
    const later = site.clock.now + 10_000;
    expect(dueAt(played[0], 0)).toBeGreaterThan(played[0].timing.turnSince);
    expect(expire(played[0], 0, later, later)).toBe(played[0]);

    const [move] = games[gameType].legalMoves(state.position);
    expect((await player.ask('make-move', { roomId, move })).success).toBe(true);
  },
);

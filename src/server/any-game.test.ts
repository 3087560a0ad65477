// What must be true on the server of every game, however many seats it has and whoever makes its moves.
import { expect, test } from 'vitest';
import { GAME_TYPES, games } from '../games';
import { seenBy } from '../games/game';
import { replay } from '../games/moves';
import { roomState, watchedState } from '../protocol/room';
import { onEachDatabase } from './testing/site';
import { fillTable, playToTheEnd } from './testing/tables';

onEachDatabase((start) => {
  test.each(GAME_TYPES)(
    '%s fills a private room, ends with a place for each seat, and replays',
    async (gameType) => {
      const site = await start();
      const game = games[gameType];
      const { players, roomId } = await fillTable(site, { gameType });
      const watcher = await site.guest();
      await watcher.ask('watch-room', { roomId });
      const states = await playToTheEnd(site, players, roomId);

      const { body: record } = await watcher.http(`GET /games/${roomId}`);
      const last = replay(game, record.startPosition, record.moves);
      const { places } = game.outcome(last);
      for (const [seat, state] of states.entries()) {
        expect(roomState.parse(state)).toEqual(state);
        expect(state.position ?? state.board).toEqual(seenBy(game, last, seat));
        expect(Object.values(state.places)).toEqual(places);
        const hasWon = places[seat] === 1 && state.reason === 'line';
        expect(state.award.points).toBe(hasWon ? game.points.online : 0);
      }
      const watched = await watcher.hears('game-state', ({ status }) => status === 'finished');
      expect(watchedState.parse(watched)).toEqual(watched);
      const rows = await site.sql
        .selectFrom('match_players')
        .select(['user_id', 'place'])
        .orderBy('seat')
        .execute();
      expect(rows).toEqual(players.map(({ id }, seat) => ({ user_id: id, place: places[seat] })));
    },
  );
});

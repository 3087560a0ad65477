// What must be true on the server of every game, however many seats it has and whoever makes its moves.
import { expect, test } from 'vitest';
import { GAME_TYPES, games } from '../games';
import { hasSecrets, seenBy } from '../games/game';
import { replay } from '../games/moves';
import { stateAfter } from '../protocol/moved';
import { roomState, watchedState } from '../protocol/room';
import { onEachDatabase } from './testing/site';
import { fillTable, playToTheEnd } from './testing/tables';

/** Checks that a socket which asked for changes only can make every state that its player's other socket was sent. */
function expectSameStates(game, lean, player) {
  const states = player.heard('game-state');
  const sizes = [];
  let latest;
  let uncheckedCount = 0;
  for (const { event, payload } of lean.log) {
    if (event === 'game-state') latest = payload;
    if (event !== 'moved') continue;
    expect(payload.version).toBe(latest.version + 1);
    latest = stateAfter(game, latest, payload);
    const whole = states.find(({ version }) => version === payload.version);
    // A socket that falls behind is spared some whole states.
    if (whole) expect(latest).toEqual(whole);
    else uncheckedCount++;
    sizes.push(Buffer.byteLength(`42${JSON.stringify([event, payload])}`));
  }
  if (hasSecrets(game) && !game.playOnView) return expect(sizes).toEqual([]);
  expect(uncheckedCount).toBeLessThan(sizes.length / 2);
  // Beside the first and the last, a whole state comes whenever the test's clock jumps and time is given back.
  expect(lean.heard('game-state').length).toBeLessThanOrEqual(2 + sizes.length / 10);
  expect(sizes.reduce((sum, size) => sum + size) / sizes.length).toBeLessThan(200);
}

onEachDatabase((start) => {
  test.each(GAME_TYPES)(
    '%s fills a private room, ends with a place for each seat, and replays',
    async (gameType) => {
      const site = await start();
      const game = games[gameType];
      const { players, roomId } = await fillTable(site, { gameType });
      const watcher = await site.guest();
      await watcher.ask('watch-room', { roomId });
      const lean = await site.connect(null, { auth: { token: players[1].accessToken, changesOnly: true } });
      const states = await playToTheEnd(site, players, roomId);
      await lean.hears('game-over');
      expectSameStates(game, lean, players[1]);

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

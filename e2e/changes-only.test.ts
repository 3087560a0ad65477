// A page is sent each move alone, and reads the whole state when it has missed one.
import { startGame } from '../src/server/testing/client';
import { expect, test } from './support/fixtures';
import { startAgainst } from './support/online';

/** Keeps some moves from reaching the page, and returns the list of the messages that do reach it. */
async function loseMoves(visitor, isLost) {
  const heard = [];
  await visitor.page.routeWebSocket(/socket\.io/, (page) =>
    page.connectToServer().onMessage((message) => {
      if (message.startsWith('42["moved"') && isLost(JSON.parse(message.slice(2))[1].move)) return;
      heard.push(message);
      page.send(message);
    }),
  );
  return heard;
}

test("a player's page draws a game from its moves alone, and catches up after a gap", async ({
  player,
  rival,
}) => {
  const me = await player();
  const heard = await loseMoves(me, (column) => column === 6);
  const game = await startAgainst(me, await rival());
  await game.play([0, 1]);
  await expect(me.pieces).toHaveCount(2);
  const start = heard.length;
  await game.play([2, 3]);
  await expect(me.pieces).toHaveCount(4);
  expect(heard.slice(start).filter((message) => message.includes('"board"'))).toEqual([]);

  await game.play([6, 5]);
  await expect(me.pieces).toHaveCount(6);
  await expect(me.heading('games:onlineGame.your_turn')).toBeVisible();
  await game.play([4, 4]);
  await expect(me.pieces).toHaveCount(8);
});

test("a watcher's page catches up after a gap", async ({ player, rival }) => {
  const [watcher, ...players] = [await player(), await rival(), await rival()];
  await loseMoves(watcher, (column) => column === 6);
  const roomId = await startGame(...players);
  const move = (ply, column) => players[ply % 2].ask('make-move', { roomId, column });
  await move(0, 0);
  await watcher.goto(`/watch/${roomId}`);
  await expect(watcher.pieces).toHaveCount(1);
  await move(1, 1);
  await expect(watcher.pieces).toHaveCount(2);
  await move(2, 6);
  await move(3, 2);
  await expect(watcher.pieces).toHaveCount(4);
});

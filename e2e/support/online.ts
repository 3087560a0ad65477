import { expect } from './fixtures';

export const befriend = async (owner, other) =>
  other.http(`POST /friend-links/${(await owner.http('GET /friends')).body.code}`);

/** Seats a browser player, as red or X, against an opponent with no browser. */
export async function startAgainst(player, opponent, { gameType = 'connect4', kind = 'private' } = {}) {
  let roomId;
  if (kind === 'random') {
    await player.findOpponent(gameType);
    ({ roomId } = await opponent.ask('join-random', { gameType }));
  } else {
    roomId = await player.createRoom(gameType);
    await opponent.ask('join-room', { roomId });
  }
  await expect(player.heading('games:onlineGame.your_turn')).toBeVisible();

  const reply = async (move) => {
    await expect
      .poll(() => opponent.heard('game-state').at(-1))
      .toMatchObject({ currentTurn: gameType === 'xo' ? 'O' : 'yellow' });
    expect(await opponent.ask('make-move', { roomId, move })).toMatchObject({ success: true });
  };
  return {
    roomId,
    reply,
    movesOnServer: async () => (await opponent.ask('get-room-state', { roomId })).state.moves,
    async play(moves) {
      for (const [index, move] of moves.entries()) await (index % 2 === 0 ? player.move(move) : reply(move));
    },
  };
}

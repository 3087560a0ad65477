// These helpers play tawla well or badly, for the tests of its reviews.
import { coachOf } from '../../games/backgammon/coach';
import { Judge } from '../../games/backgammon/judge';
import { filesOf } from '../platform/workers/game-files';
import { startGame } from './client';
import { nextToChoose } from './tables';

const judge = new Judge(filesOf('backgammon'));
export const coach = coachOf(judge);

export const bestPlay = (position) => coach.compare(position).advised;

/** Returns the worst play, if that is a clear blunder. */
function blunderIn(position) {
  const { move } = judge.rank(position, { plies: 0 }).at(-1);
  const { best, played } = coach.compare(position, move);
  return best.equity - played.equity > 0.2 ? move : undefined;
}

/**
 * Both play well, but for the loser's `blunders`. The loser resigns once those are made and four turns have been
 * played. Returns the room's id.
 */
export async function playAndResign(winner, loser, { options, blunders = 1 } = {}) {
  const players = [winner, loser];
  const roomId = await startGame(winner, loser, { gameType: 'backgammon', options });
  let next = await nextToChoose(players, roomId);
  for (let turns = 0, made = 0; turns < 4 || made < blunders; turns++) {
    const { player, state } = next;
    const blunder = player === loser && made < blunders ? blunderIn(state.position) : undefined;
    if (blunder) made++;
    const { ply } = await player.ask('make-move', { roomId, move: blunder ?? bestPlay(state.position) });
    next = await nextToChoose(players, roomId, ply);
    // The dice may never offer a blunder.
    if (!next) return playAndResign(winner, loser, { options, blunders });
  }
  await loser.ask('player-left', { roomId, permanent: true });
  return roomId;
}

// These are the usual sizes of things. The second run multiplies each by ten.
import { chess } from '../../src/games/chess/rules';
import { shuffled, seededRandom } from '../../src/games/random';

export const USUAL = {
  members: 4000,
  /** Each of the two busy players has this many: a third against the computer, and the rest rated. */
  games: 300,
  friends: 20,
  groupMembers: 19,
  entrants: 50,
  gamesOverDays: 4,
  plies: 80,
  importedPlies: 400,
};
export type Sizes = typeof USUAL;

/** These are the numbers of the members who have a part. The others, from `CROWD` on, fill the lists. */
export const [HERO, FRIEND, ADMIN, CHEAT, CROWD] = [0, 1, 2, 3, 10];
export const idOf = (member: number): string => `player${member}`;

/** Random moves that put the end off: a pawn moves, or a piece is taken, only when the fifty moves are nearly up. */
export function longChessGame(plies: number): string[] {
  const random = seededRandom(5);
  let line = [{ move: '', position: chess.start(random, 0) }];
  while (line.length <= plies) {
    const before = line.at(-1)!.position;
    const isTime = line.length <= 8 || before.reversible.length > 80;
    let chosen: (typeof line)[number] | undefined;
    for (const move of shuffled(chess.legalMoves(before), random)) {
      const position = chess.play(before, move);
      if (chess.outcome(position)) continue;
      chosen = { move, position };
      if ((position.reversible.length === 0) === isTime) break;
    }
    // Where every move would end the game, the last ones are taken back.
    line = chosen ? [...line, chosen] : line.slice(0, -20);
  }
  return line.slice(1).map(({ move }) => move);
}

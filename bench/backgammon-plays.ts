// `backgammon-plays[=POSITIONS]`: the legal plays of عادة, beside those that gnubg lists.
import { BAR, OFF, opposite } from '../src/games/backgammon/position';
import type { BackgammonPosition } from '../src/games/backgammon/position';
import { moverBoard } from '../src/games/backgammon/rules';
import type { Board } from '../src/games/backgammon/steps';
import { turnsWith } from '../src/games/backgammon/turns';
import { seededRandom } from '../src/games/random';
import { SEED, botPlayer, playGame, randomPlayer } from './backgammon/games';
import { runGnubg } from './backgammon/gnubg';
import { loadBot } from './bots';

const BATCH = 5000;
const MOST_PLAYS = 4000;

/** Two plays are the same if they leave the same checkers of the mover's, and hit on the same points. */
const keyOf = (own: readonly number[], hits: readonly number[]): string =>
  `${own.join()} ${hits.toSorted((a, b) => a - b).join()}`;

function ourPlays(position: BackgammonPosition): string[] {
  const start = moverBoard(position);
  const hitsOn = ({ other }: Board): number[] =>
    start.other.flatMap((count, point) => (other[point]! < count ? [opposite(point)] : []));
  return [...turnsWith(start, position.dice!)]
    .filter(({ steps }) => steps.length > 0)
    .map(({ board }) => keyOf(board.own, hitsOn(board)));
}

/** Reads a play as gnubg writes it, such as `bar/21* 13/9(2) 6/off`. */
function keyOfWritten(start: Board, play: string): string {
  const own = [...start.own];
  const hits = new Set<number>();
  const placeOf = (name: string): number => (name === 'bar' ? BAR : name === 'off' ? OFF : parseInt(name));
  for (const part of play.split(' ')) {
    const [path = '', count = '1'] = part.split(/[()]/);
    const places = path.split('/');
    own[placeOf(places[0]!)]! -= Number(count);
    own[placeOf(places.at(-1)!)]! += Number(count);
    for (const place of places) if (place.endsWith('*')) hits.add(placeOf(place));
  }
  return keyOf(own, [...hits]);
}

function theirPlays(positions: readonly BackgammonPosition[]): string[][] {
  const questions = positions.flatMap((position) => {
    const { own, other } = moverBoard(position);
    const points = own.slice(1, BAR).map((count, at) => count - other[opposite(at + 1)]!);
    const board = [own[BAR], ...points, other[BAR]].join(' ');
    return [`set board simple ${board}`, `set dice ${position.dice!.join(' ')}`, `hint ${MOST_PLAYS}`];
  });
  const printed = runGnubg([
    'set evaluation chequerplay evaluation plies 0',
    'new game',
    'set turn 1',
    ...questions,
  ]);
  const answers = printed.split('The dice have been set').slice(1);
  return positions.map((position, at) =>
    Array.from(answers[at]!.matchAll(/\d-ply +(\S.*?) +Eq\./g), ([, play]) =>
      keyOfWritten(moverBoard(position), play!),
    ),
  );
}

export default async function backgammonPlays(wanted = '100000'): Promise<void> {
  const random = seededRandom(SEED);
  // Random play scatters and hits, and good play builds walls, so the positions come from both.
  const players = [randomPlayer(random), botPlayer(await loadBot('backgammon'), 'falcon', random)];
  const tally = { positions: 0, plays: 0, 'with no play': 0, differing: 0 };
  while (tally.positions < Number(wanted)) {
    const positions: BackgammonPosition[] = [];
    for (let game = 0; positions.length < BATCH; game++) {
      const played = playGame('standard', [players[game % 2]!, players[Math.floor(game / 2) % 2]!], random);
      positions.push(...played.positions.filter(({ dice }) => dice));
    }
    positions.length = Math.min(BATCH, Number(wanted) - tally.positions);
    for (const [at, theirs] of theirPlays(positions).entries()) {
      const ours = ourPlays(positions[at]!);
      tally.positions++;
      tally.plays += ours.length;
      tally['with no play'] += Number(ours.length === 0);
      if (ours.sort().join('|') === theirs.sort().join('|')) continue;
      tally.differing++;
      const { checkers, seat, dice } = positions[at]!;
      console.log('They differ in', JSON.stringify({ checkers, seat, dice }), {
        onlyOurs: ours.filter((play) => !theirs.includes(play)),
        onlyTheirs: theirs.filter((play) => !ours.includes(play)),
      });
    }
  }
  console.log(tally);
}

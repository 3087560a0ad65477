// `dominoes`: the best bot against players of their heaviest tile, at each size of table, and its time to reply.
import makeBot from '../src/games/dominoes/bot';
import { teamOf } from '../src/games/dominoes/position';
import type { DominoMove, DominoView } from '../src/games/dominoes/position';
import { dominoes, isPlacement } from '../src/games/dominoes/rules';
import { weightOf } from '../src/games/dominoes/tiles';
import { CHANCE, firstSeats } from '../src/games/game';
import type { Seat } from '../src/games/game';
import { pick, seededRandom } from '../src/games/random';
import { round, summary } from './statistics';

/** The bot was tuned on other seeds. */
const SEED = 20_270_000;
const DEAL_SETS = 500;

type Player = (view: DominoView) => DominoMove;

const random = seededRandom(SEED);

function heaviest(view: DominoView): DominoMove {
  const moves = dominoes.legalMoves(view).filter(isPlacement);
  const most = Math.max(...moves.map(({ tile }) => weightOf(tile)));
  return pick(
    moves.filter(({ tile }) => weightOf(tile) === most),
    random,
  );
}

/** Plays a match to 101. Each hand has its own seed, so the deals stay the same whoever sits where. */
function placesOf(seats: number, seed: number, playerAt: (seat: Seat) => Player): readonly number[] {
  const seeds = seededRandom(seed);
  let chance = seeds;
  let position = dominoes.start(seeds, 0, { seats });
  while (!dominoes.outcome(position)) {
    if (position.due === 'deal') chance = seededRandom(seeds() * 2 ** 32);
    const mover = dominoes.turn(position);
    const move =
      mover === CHANCE
        ? dominoes.chanceMove!(position, chance)
        : (dominoes.forcedMove!(position) ?? playerAt(mover)(dominoes.view!(position, mover)));
    position = dominoes.play(position, move);
  }
  return dominoes.outcome(position)!.places;
}

/** `dominoes=N` plays N sets of deals. Each set is played once with the bot on each side. */
export default function dominoesBench(sets = String(DEAL_SETS)): void {
  const bot = makeBot();
  const times: number[] = [];
  const owl: Player = (view) => {
    const began = performance.now();
    const move = bot.choose(view, { opponent: 'owl', past: [], random, outOfTime: () => false })!;
    if (dominoes.legalMoves(view).length > 1) times.push(performance.now() - began);
    return move;
  };
  for (const seats of [4, 3, 2]) {
    const sides = firstSeats(seats === 3 ? 3 : 2);
    let wins = 0;
    for (let set = 1; set <= Number(sets); set++)
      for (const side of sides) {
        const places = placesOf(seats, SEED + set, (seat) => (teamOf(seats, seat) === side ? owl : heaviest));
        wins += Number(places[side] === 1);
      }
    const matches = Number(sets) * sides.length;
    const share = wins / matches;
    const margin = 196 * Math.sqrt((share * (1 - share)) / matches);
    console.log(
      `${seats} seats: the owl's side wins ${round(100 * share)}% ± ${round(margin)} of ${matches} matches`,
    );
  }
  console.log('Its replies, when it has a choice:', summary(times));
}

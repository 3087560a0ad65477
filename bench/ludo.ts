// `ludo`: the best bot against three that move at random, its time to reply, and how long a game of four lasts.
import { CHANCE, firstSeats } from '../src/games/game';
import type { Random, Seat } from '../src/games/game';
import { facts } from '../src/games/ludo/facts';
import { ludo } from '../src/games/ludo/rules';
import type { LudoMove, LudoPosition } from '../src/games/ludo/rules';
import { pick, seededRandom } from '../src/games/random';
import { MINUTE, SECOND } from '../src/protocol/constants';
import { loadBot } from './bots';
import { median, percentile, round } from './statistics';

const SEATS = firstSeats(4);
/** Each set of dice is played once with the bot in each seat. The bot was tuned on other seeds. */
const DICE_SETS = 2500;
const TIMED_GAMES = 2000;
const SEED = 20_270_000;
const THINKING_TIMES = [2 * SECOND, 3 * SECOND];

type Player = (position: LudoPosition) => LudoMove;

/** Yields each position of a game. Each seat has its own dice, so they stay the same whoever sits there. */
function* positionsIn(
  variant: string,
  seed: number,
  playerAt: (seat: Seat) => Player,
): Generator<LudoPosition> {
  const seeds = seededRandom(SEED + seed);
  const dice = SEATS.map(() => seededRandom(seeds() * 2 ** 32));
  let position = ludo.start(seeds, 0, { seats: SEATS.length, variant });
  while (!ludo.outcome(position)) {
    const move =
      ludo.turn(position) === CHANCE
        ? ludo.chanceMove(position, dice[position.seat]!)
        : (ludo.forcedMove(position) ?? playerAt(position.seat)(position));
    position = ludo.play(position, move);
    yield position;
  }
}

const atRandom =
  (random: Random): Player =>
  ({ movable }) =>
    pick(movable, random);

function winRate(variant: string, player: Player): string {
  const rival = atRandom(seededRandom(SEED));
  let wins = 0;
  for (let seed = 0; seed < DICE_SETS; seed++) {
    for (const own of SEATS) {
      for (const { finished } of positionsIn(variant, seed, (seat) => (seat === own ? player : rival))) {
        if (finished.length === 0) continue;
        wins += Number(finished[0] === own);
        break;
      }
    }
  }
  const games = DICE_SETS * SEATS.length;
  const share = wins / games;
  return `${round(100 * share)}% ± ${round(196 * Math.sqrt((share * (1 - share)) / games))}`;
}

/** Adds up the pauses, and a fixed time for each real choice, until every place is decided. */
function minutesOf(positions: LudoPosition[], thinking: number): number {
  // Only a real choice has no pause.
  const timeAt = (position: LudoPosition): number => ludo.pause(position) || thinking;
  return positions.reduce((sum, position) => sum + timeAt(position), 0) / MINUTE;
}

export default async function ludoBench(): Promise<void> {
  const [bot, random] = [await loadBot('ludo'), seededRandom(SEED + 1)];
  let slowest = 0;
  const owl: Player = (position) => {
    const began = performance.now();
    const move = bot.choose(position, { opponent: 'owl', past: [], random, outOfTime: () => false });
    slowest = Math.max(slowest, performance.now() - began);
    return move as LudoMove;
  };

  for (const variant of facts.options.variant) {
    console.log(`${variant}: the owl wins ${winRate(variant, owl)} against three that move at random`);
    console.log(`${variant}: a fourth that moves at random wins ${winRate(variant, atRandom(random))}`);
    const lengths = THINKING_TIMES.map((): number[] => []);
    for (let seed = 0; seed < TIMED_GAMES; seed++) {
      const positions = [...positionsIn(variant, seed, () => owl)];
      for (const [at, thinking] of THINKING_TIMES.entries())
        lengths[at]!.push(minutesOf(positions, thinking));
    }
    for (const [at, minutes] of lengths.entries()) {
      const underTen = round((100 * minutes.filter((each) => each < 10).length) / minutes.length);
      console.log(
        `${variant}, ${THINKING_TIMES[at]! / SECOND} s a choice: median ${round(median(minutes))} min, p95 ${round(percentile(minutes, 0.95))} min, ${underTen}% under ten`,
      );
    }
  }
  console.log(`The owl's slowest reply took ${round(slowest)} ms.`);
}

// `backgammon-arab[=GAMES]`: in محبوسة and ٣١, the expert against a player of rules of thumb, and that player against chance.
import type { Variant } from '../src/games/backgammon/position';
import { seededRandom } from '../src/games/random';
import { SEED, botPlayer, playGame, randomPlayer } from './backgammon/games';
import type { Player } from './backgammon/games';
import { sensiblePlayer } from './backgammon/sensible';
import { loadBot } from './bots';
import { round } from './statistics';

function tallyOf(variant: Variant, players: [Player, Player], games: number): string {
  const dice = seededRandom(SEED);
  const winners = Array.from(
    { length: games },
    () => playGame(variant, players, dice).positions.at(-1)!.result!.winner,
  );
  const share = winners.filter((winner) => winner === 0).length / games;
  const margin = 196 * Math.sqrt((share * (1 - share)) / games);
  return `${round(100 * share)}% ± ${round(margin)} of ${games} games`;
}

export default async function backgammonArab(games = '200'): Promise<void> {
  const random = seededRandom(SEED + 1);
  const owl = botPlayer(await loadBot('backgammon'), 'owl', random);
  for (const variant of ['mahbousa', 'thirtyOne'] as const) {
    const againstChance = tallyOf(variant, [sensiblePlayer, randomPlayer(random)], Number(games));
    console.log(`${variant}: the sensible player beats random play in ${againstChance}`);
    console.log(
      `${variant}: the expert beats it in ${tallyOf(variant, [owl, sensiblePlayer], Number(games))}`,
    );
  }
}

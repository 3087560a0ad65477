// The word game: what its lists cost and accept, how quickly it deals, and whether it is fair.
import { readFileSync } from 'node:fs';
import { series } from '../src/games/duel';
import { LANGUAGES, levelsOf } from '../src/games/game';
import type { Opponent } from '../src/games/game';
import { replay } from '../src/games/moves';
import { opponentAt } from '../src/games/opponents';
import { seededRandom, shuffled } from '../src/games/random';
import { readDictionary } from '../src/games/words/dictionary';
import { fold } from '../src/games/words/letters';
import { words } from '../src/games/words/rules';
import type { WordsMove, WordsPosition } from '../src/games/words/rules';
import { filesOf } from '../src/server/platform/workers/game-files';
import { loadBot } from './bots';
import { round, summary, timed } from './statistics';

const GAMES = 1000;
const TO_READ = 200;

export default async function wordGame(): Promise<void> {
  const [bot, random] = [await loadBot('words'), seededRandom(1)];
  for (const language of LANGUAGES) {
    const accepted = new Set(readDictionary(filesOf('words'), language).accepted.all());
    const everyday = readFileSync(`bench/words/everyday-${language}.txt`, 'utf8').match(/\S+/g)!;
    const refused = everyday.filter((word) => !accepted.has(fold(word)));
    console.log(
      `${language}: refuses ${refused.length} of ${everyday.length} everyday words ${refused.join(' ')}`,
    );

    const times: number[] = [];
    const deals: unknown[] = [];
    while (deals.length < GAMES)
      deals.push(await timed(times, () => Promise.resolve(bot.deal!({ language }, random))));
    console.table({ deal: summary(times) });

    const played: string[] = [];
    function play(opponent: Opponent): ReturnType<typeof series> {
      let dealt = 0;
      const tally = series(
        words,
        { ...bot, deal: () => deals[dealt++] },
        [opponent, opponent],
        GAMES,
        random,
      );
      for (const { start, moves } of tally.duels)
        played.push(
          ...replay(words, start as WordsPosition, moves as WordsMove[]).plays.map(({ word }) => word),
        );
      return tally;
    }
    const rows = levelsOf(words).map((level) => {
      const { duels, drawn } = play(opponentAt(words, level));
      const firstWins = duels.filter(({ winner }) => winner === 0).length;
      return {
        level,
        'first player %': round((100 * (firstWins + drawn / 2)) / GAMES),
        'drawn %': round((100 * drawn) / GAMES),
      };
    });
    console.table(rows);
    console.log(
      shuffled(
        played.filter(() => random() < 0.01),
        random,
      )
        .slice(0, TO_READ)
        .join(' '),
    );
  }
}

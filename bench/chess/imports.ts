// This file checks the analysis board's import against pgn-extract, and times it on the worst files that it accepts.
import { findGames } from '../../src/games/chess/import/find-games';
import { readGame } from '../../src/games/chess/import/read-game';
import { MOST_BYTES, decodeFile } from '../../src/games/chess/import/source';
import { withUsualTags, writeTreePgn } from '../../src/games/chess/pgn';
import { idsOf, mainLineOf } from '../../src/games/move-tree';
import { filesIn } from './data';
import { extractGames, movesInAllLines } from './yardsticks';

export async function compareImports(folder?: string): Promise<void> {
  const tally = {
    games: 0,
    'read whole': 0,
    'same main line': 0,
    'same players': 0,
    'export has the same lines': 0,
    moves: 0,
  };
  for (const file of filesIn(folder, 'pgn', '.pgn')) {
    const [theirs, theirLines] = [extractGames(file), movesInAllLines(file)];
    const ours = await findGames(decodeFile(file));
    if (ours.length !== theirs.length) console.log(`  ${ours.length} games, not ${theirs.length}`);
    tally.games += theirs.length;
    for (const [index, found] of ours.entries()) {
      const game = await readGame(found);
      if ('kind' in game || game.problem) {
        console.log('  not read:', 'kind' in game ? game : game.problem);
        continue;
      }
      const { tags, moves } = theirs[index]!;
      const usual = withUsualTags(game.tags);
      const [exported] = movesInAllLines(writeTreePgn(usual, game.start.fen, game.tree));
      // pgn-extract passes bytes on without decoding them, so only the plain letters can be compared.
      const plain = (text = ''): string => text.replace(/\W/g, '');
      tally['read whole']++;
      tally['same main line'] += Number(mainLineOf(game.tree).join() === moves.join());
      tally['same players'] += Number(
        ['White', 'Black'].every((side) => plain(usual[side]) === plain(tags[side])),
      );
      tally['export has the same lines'] += Number(exported === theirLines[index]);
      tally.moves += idsOf(game.tree).length - 1;
    }
  }
  console.table(tally);
}

export async function timeWorstImports(folder?: string): Promise<void> {
  const filled = (start: string, part: string): string =>
    start + part.repeat(Math.floor((MOST_BYTES - start.length) / Buffer.byteLength(part)));
  const files = {
    'real games': filled('', filesIn(folder, 'pgn', '.pgn').map(decodeFile).join('\n\n')),
    'tiny games': filled('', '1. e4 *\n'),
    'one endless game': filled('', 'Nf3 Nf6 Ng1 Ng8 '),
    'nested lines': filled('1. e4 ', '(1. d4 '),
    'only brackets': filled('1. e4 ', '('),
    'one comment': filled('1. e4 {', '[%cal '),
    'broken tags': filled('', '[a "'),
    'Arabic digits': filled('1. e4 ', '١'),
    'a chat': filled('1. e4 ', 'so (what '),
  };
  const rows = [];
  for (const [file, text] of Object.entries(files)) {
    const used = (): number => process.cpuUsage().user / 1000;
    const startedAt = used();
    let [resumedAt, longest] = [startedAt, 0];
    const pause = (): Promise<void> => {
      longest = Math.max(longest, used() - resumedAt);
      resumedAt = used();
      return Promise.resolve();
    };
    const games = await findGames(text, pause);
    if (games[0]) await readGame(games[0], pause);
    await pause();
    rows.push({
      file,
      games: games.length,
      'processor ms': Math.round(used() - startedAt),
      'longest without a pause': Math.round(longest),
    });
  }
  console.table(rows);
}

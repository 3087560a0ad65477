// Win At Chess, from a folder with `wac/*.epd`: one second each through `dorak uci`, with nothing remembered between them.
import { readFen } from '../src/games/chess/fen';
import { sanOf } from '../src/games/chess/notation';
import { linesIn } from './chess/data';
import { bestMove, startDorak } from './chess/uci-client';

const bare = (san: string): string => san.replace(/[+#]/, '');

export default async function chessTactics(folder?: string): Promise<void> {
  const engine = startDorak();
  const lines = linesIn(folder, 'wac');
  const missed: string[] = [];
  for (const line of lines) {
    const fen = line.split(' ', 4).join(' ');
    await engine.ask(['ucinewgame', 'isready'], 'readyok');
    const played = sanOf(readFen(fen), await bestMove(engine, `fen ${fen}`, 1000));
    const answers = /bm ([^;]+)/.exec(line)![1]!.split(' ');
    if (!answers.map(bare).includes(bare(played))) missed.push(/id "(.*?)"/.exec(line)![1]!);
  }
  engine.quit();
  console.log(`Solved ${lines.length - missed.length} of ${lines.length}. Missed: ${missed.join(' ')}`);
}

import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { PATH } from './yardsticks';

export interface UciClient {
  /** Sends commands, and returns the first line that begins with `until`. */
  ask(commands: string[], until: string): Promise<string>;
  /** The score that it last reported, in hundredths of a pawn for its own side. */
  readonly lead: number;
  quit(): void;
}

export function startUci(program: string, ...args: string[]): UciClient {
  const child = spawn(program, args, { env: { PATH }, stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  let lead = 0;
  return {
    get lead() {
      return lead;
    },
    async ask(commands, until) {
      child.stdin.write(`${commands.join('\n')}\n`);
      for (;;) {
        const { value, done } = await lines.next();
        if (done) throw new Error(`${program} stopped`);
        const [, unit, score] = /^info (?!.*multipv [2-9]).*score (cp|mate) (-?\d+)/.exec(value) ?? [];
        if (score) lead = Number(score) * (unit === 'mate' ? 10_000 : 1);
        if (value.startsWith(until)) return value;
      }
    },
    quit: () => void child.stdin.end('quit\n'),
  };
}

export const startDorak = (): UciClient => startUci(process.execPath, 'dist/server/cli.js', 'uci');

export const bestMove = async (engine: UciClient, position: string, ms: number): Promise<string> =>
  (await engine.ask([`position ${position}`, `go movetime ${ms}`], 'bestmove')).split(' ')[1]!;

export const limitStrength = (stockfish: UciClient, elo: number): Promise<string> =>
  stockfish.ask(
    ['uci', 'setoption name UCI_LimitStrength value true', `setoption name UCI_Elo value ${elo}`],
    'uciok',
  );

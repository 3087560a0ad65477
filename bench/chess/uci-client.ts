import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { PATH } from './yardsticks';

export interface UciClient {
  /** Sends commands, and returns the first line that begins with `until`. */
  ask(commands: string[], until: string): Promise<string>;
  quit(): void;
}

export function startUci(program: string, ...args: string[]): UciClient {
  const child = spawn(program, args, { env: { PATH }, stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return {
    async ask(commands, until) {
      child.stdin.write(`${commands.join('\n')}\n`);
      for (;;) {
        const { value, done } = await lines.next();
        if (done) throw new Error(`${program} stopped`);
        if (value.startsWith(until)) return value;
      }
    },
    quit: () => void child.stdin.end('quit\n'),
  };
}

export const startDorak = (): UciClient => startUci(process.execPath, 'dist/server/cli.js', 'uci');

export const bestMove = async (engine: UciClient, position: string, ms: number): Promise<string> =>
  (await engine.ask([`position ${position}`, `go movetime ${ms}`], 'bestmove')).split(' ')[1]!;

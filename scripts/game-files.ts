// Builds what games need beside their code: a game's `assembly` folder becomes `dist/games/GAME/assembly.wasm`, and
// whatever is in its `data` folder is copied next to that.
import { cpSync, existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import asc from 'assemblyscript/asc';
import { Transform } from 'assemblyscript/transform';

/** Lets the source keep its small functions without marking each for inlining, in a syntax other tools refuse. */
class InlineSmallFunctions extends Transform {
  override afterCompile(module: Parameters<NonNullable<Transform['afterCompile']>>[0]): void {
    // At 1,200 the chess engine takes ten minutes to compile, and runs half as fast.
    this.binaryen.setAlwaysInlineMaxSize(300);
    module.runPasses(['inlining']);
  }
}

async function compile(entry: string, outFile: string): Promise<void> {
  const flags = ['-O3', '--runtime', 'stub', '--noAssert', '--use', 'abort='];
  const { error, stderr } = await asc.main([entry, '--outFile', outFile, ...flags], {
    transforms: [InlineSmallFunctions as unknown as Transform],
  });
  if (error) throw new Error(`${entry} did not compile:\n${stderr.toString()}`);
}

export async function buildGameFiles(source: string, destination: string): Promise<void> {
  rmSync(destination, { recursive: true, force: true });
  for (const game of readdirSync(source, { withFileTypes: true }).filter((entry) => entry.isDirectory())) {
    const [entry, data] = [join(source, game.name, 'assembly/index.ts'), join(source, game.name, 'data')];
    const folder = join(destination, game.name);
    mkdirSync(folder, { recursive: true });
    if (existsSync(entry)) await compile(entry, join(folder, 'assembly.wasm'));
    if (existsSync(data)) cpSync(data, folder, { recursive: true });
  }
}

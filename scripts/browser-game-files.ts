// Publishes the games' built files for the bots that run in a browser.
import { createHash } from 'node:crypto';
import { mkdir, writeFile } from 'node:fs/promises';
import { readFileSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, brotliDecompressSync, gzip } from 'node:zlib';
import type { Plugin } from 'vite';

const BUILT = 'dist/games';
const VIRTUAL_ID = '\0virtual:game-files';

interface BuiltFile {
  gameType: string;
  name: string;
  url: string;
  bytes: Buffer;
}

/** A file's address has a hash of its content, so a dictionary is fetched again only when it has changed. */
const builtFiles = (): BuiltFile[] =>
  readdirSync(BUILT).flatMap((gameType) =>
    readdirSync(join(BUILT, gameType))
      .filter((name) => !name.startsWith('LICENSE'))
      .map((name) => {
        const bytes = readFileSync(join(BUILT, gameType, name));
        const hash = createHash('sha256').update(bytes).digest('hex').slice(0, 8);
        return { gameType, name, bytes, url: `/game-files/${gameType}/${hash}/${name.replace(/\.br$/, '')}` };
      }),
  );

const isPacked = ({ name }: BuiltFile): boolean => name.endsWith('.br');
const unpack = (file: BuiltFile): Buffer => (isPacked(file) ? brotliDecompressSync(file.bytes) : file.bytes);

/** Lists the files as `virtual:game-files`, and serves them during development. */
export function gameFilesModule(): Plugin {
  const list = (): object[] => builtFiles().map(({ gameType, name, url }) => ({ gameType, name, url }));
  return {
    name: 'dorak:game-files',
    resolveId: (source) => (source === 'virtual:game-files' ? VIRTUAL_ID : null),
    load: (id) => (id === VIRTUAL_ID ? `export default ${JSON.stringify(list())}` : null),
    configureServer(server) {
      server.middlewares.use('/game-files', (request, response, next) => {
        const file = builtFiles().find(({ url }) => url === request.originalUrl);
        if (file) response.end(unpack(file));
        else next();
      });
    },
  };
}

/** Not every browser lets a script unpack Brotli, so each file is served whole, with Brotli or gzip as its encoding. */
export async function publishGameFiles(webFolder: string): Promise<void> {
  await Promise.all(
    builtFiles().map(async (file) => {
      const [path, whole] = [join(webFolder, file.url), unpack(file)];
      await mkdir(dirname(path), { recursive: true });
      await writeFile(path, whole);
      await writeFile(`${path}.br`, isPacked(file) ? file.bytes : await promisify(brotliCompress)(whole));
      await writeFile(`${path}.gz`, await promisify(gzip)(whole));
    }),
  );
}

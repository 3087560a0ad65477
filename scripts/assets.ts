import { readFile, readdir, writeFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { Plugin, Rolldown } from 'vite';

const ENTRY = 'src/web/main.tsx';
const VIRTUAL_ID = '\0virtual:assets';
/** This matches the source files that the app loads on demand. */
const LAZY = /^src\/web\/(features\/.*Page|app\/(Live|mount)|boards\/\w+\/index)\.tsx?$/;

type Assets = Record<string, string[]>;

const sourceName = (id: string): string => relative(process.cwd(), id).replaceAll('\\', '/');

/**
 * Maps the entry, each lazy source and each font or picture to the URLs that it needs, with its own URL
 * first. Any other file is listed under its own name.
 */
function listAssets(bundle: Rolldown.OutputBundle): Assets {
  const needs = (file: string): string[] => {
    const output = bundle[file];
    const direct =
      output?.type === 'chunk' ? [...(output.viteMetadata?.importedCss ?? []), ...output.imports] : [];
    return [`/${file}`, ...direct.flatMap(needs)];
  };
  const assets: Assets = {};
  for (const output of Object.values(bundle).filter(({ fileName }) => fileName.startsWith('assets/'))) {
    const sources =
      output.type === 'asset'
        ? output.names.filter((name) => !name.endsWith('.css'))
        : output.moduleIds.map(sourceName).filter((name) => LAZY.test(name));
    if (output.type === 'chunk' && output.isEntry) sources.push(ENTRY);
    if (sources.length === 0) sources.push(output.fileName);
    for (const source of sources) assets[source] = [...new Set(needs(output.fileName))];
  }
  return assets;
}

/** Gives the renderer and the service worker the client build's hashed file names, as `virtual:assets`. */
export function assetsModule(): Plugin {
  let assets: Assets = { [ENTRY]: [`/${ENTRY}`, '/src/web/styles/index.css'] };
  return {
    name: 'dorak:assets',
    sharedDuringBuild: true,
    resolveId: (source) => (source === 'virtual:assets' ? VIRTUAL_ID : null),
    load: (id) => (id === VIRTUAL_ID ? `export default ${JSON.stringify(assets)}` : null),
    writeBundle(_, bundle) {
      if (this.environment.name === 'client') assets = listAssets(bundle);
    },
  };
}

/** With blocks of 64 kB, the largest scripts come out slightly smaller than with the default size. */
const BROTLI = { params: { [constants.BROTLI_PARAM_LGBLOCK]: 16 } };

export async function compressFolder(folder: string): Promise<void> {
  const names = (await readdir(folder, { recursive: true })).filter((name) =>
    /\.(js|css|svg|txt)$/.test(name),
  );
  await Promise.all(
    names.map(async (name) => {
      const file = join(folder, name);
      const content = await readFile(file);
      await writeFile(`${file}.br`, await promisify(brotliCompress)(content, BROTLI));
      await writeFile(`${file}.gz`, await promisify(gzip)(content, { level: 9 }));
    }),
  );
}

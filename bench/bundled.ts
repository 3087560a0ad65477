import { createServer } from 'vite';

/** Loads a file that imports the server's own code, which only its bundler can load. The path is from the project's root. */
export async function withBundled<Module, T>(path: string, use: (module: Module) => Promise<T>): Promise<T> {
  const bundler = await createServer({
    configFile: false,
    server: { middlewareMode: true, ws: false, watch: null },
    optimizeDeps: { noDiscovery: true },
  });
  try {
    return await use((await bundler.ssrLoadModule(path)) as Module);
  } finally {
    await bundler.close();
  }
}

import type { Plugin } from 'vite';

/** The site connects by WebSocket alone, so this leaves Engine.IO's other transports out of the browser's build. */
export const websocketOnly = (): Plugin => ({
  name: 'websocket-only',
  // This one is exported by name too, and would stay for the sake of a check that it makes on loading.
  transform: {
    filter: { id: /engine\.io-client\/build\/esm\/transports\/polling[\w-]*\.js$/ },
    handler: (code) => ({ code, moduleSideEffects: false }),
  },
  load: {
    filter: { id: /engine\.io-client\/build\/esm\/transports\/index\.js$/ },
    handler: () => "import { WS } from './websocket.js'; export const transports = { websocket: WS };",
  },
});

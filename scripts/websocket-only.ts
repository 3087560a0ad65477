import type { Plugin } from 'vite';

/** The site connects by WebSocket alone, so this leaves Engine.IO's other transports out of the browser's build. */
export const websocketOnly = (): Plugin => ({
  name: 'websocket-only',
  load: {
    filter: { id: /engine\.io-client\/build\/esm\/transports\/index\.js$/ },
    handler: () => "import { WS } from './websocket.js'; export const transports = { websocket: WS };",
  },
});

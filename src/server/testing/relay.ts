import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A TCP relay to a loopback port, standing in for a network that fails. */
export async function startRelay(port) {
  const open = new Set();
  const state = { isSilent: false, refuses: () => false };

  const server = createServer((client) => {
    const upstream = connect(port, '127.0.0.1');
    for (const [from, to] of [
      [client, upstream],
      [upstream, client],
    ]) {
      open.add(from);
      from.on('error', () => undefined);
      from.on('close', () => (open.delete(from), state.isSilent || to.end()));
      from.on('data', (bytes) => {
        if (from === client && state.refuses(bytes)) client.destroy();
        else if (!state.isSilent) to.write(bytes);
      });
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const dropAll = () => open.forEach((socket) => socket.destroy());
  return {
    port: server.address().port,
    /** Packets vanish, and neither end is told. */
    goSilent: () => (state.isSilent = true),
    /** Connections are refused, as by a stopped server. */
    goDown: () => ((state.refuses = () => true), dropAll()),
    blockWebsockets: () => (state.refuses = (bytes) => /upgrade: websocket/i.test(bytes.toString('latin1'))),
    restore: () => (Object.assign(state, { isSilent: false, refuses: () => false }), dropAll()),
    close: () => (dropAll(), server.close()),
  };
}

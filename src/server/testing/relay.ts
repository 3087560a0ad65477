import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

const opensWebsocket = (bytes) => /upgrade: websocket/i.test(bytes.toString('latin1'));

/** Starts a TCP relay to a loopback port, which stands in for a network that fails. */
export async function startRelay(port) {
  const links = new Set();
  const healthy = { loses: [], refuses: () => false, delay: 0, stalledUntil: 0 };
  const state = { ...healthy };
  let swallowedSockets = 0;

  function carry(link, way, from, to) {
    let last = Promise.resolve();
    const later = (send) => {
      if (link.loses.includes(way)) return;
      const due = Math.max(performance.now() + state.delay, state.stalledUntil);
      last = last.then(async () => {
        if (due > performance.now()) await sleep(due - performance.now());
        send();
      });
    };
    from.on('error', () => undefined);
    from.on('close', () => later(() => to.end()));
    from.on('data', (bytes) => {
      if (link.loses.includes('up') && opensWebsocket(bytes)) swallowedSockets++;
      if (way === 'up' && state.refuses(bytes)) from.destroy();
      else later(() => to.write(bytes));
    });
  }

  const server = createServer((client) => {
    const link = { loses: state.loses, ends: [client, connect(port, '127.0.0.1')] };
    links.add(link);
    carry(link, 'up', ...link.ends);
    carry(link, 'down', ...link.ends.toReversed());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  function lose(...ways) {
    for (const each of [state, ...links]) each.loses = [...each.loses, ...ways];
  }
  function dropAll() {
    for (const { ends } of links) for (const socket of ends) socket.destroy();
    links.clear();
  }
  const letNewThrough = () => Object.assign(state, healthy);
  return {
    port: server.address().port,
    /** Packets vanish, and neither end is told. */
    goSilent: () => lose('up', 'down'),
    swallowedSockets: () => swallowedSockets,
    /** What the client sends arrives, but nothing comes back. */
    loseReplies: () => lose('down'),
    /** Connections are refused, as by a stopped server. */
    goDown() {
      state.refuses = () => true;
      dropAll();
    },
    blockWebsockets: () => (state.refuses = opensWebsocket),
    delay: (ms) => (state.delay = ms),
    /** Nothing is lost, but nothing arrives for this long. */
    stall: (ms) => (state.stalledUntil = performance.now() + ms),
    dropAll,
    /** New connections work but the earlier ones stay open and dead, as when a phone finds another mast. */
    letNewThrough,
    /** The network is back, and both ends of every connection from before are told that it has gone. */
    restore() {
      letNewThrough();
      dropAll();
    },
    close() {
      dropAll();
      return server.close();
    },
  };
}

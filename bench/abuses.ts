// What one hostile or broken client might do.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { connect4 } from '../src/games/connect4/rules';
import { PASSWORD, http, newEmail } from '../src/server/testing/client';
import { LightSocket } from './light-socket';

type Abuse = (origin: string, token: string, accompliceToken: string) => Promise<unknown>;

const ignore = (): null => null;
const many = <T>(count: number, act: () => Promise<T>): Promise<T[]> =>
  Promise.all(Array.from({ length: count }, act));

/** Sends as fast as the events' allowance refills, and takes no refusal for an answer. */
async function keepSending(socket: LightSocket, send: (round: number) => void): Promise<void> {
  for (let round = 0; socket.isOpen; round++) {
    send(round);
    await sleep(20);
  }
}

export const ABUSES: Record<string, Abuse> = {
  async 'sends and never reads'(origin) {
    const ws = new WebSocket(`${origin}/socket.io/?EIO=4&transport=websocket`);
    await once(ws, 'message');
    ws.on('error', ignore).send('40');
    ws.pause();
    while (ws.readyState === ws.OPEN) {
      for (let sent = 0; sent < 200; sent++) ws.send(`42${sent}["find-my-room"]`);
      await sleep(10);
    }
  },

  '500 sockets': (origin, token) =>
    many(500, async () => {
      const socket = await LightSocket.connect(origin, { token }).catch(ignore);
      if (socket) await keepSending(socket, () => socket.emit('find-my-room'));
    }),

  async 'comes and goes'(origin, token, accompliceToken) {
    const socket = await LightSocket.connect(origin, { token });
    const { roomId } = await socket.ask('create-room');
    await (await LightSocket.connect(origin, { token: accompliceToken })).ask('join-room', { roomId });
    await keepSending(socket, (round) =>
      socket.emit(round % 2 ? 'get-room-state' : 'unfollow-room', { roomId }),
    );
  },

  'registers beside 100 expired sign-ups': (origin) =>
    http(origin, 'POST /auth/register', {
      body: { firstName: 'New', lastName: 'Player', email: newEmail(), password: PASSWORD },
    }),

  'exports 50,000 games': (origin, token) =>
    fetch(`${origin}/api/users/export`, { headers: { authorization: `Bearer ${token}` } }).then((reply) =>
      reply.body?.pipeTo(new WritableStream()),
    ),

  async 'abandons hard puzzles'(origin, token) {
    const { id } = (await http(origin, 'GET /puzzles/hard', { token })).body;
    await many(60, () =>
      fetch(`${origin}/api/puzzles/hard/next`, {
        method: 'POST',
        headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
        body: JSON.stringify({ id }),
        signal: AbortSignal.timeout(100),
      }).catch(ignore),
    );
    await sleep(1000);
  },

  async 'starts computer games'(origin, token) {
    const socket = await LightSocket.connect(origin, { token });
    await keepSending(socket, () =>
      socket.emit('start-computer-game', { difficulty: 'hard', computerStarts: true }),
    );
  },

  async 'starts games by play-vs-ai'(origin, token) {
    const socket = await LightSocket.connect(origin, { token });
    await keepSending(socket, (round) => {
      const board = connect4.play(connect4.start(Math.random), round % 7);
      socket.emit('play-vs-ai', { gameState: { board }, difficulty: 'easy' });
    });
  },
};

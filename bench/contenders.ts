// The servers behind one interface, so that one load plays the same games on each.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { NODE_OPTION, temporaryFolder } from '../src/server/testing/process';
import { freePort } from '../src/server/testing/services';
import { connectAll } from './accounts';
import { LightSocket } from './light-socket';

/** Two seated players. `onState` is called when a seat is sent the position after `ply` moves. */
export interface Table {
  move(seat: number, column: number, ply: number): void;
  close(): void;
}
export type OnState = (seat: number, ply: number) => void;

export interface Contender {
  pid: number;
  /** Starts a new game for one of the pairs of players. */
  open(pair: number, onState: OnState): Promise<Table>;
  stop(): Promise<unknown>;
}

async function startPeer(
  file: string,
  settings: object = {},
): Promise<{ origin: string } & Omit<Contender, 'open'>> {
  const port = await freePort();
  const env = { PORT: String(port), NODE_ENV: 'production', ...settings };
  const child = spawn(process.execPath, [NODE_OPTION, `bench/peers/${file}`], {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const kill = (): boolean => child.kill('SIGKILL');
  process.on('exit', kill);
  child.on('exit', () => process.off('exit', kill));
  await once(child.stdout, 'data');
  return {
    origin: `http://127.0.0.1:${port}`,
    pid: child.pid!,
    stop: () => (child.kill('SIGKILL'), once(child, 'exit')),
  };
}

export async function boardgame(): Promise<Contender> {
  const peer = await startPeer('boardgame.js');
  const pairs = new Map<number, LightSocket[]>();
  let games = 0;
  return {
    ...peer,
    async open(pair, onState) {
      // Its cheapest way in: sockets are reused, and a sync creates the match, with no lobby or credentials.
      const sockets =
        pairs.get(pair) ??
        (await Promise.all([0, 1].map(() => LightSocket.connect(peer.origin, {}, '/connect4'))));
      pairs.set(pair, sockets);
      const id = `match-${games++}`;
      for (const [seat, socket] of sockets.entries()) {
        await new Promise<void>((synced) => {
          socket.onEvent = (name, match: string, state: { _stateID: number }) => {
            if (match === id && name === 'sync') synced();
            if (match === id && name === 'update') onState(seat, state._stateID);
          };
          socket.emit('sync', id, String(seat), undefined, 2);
        });
      }
      const action = (seat: number, column: number): object => ({
        type: 'MAKE_MOVE',
        payload: { type: 'drop', args: [column], playerID: String(seat) },
      });
      return {
        move: (seat, column, ply) =>
          sockets[seat]!.emit('update', action(seat, column), ply, id, String(seat)),
        close: () => undefined,
      };
    },
  };
}

export async function colyseus(): Promise<Contender> {
  const { Client } = createRequire(import.meta.url)('colyseus.js') as typeof import('colyseus.js');
  const peer = await startPeer('colyseus.js');
  const client = new Client(peer.origin);
  return {
    ...peer,
    async open(_, onState) {
      const first = await client.create<{ ply: number }>('connect4');
      const rooms = [first, await client.joinById<{ ply: number }>(first.roomId)];
      rooms.forEach((room, seat) => room.onStateChange(({ ply }) => onState(seat, ply)));
      return {
        move: (seat, column) => rooms[seat]!.send('drop', column),
        close: () => rooms.forEach((room) => void room.leave()),
      };
    },
  };
}

/** Private rooms, in which the players take turns to start. Sockets 2n and 2n + 1 are a pair. */
export function dorak(
  site: { child: { pid?: number }; stop(): Promise<unknown> },
  sockets: LightSocket[],
): Contender {
  const played = new Map<number, number>();
  return {
    pid: site.child.pid!,
    stop: () => site.stop(),
    async open(pair, onState) {
      const swap = (played.get(pair) ?? 0) % 2;
      played.set(pair, swap + 1);
      const seats = [sockets[2 * pair + swap]!, sockets[2 * pair + 1 - swap]!];
      const { roomId } = await seats[0]!.ask('create-room');
      const { state } = await seats[1]!.ask('join-room', { roomId });
      seats.forEach((socket, seat) => {
        socket.onEvent = (name, heard: { roomId: string; version: number; ply: number }) => {
          if (name === 'moved' && heard.roomId === roomId) onState(seat, heard.version - state.version);
          if (name === 'game-state' && heard.roomId === roomId) onState(seat, heard.ply);
        };
      });
      return {
        move: (seat, column, ply) => void seats[seat]!.ask('make-move', { roomId, column, ply }),
        close: () => undefined,
      };
    },
  };
}

/** The relay speaks as much of Dorak's protocol as the load uses. */
export async function relay(players: number, settings: object = {}): Promise<Contender> {
  const { origin, pid, stop } = await startPeer('relay.js', { DATA_DIR: temporaryFolder(), ...settings });
  return dorak({ child: { pid }, stop }, await connectAll(origin, Array<string>(players).fill('')));
}

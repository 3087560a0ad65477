// This client uses the site as an outside program would: plain HTTP and Socket.IO, with nothing imported from
// the product.
import { randomUUID } from 'node:crypto';
import { io } from 'socket.io-client';
import type { ManagerOptions, SocketOptions } from 'socket.io-client';
import { until } from './wait';

interface Request {
  body?: unknown;
  token?: string;
  headers?: Record<string, string>;
}
interface Site {
  origin: string;
  mailbox?: { waitFor(address: string): Promise<{ token: string }> };
}
export type Client = Awaited<ReturnType<typeof connect>>;

export const PASSWORD = 'Violet-Kettle-82';
export const newEmail = () => `${randomUUID().slice(0, 13)}@example.test`;

export async function http(origin: string, route: string, { body, token, headers }: Request = {}) {
  const [method, path] = route.split(' ');
  const response = await fetch(`${origin}/api${path}`, {
    method,
    redirect: 'manual',
    headers: {
      'content-type': 'application/json',
      ...(token && { authorization: `Bearer ${token}` }),
      ...headers,
    },
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });
  const text = await response.text();
  return { status: response.status, headers: response.headers, body: text && JSON.parse(text) };
}

/** Registers, confirms by mail if the site asks for that, and logs in. */
export async function signUp({ origin, mailbox }: Site, details = {}) {
  const body = { firstName: 'Player', lastName: 'One', email: newEmail(), password: PASSWORD, ...details };
  const registered = await http(origin, 'POST /auth/register', { body });
  if (registered.status !== 201) throw new Error(JSON.stringify(registered.body));
  if (registered.body.accessToken) return registered.body;
  if (!registered.body.isConfirmed) {
    await http(origin, `GET /auth/confirm-email?token=${(await mailbox!.waitFor(body.email)).token}`);
  }
  return (await http(origin, 'POST /auth/login', { body })).body;
}

export async function connect(
  origin: string,
  token?: string,
  options: Partial<ManagerOptions & SocketOptions> = {},
) {
  const socket = io(origin, {
    transports: ['websocket'],
    forceNew: true,
    reconnection: false,
    auth: { token },
    ...options,
  });
  const log: { event: string; payload: unknown }[] = [];
  socket.onAny((event, payload) => log.push({ event, payload }));
  await new Promise<void>((resolve, reject) => socket.on('connect', resolve).on('connect_error', reject));

  const heard = (name: string) => log.filter(({ event }) => event === name).map(({ payload }) => payload);
  return {
    socket,
    log,
    heard,
    ask: (event: string, payload = {}) => socket.timeout(15_000).emitWithAck(event, payload),
    hears: (name: string, matches: (payload: unknown) => unknown = () => true) =>
      until(() => heard(name).find(matches)),
    close: () => socket.close(),
  };
}

/** Plays these moves in turn, starting with the first player. */
export async function play(players: Client[], roomId: string, moves: unknown[]) {
  for (const [index, move] of moves.entries()) {
    const answer = await players[index % 2]!.ask('make-move', { roomId, move });
    if (!answer.success) throw new Error(`Move ${index} was refused: ${answer.error}`);
  }
}

/** The first player wins with these moves. */
export const QUICK_WIN = { connect4: [0, 1, 0, 1, 0, 1, 0], xo: [0, 3, 1, 4, 2] };

export async function startGame(
  first: Client,
  second: Client,
  {
    gameType = 'connect4',
    kind = 'private',
    clock,
    options,
  }: { gameType?: string; kind?: string; clock?: object; options?: object } = {},
) {
  const terms = { gameType, clock, options };
  const { roomId } = await first.ask(kind === 'private' ? 'create-room' : 'join-random', terms);
  const joined = await (kind === 'private'
    ? second.ask('join-room', { roomId })
    : second.ask('join-random', terms));
  if (joined.roomId !== roomId || !roomId) throw new Error(`Not seated together: ${joined.error}`);
  return roomId;
}

// This is the least that a durable server can do over Socket.IO. It has no rules, logins or scoring. It commits each turn of
// the event loop's moves to SQLite together, synced, and then passes each to the opponent and acknowledges it.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { Server } from 'socket.io';

const db = new Sqlite(join(process.env.DATA_DIR, 'relay.sqlite'));
db.pragma('journal_mode = WAL');
db.pragma('synchronous = FULL');
db.exec('create table moves (room_id text not null, ply integer not null, move integer not null)');
const insert = db.prepare('insert into moves values (?, ?, ?)');
const store = db.transaction((moves) => {
  for (const { roomId, ply, column } of moves) insert.run(roomId, ply, column);
});

let waiting = [];

function commit() {
  const moves = waiting;
  waiting = [];
  store(moves);
  for (const { roomId, ply, column, socket, ack } of moves) {
    socket.data.opponent.emit('moved', { roomId, version: ply + 1, move: column });
    ack({ success: true, ply: ply + 1 });
  }
}

const hosts = new Map();
let rooms = 0;

const server = createServer();
const io = new Server(server, { transports: ['websocket'] });
io.on('connection', (socket) => {
  socket.on('create-room', (_, ack) => {
    const roomId = String(++rooms);
    hosts.set(roomId, socket);
    ack({ success: true, roomId });
  });
  socket.on('join-room', ({ roomId }, ack) => {
    const host = hosts.get(roomId);
    hosts.delete(roomId);
    host.data.opponent = socket;
    socket.data.opponent = host;
    ack({ success: true, roomId, state: { version: 0 } });
  });
  socket.on('make-move', ({ roomId, ply, column }, ack) => {
    if (waiting.push({ roomId, ply, column, socket, ack }) === 1) setImmediate(commit);
  });
});
await once(server.listen(Number(process.env.PORT), '127.0.0.1'), 'listening');
console.log('ready');

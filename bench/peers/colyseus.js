// Colyseus, sending its state patch after every move rather than on its 50 ms timer.
import { Room, Server } from '@colyseus/core';
import { ArraySchema, schema } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { drop, endsGame } from './connect4.js';

const State = schema({ cells: ['uint8'], ply: 'uint8', isOver: 'boolean' });

class Connect4 extends Room {
  maxClients = 2;

  onCreate() {
    this.state = Object.assign(new State(), {
      cells: new ArraySchema(...Array(42).fill(0)),
      ply: 0,
      isOver: false,
    });
    this.patchRate = null;
    this.onMessage('drop', (client, column) => {
      const { state } = this;
      const seat = this.clients.indexOf(client);
      const cell = state.isOver || seat !== state.ply % 2 ? -1 : drop(state.cells, column, seat + 1);
      if (cell < 0) return;
      state.ply++;
      state.isOver = endsGame(state.cells, cell);
      this.broadcastPatch();
    });
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define('connect4', Connect4);
await server.listen(Number(process.env.PORT), '127.0.0.1');
console.log('ready');

// A table of players who follow their game as the site's pages do, make random moves, and start again when it ends.
import { games } from '../src/games';
import type { GameType } from '../src/games';
import type { Game } from '../src/games/game';
import { pick } from '../src/games/random';
import { stateAfter } from '../src/protocol/moved';
import type { Moved } from '../src/protocol/moved';
import type { RoomState } from '../src/protocol/room';
import type { LightSocket } from './light-socket';

export interface TableLog {
  /** A player's move has reached the next seat, this many milliseconds after it was sent. */
  arrived(latency: number): void;
  /** A player has been told of a move, other than a game's last, in this many bytes. */
  heard(bytes: number): void;
  ended(): void;
}

/** The only move that Words lists is the pass, so its players mostly try a row of three tiles. */
function randomMove(game: Game, position: unknown): unknown {
  const first = Math.floor(Math.random() * 25);
  const word = game.isDealtByBot && game.findMove!(position, { path: [first, first + 1, first + 2] });
  return word ?? pick(game.legalMoves(position), Math.random);
}

/** Plays until the process ends. A player thinks for between a half and one and a half times `thinkingMs`. */
export function playForEver(
  gameType: GameType,
  sockets: LightSocket[],
  thinkingMs: number,
  log: TableLog,
): void {
  const game: Game = games[gameType];
  let sent: { at: number; ply: number; to: number } | null = null;

  async function begin(): Promise<void> {
    const [host, ...guests] = sockets as [LightSocket, ...LightSocket[]];
    const { roomId } = await host.ask('create-room', { gameType, seats: game.tableSizes && sockets.length });
    for (const guest of guests) await guest.ask('join-room', { roomId });
  }

  function think(seat: number, { roomId, ply, position, board }: RoomState): void {
    setTimeout(
      () => {
        const move = randomMove(game, position ?? board);
        sent = { at: performance.now(), ply: ply + 1, to: (seat + 1) % sockets.length };
        void sockets[seat]!.ask('make-move', { roomId, ply, move });
      },
      thinkingMs * (0.5 + Math.random()),
    );
  }

  sockets.forEach((socket, seat) => {
    let state: RoomState | undefined;
    socket.onEvent = (name, heard: RoomState & Moved) => {
      if (name !== 'moved' && name !== 'game-state') return;
      const before = state;
      state = name === 'moved' ? stateAfter(game, before!, heard) : heard;
      if (sent?.to === seat && sent.ply === state.ply) {
        log.arrived(performance.now() - sent.at);
        sent = null;
      }
      if (state.status === 'finished' && seat === 0) {
        log.ended();
        setTimeout(() => void begin(), thinkingMs);
      }
      const isSameGame = before?.status === 'playing' && before.roomId === state.roomId;
      if (state.status !== 'playing' || (isSameGame && before.ply === state.ply)) return;
      if (isSameGame) log.heard(socket.lastSize);
      const isOwnTurn = state.currentTurn === state.myColor;
      if (isOwnTurn && game.forcedMove?.(state.position ?? state.board) === undefined) think(seat, state);
    };
  });
  void begin();
}

import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { Relay } from '../platform/cluster/relay';
import type { Core } from '../platform/core';
import { encode } from '../platform/sockets/hub';
import type { PlayerSocket } from '../platform/sockets/hub';
import { hasSeat } from '../matches/match';
import type { Match } from '../matches/match';
import { viewOf } from '../matches/view';

/** Writes made in one turn of the event loop, between which moves get theirs. */
const AT_ONCE = 10;
/** A room's watchers are sent at most one state in this long, always the latest. */
const SHORTEST_PAUSE = 100;

interface Gallery {
  sockets: Set<PlayerSocket>;
  sentVersion: number;
  isStale: boolean;
  isSending: boolean;
}

const topicOf = (roomId: string): string => `room:${roomId}`;

/** Those who follow a match without a seat. They are served apart from its players, and after them. */
export class Watchers {
  private readonly galleries = new Map<string, Gallery>();
  private readonly watching = new WeakMap<PlayerSocket, string | null>();

  constructor(
    private readonly core: Core,
    private readonly relay: Relay | null,
    private readonly read: (roomId: string) => Promise<Match | null>,
  ) {}

  /** A socket watches one room at a time. */
  async add(socket: PlayerSocket, { id, version }: Match): Promise<void> {
    if (!socket.connected) return;
    if (!this.watching.has(socket)) socket.once('disconnect', () => this.remove(socket));
    this.remove(socket);
    this.watching.set(socket, id);
    const gallery = this.galleries.get(id);
    if (gallery) return void gallery.sockets.add(socket);
    this.galleries.set(id, {
      sockets: new Set([socket]),
      sentVersion: version,
      isStale: false,
      isSending: false,
    });
    await this.relay?.listen(topicOf(id), () => this.refresh(id));
  }

  remove(socket: PlayerSocket): void {
    const roomId = this.watching.get(socket);
    if (!roomId) return;
    this.watching.set(socket, null);
    const sockets = this.galleries.get(roomId)?.sockets;
    if (!sockets?.delete(socket) || sockets.size > 0) return;
    this.galleries.delete(roomId);
    this.relay?.stopListening(topicOf(roomId));
  }

  changed(roomId: string): void {
    this.refresh(roomId);
    this.relay?.send(topicOf(roomId), null);
  }

  /** In case word of a change was lost. */
  refreshAll(): void {
    for (const roomId of this.galleries.keys()) this.refresh(roomId);
  }

  private refresh(roomId: string): void {
    const gallery = this.galleries.get(roomId);
    if (!gallery) return;
    gallery.isStale = true;
    if (gallery.isSending) return;
    gallery.isSending = true;
    this.send(roomId, gallery)
      .catch((err: unknown) => this.core.log.debug({ err }, 'Watchers could not be updated'))
      .finally(() => (gallery.isSending = false));
  }

  private async send(roomId: string, gallery: Gallery): Promise<void> {
    while (gallery.isStale) {
      await nextTurn();
      gallery.isStale = false;
      const match = await this.read(roomId);
      if (!match || match.version <= gallery.sentVersion) continue;
      gallery.sentVersion = match.version;
      const packet = encode(['game-state', viewOf(match, null, this.core.now(), this.core.settings.graceMs)]);
      for (const [index, socket] of [...gallery.sockets].entries()) {
        if (index % AT_ONCE === AT_ONCE - 1) await nextTurn();
        if (!hasSeat(match, socket.data.identity?.userId ?? '')) socket.conn.write(packet);
      }
      await sleep(SHORTEST_PAUSE);
    }
  }
}

import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { Core } from '../../platform/core';
import { encode } from '../../platform/sockets/packets';
import type { PlayerSocket } from '../../platform/sockets/hub';
import { blockersOf, isAnyApart } from '../../people';
import type { Blocker } from '../../people';
import { idsNamedIn } from '../match';
import type { Match } from '../match';
import { namedFor } from '../names';
import { isSitting } from '../table';
import { isOnlyAMove, movedView, watcherView } from '../view';
import type { WatcherLinks } from '../view';

/** After this many writes the event loop is given a turn, so that moves are not held up. */
const WRITES_PER_TURN = 10;
/** A room's watchers are sent at most one state in this long, always the latest. */
const SHORTEST_PAUSE = 100;

interface Watcher {
  links: WatcherLinks;
  /** These are the ids of the people who were in the match when the watcher was last found to be allowed. */
  allowedWith: string;
  /** Nothing has been pushed to them yet. */
  isNew: boolean;
}

interface Audience {
  sockets: Map<PlayerSocket, Watcher>;
  sent: Match;
  /** These have blocked someone in the match. They are read again when a watcher comes, and at any change but a move. */
  blockers: ReadonlyMap<string, Blocker>;
  isStale: boolean;
  isSending: boolean;
}

const topicOf = (roomId: string): string => `room:${roomId}`;

/** Watchers follow a match without a seat. They are served apart from its players, and after them. */
export class Watchers {
  private readonly audiences = new Map<string, Audience>();
  private readonly watching = new WeakMap<PlayerSocket, string | null>();

  constructor(
    private readonly core: Core,
    private readonly read: (roomId: string) => Promise<Match | null>,
  ) {}

  /** A socket watches one room at a time. */
  async add(socket: PlayerSocket, match: Match, links: WatcherLinks): Promise<void> {
    if (!socket.connected) return;
    const { id } = match;
    const watcher = { links, allowedWith: idsNamedIn(match).join(), isNew: true };
    if (!this.watching.has(socket)) socket.once('disconnect', () => this.remove(socket));
    this.remove(socket);
    this.watching.set(socket, id);
    const audience = this.audiences.get(id);
    if (audience) {
      audience.sockets.set(socket, watcher);
      return;
    }
    this.audiences.set(id, {
      sockets: new Map([[socket, watcher]]),
      sent: match,
      blockers: new Map(),
      isStale: false,
      isSending: false,
    });
    await this.core.relay?.listen(topicOf(id), () => this.refresh(id));
  }

  remove(socket: PlayerSocket): void {
    const roomId = this.watching.get(socket);
    if (!roomId) return;
    this.watching.set(socket, null);
    const sockets = this.audiences.get(roomId)?.sockets;
    if (!sockets?.delete(socket) || sockets.size > 0) return;
    this.audiences.delete(roomId);
    this.core.relay?.stopListening(topicOf(roomId));
  }

  changed(roomId: string): void {
    this.refresh(roomId);
    this.core.relay?.send(topicOf(roomId), null);
  }

  /** Sends every audience its latest state, in case a message about a change was lost. */
  refreshAll(): void {
    for (const roomId of this.audiences.keys()) this.refresh(roomId);
  }

  private refresh(roomId: string): void {
    const audience = this.audiences.get(roomId);
    if (!audience) return;
    audience.isStale = true;
    if (audience.isSending) return;
    audience.isSending = true;
    this.send(roomId, audience)
      .catch((err: unknown) => this.core.log.debug({ err }, 'Watchers could not be updated'))
      .finally(() => (audience.isSending = false));
  }

  private async send(roomId: string, audience: Audience): Promise<void> {
    while (audience.isStale) {
      await nextTurn();
      audience.isStale = false;
      const match = await this.read(roomId);
      const { sent } = audience;
      if (!match || match.version <= sent.version) continue;
      audience.sent = match;
      const moved = isOnlyAMove(sent, match)
        ? encode(['moved', movedView(this.core, sent, match, null)])
        : undefined;
      const packets: Record<string, string> = {};
      // A state is encoded once for all the watchers who are shown the same links.
      const packetFor = (links: WatcherLinks): string => {
        const key = `${links.tournament} ${links.rematch}`;
        packets[key] ??= encode(['game-state', watcherView(this.core, match, links)]);
        return packets[key];
      };
      const people = idsNamedIn(match).join();
      const sockets = [...audience.sockets];
      if (!moved || sockets.some(([, { isNew }]) => isNew))
        audience.blockers = await blockersOf(this.core.db.read, idsNamedIn(match));
      const { blockers } = audience;
      const hasPupils = match.players.some((player) => player?.classId);
      for (const [index, [socket, watcher]] of sockets.entries()) {
        if (index % WRITES_PER_TURN === WRITES_PER_TURN - 1) await nextTurn();
        const userId = socket.data.identity?.userId ?? '';
        // A pupil may sit down at their teacher's table while a stranger is watching it.
        if (watcher.allowedWith !== people && (await isAnyApart(this.core.db, userId, idsNamedIn(match)))) {
          if (this.watching.get(socket) === roomId) this.remove(socket);
          continue;
        }
        watcher.allowedWith = people;
        watcher.isNew = false;
        if (isSitting(match, userId)) continue;
        const shown =
          hasPupils || blockers.has(userId)
            ? await namedFor(this.core.db.read, match, userId, blockers)
            : match;
        const whole = (): string[] => [
          shown === match
            ? packetFor(watcher.links)
            : encode(['game-state', watcherView(this.core, shown, watcher.links)]),
        ];
        socket.data.sendBuffer.sendRoom({ roomId, version: match.version, moved, whole });
      }
      await sleep(SHORTEST_PAUSE);
    }
  }
}

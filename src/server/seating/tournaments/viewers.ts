import { setImmediate as nextTurn } from 'node:timers/promises';
import { SECOND } from '../../../protocol/constants';
import type { TournamentView } from '../../../protocol/http';
import type { MatchStore } from '../../matches';
import type { Core } from '../../platform/core';
import { Job } from '../../platform/jobs/job';
import type { PlayerSocket } from '../../platform/sockets/hub';
import { encodeMerged } from '../../platform/sockets/packets';
import { groupAsSeenBy } from './in-group';
import { nameOverridesFor, viewWithNames } from './name-overrides';
import type { TournamentStore } from './store';
import { ownView, sharedView } from './view';
import type { Detail } from './view';

/** How many sockets are served in one turn of the event loop, so that moves are not held up. */
const SOCKETS_PER_TURN = 10;

interface Viewer {
  id: string;
  detail: Detail;
  /** A fingerprint of the view that the socket was last sent. */
  lastSent: string;
}

const userIdOf = (socket: PlayerSocket): string => socket.data.identity?.userId ?? '';

const fingerprintOf = ({ version, boards }: Omit<TournamentView, 'you'>): string =>
  JSON.stringify([version, boards]);

/** Keeps the sockets that follow a tournament up to date. Each gets at most one message a second. */
export class Viewers {
  readonly job: Job;
  private readonly viewers = new Map<PlayerSocket, Viewer>();

  constructor(
    private readonly core: Core,
    private readonly store: TournamentStore,
    private readonly matches: MatchStore,
  ) {
    this.job = new Job('Updating standings', SECOND, core.log, () => this.updateAll());
  }

  /**
   * A socket follows one tournament at a time. Call the returned function with the first view that the socket
   * is sent; updates begin after that.
   */
  add(socket: PlayerSocket, id: string, detail: Detail): (view: TournamentView) => void {
    const viewer: Viewer = { id, detail, lastSent: '' };
    this.viewers.set(socket, viewer);
    return (view) => {
      viewer.lastSent = fingerprintOf(view);
    };
  }

  remove(socket: PlayerSocket): void {
    this.viewers.delete(socket);
  }

  private async updateAll(): Promise<void> {
    const audiences: Record<string, [PlayerSocket, Viewer][]> = {};
    for (const [socket, viewer] of this.viewers) {
      const key = `${viewer.id} ${viewer.detail}`;
      if (!socket.connected) this.remove(socket);
      else if (viewer.lastSent) {
        audiences[key] ??= [];
        audiences[key].push([socket, viewer]);
      }
    }
    for (const audience of Object.values(audiences)) await this.update(audience);
  }

  private async update(audience: [PlayerSocket, Viewer][]): Promise<void> {
    const { id, detail } = audience[0]![1];
    const tournament = await this.store.read(id);
    if (!tournament) return;
    const view = await sharedView(tournament, detail, this.matches, this.core.now());
    const fingerprint = fingerprintOf(view);
    const behind = audience.filter(([, viewer]) => viewer.lastSent !== fingerprint);
    if (behind.length === 0) return;
    const viewerIds = behind.map(([socket]) => userIdOf(socket));
    const groups = await groupAsSeenBy(this.core.db.read, tournament, viewerIds);
    const overrides = await nameOverridesFor(this.core, tournament, viewerIds, groups);
    const shared = JSON.stringify(view);
    let sent = 0;
    for (const [socket, viewer] of behind) {
      const group = groups.get(userIdOf(socket));
      // Someone who has left the group hears no more of its tournament.
      if (tournament.groupId && !group) {
        if (this.viewers.get(socket) === viewer) this.remove(socket);
        continue;
      }
      viewer.lastSent = fingerprint;
      const names = overrides.get(userIdOf(socket));
      const shown = names ? JSON.stringify(viewWithNames(view, names)) : shared;
      const own = JSON.stringify({ you: ownView(tournament, userIdOf(socket)), group });
      socket.data.sendBuffer.sendState('tournament', [encodeMerged('tournament', shown, own)]);
      if (++sent % SOCKETS_PER_TURN === 0) await nextTurn();
    }
  }
}

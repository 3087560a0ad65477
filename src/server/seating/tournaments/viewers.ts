import { setImmediate as nextTurn } from 'node:timers/promises';
import { SECOND } from '../../../protocol/constants';
import type { TournamentView } from '../../../protocol/http';
import type { MatchStore } from '../../matches';
import type { Core } from '../../platform/core';
import { Job } from '../../platform/jobs/job';
import type { PlayerSocket } from '../../platform/sockets/hub';
import { encodeMerged } from '../../platform/sockets/packets';
import { ownNamesFor, viewWithNames } from './readers';
import type { TournamentStore } from './store';
import { ownView, sharedView } from './view';
import type { Detail } from './view';

/** Writes made in one turn of the event loop, between which moves get theirs. */
const AT_ONCE = 10;

interface Viewer {
  id: string;
  detail: Detail;
  /** What they were last told, in short. */
  told: string;
}

const readerOf = (socket: PlayerSocket): string => socket.data.identity?.userId ?? '';

const newsIn = ({ version, boards }: Omit<TournamentView, 'you'>): string =>
  JSON.stringify([version, boards]);

/** Sockets that follow a tournament. However much happens, each gets at most one message a second. */
export class Viewers {
  readonly job: Job;
  private readonly viewers = new Map<PlayerSocket, Viewer>();

  constructor(
    private readonly core: Core,
    private readonly store: TournamentStore,
    private readonly matches: MatchStore,
  ) {
    this.job = new Job('Updating standings', SECOND, core.log, () => this.tellAll());
  }

  /** A socket follows one at a time. Returns what to call with the view that it is about to be sent. */
  add(socket: PlayerSocket, id: string, detail: Detail): (view: TournamentView) => void {
    const viewer = { id, detail, told: '' };
    this.viewers.set(socket, viewer);
    return (view) => void (viewer.told = newsIn(view));
  }

  remove(socket: PlayerSocket): void {
    this.viewers.delete(socket);
  }

  private async tellAll(): Promise<void> {
    const audiences: Record<string, [PlayerSocket, Viewer][]> = {};
    for (const [socket, viewer] of this.viewers) {
      const key = `${viewer.id} ${viewer.detail}`;
      if (!socket.connected) this.remove(socket);
      else if (viewer.told) (audiences[key] ??= []).push([socket, viewer]);
    }
    for (const audience of Object.values(audiences)) await this.tell(audience);
  }

  private async tell(audience: [PlayerSocket, Viewer][]): Promise<void> {
    const { id, detail } = audience[0]![1];
    const tournament = await this.store.read(id);
    if (!tournament) return;
    const view = await sharedView(tournament, detail, this.matches, this.core.now());
    const news = newsIn(view);
    const behind = audience.filter(([, viewer]) => viewer.told !== news);
    if (behind.length === 0) return;
    const readerIds = behind.map(([socket]) => readerOf(socket));
    const ownNames = await ownNamesFor(this.core, tournament, readerIds);
    const shared = JSON.stringify(view);
    let sent = 0;
    for (const [socket, viewer] of behind) {
      viewer.told = news;
      const names = ownNames.get(readerOf(socket));
      const shown = names ? JSON.stringify(viewWithNames(view, names)) : shared;
      const own = JSON.stringify({ you: ownView(tournament, readerOf(socket)) });
      socket.data.sendBuffer.sendState('tournament', [encodeMerged('tournament', shown, own)]);
      if (++sent % AT_ONCE === 0) await nextTurn();
    }
  }
}

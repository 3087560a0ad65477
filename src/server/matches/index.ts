import type { Relay } from '../platform/cluster/relay';
import type { Core } from '../platform/core';
import type { Notifications } from '../notifications/notifications';
import type { Scoring } from '../rewards/scoring';
import { BoardDialogue } from '../compat/play-vs-ai';
import { CatchUp } from '../live/catch-up';
import { ComputerGames } from '../computer/computer-games';
import { Finisher } from './finisher';
import { Lease } from '../live/lease';
import { Lobby } from '../rooms/rooms';
import { LookUps } from './look-ups';
import { Presence } from '../live/presence';
import { Queue } from '../pairing/queue';
import { Rematches } from '../rooms/rematches';
import { MatchStore } from './store';
import { Timekeeper } from '../live/timekeeper';
import { Watchers } from '../live/watchers';

export interface Matches {
  store: MatchStore;
  lobby: Lobby;
  queue: Queue;
  rematches: Rematches;
  watchers: Watchers;
  lookUps: LookUps;
  lease: Lease;
  presence: Presence;
  timekeeper: Timekeeper;
  catchUp: CatchUp;
  computer: ComputerGames;
  dialogue: BoardDialogue;
}

export function createMatches(
  core: Core,
  scoring: Scoring,
  notifications: Notifications,
  relay: Relay | null,
): Matches {
  const store = new MatchStore(core, new Finisher(scoring, notifications), (roomId) =>
    watchers.changed(roomId),
  );
  const watchers: Watchers = new Watchers(core, relay, (roomId) => store.read(roomId));
  const lobby = new Lobby(core, store, notifications);
  const lease = new Lease(core);
  const presence = new Presence(core, store, lease);
  const computer = new ComputerGames(core, store);
  return {
    store,
    lease,
    presence,
    computer,
    catchUp: new CatchUp(core, store, lease, watchers, relay),
    lobby,
    watchers,
    queue: new Queue(core, store, lobby),
    rematches: new Rematches(core, store, lobby),
    lookUps: new LookUps(core, store),
    timekeeper: new Timekeeper(core, store, presence, lease),
    dialogue: new BoardDialogue(core, computer),
  };
}

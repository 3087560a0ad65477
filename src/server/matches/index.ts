import type { Relay } from '../cluster/relay';
import type { Core } from '../core';
import type { Notifications } from '../notifications/notifications';
import type { Scoring } from '../rewards/scoring';
import { BoardDialogue } from './board-dialogue';
import { CatchUp } from './catch-up';
import { ComputerGames } from './computer';
import { Finisher } from './finisher';
import { Lease } from './lease';
import { Lobby } from './lobby';
import { LookUps } from './look-ups';
import { Presence } from './presence';
import { Queue } from './queue';
import { Rematches } from './rematch';
import { MatchStore } from './store';
import { Timekeeper } from './timekeeper';
import { Watchers } from './watchers';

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

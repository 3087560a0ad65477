import type { PupilsFate } from '../../protocol/http/call';
import type { Transaction } from '../storage/database';
import type { Sweep } from '../storage/sweep';
import type { Chore } from './chores';
import type { Api } from './http/api';
import type { Identity } from './identity';
import type { Job } from './jobs/job';
import type { EventHandlers } from './sockets/connection';

/** A feature plugs into the server through these optional parts. Its dependencies are passed to it in app.ts. */
export interface Feature {
  /** Registers the handlers of the feature's HTTP calls. */
  calls?(api: Api): void;
  events?: Partial<EventHandlers>;
  /** Runs once, before the server listens. */
  start?(): Promise<void>;
  jobs?: Job[];
  sweeps?: Sweep[];
  chores?: Chore[];
  /** Returns the feature's parts of a user's data export, by name. A long list is given as pages and streamed. */
  exportUser?(identity: Identity): Promise<Record<string, object | AsyncIterable<object[]>>>;
  /** Runs inside the transaction in which a guest becomes a member. */
  onGuestConfirmed?(tx: Transaction, user: { id: string; isSuspended: boolean }): Promise<void>;
  /** Runs inside the transaction that moves or releases a pupil, once `class_id` has changed. They are locked. */
  onClassChanged?(tx: Transaction, userId: string): Promise<void>;
  /** Runs inside any change of relation after which two users are not friends. Both users are locked. */
  onNotFriends?(tx: Transaction, userId: string, otherId: string): Promise<void>;
  /** Runs inside the transaction in which this user is challenged. */
  onChallenged?(tx: Transaction, userId: string, roomId: string): void;
  /** Runs inside the transaction in which a tournament begins. */
  onTournamentStarted?(tx: Transaction, tournamentId: string, playerIds: string[]): void;
  /**
   * Runs first when a user chooses to leave one group, or all by deleting their account. It may refuse, or add chores
   * that have to come first and return false.
   */
  beforeLeaving?(
    tx: Transaction,
    userId: string,
    fate: PupilsFate | undefined,
    groupId?: string,
  ): Promise<boolean>;
  /** Runs first when an owner closes a group, which is locked. It answers as `beforeLeaving` does. */
  beforeClosing?(tx: Transaction, groupId: string, fate: PupilsFate | undefined): Promise<boolean>;
  /** Runs inside the transaction in which a user leaves a group that goes on. `ownerId` is one of its owners. */
  onLeftGroup?(tx: Transaction, leaving: { groupId: string; userId: string; ownerId: string }): Promise<void>;
  /** Runs inside the transaction that closes a group, before its rows are deleted. */
  onGroupClosed?(tx: Transaction, groupId: string): Promise<void>;
  /** Runs inside the transaction that erases an idle guest, before any feature's `eraseUser`. */
  onGuestExpired?(tx: Transaction, userId: string): Promise<void>;
  /** Runs inside the transaction that deletes an account. The user is locked. */
  eraseUser?(tx: Transaction, userId: string): Promise<unknown>;
  /** Erases up to `limit` of a deleted user's rows that may run to thousands, and returns how many. It is repeated. */
  eraseHistory?(tx: Transaction, userId: string, limit: number): Promise<number>;
}

import type { Transaction } from '../storage/database';
import type { Sweep } from '../storage/sweep';
import type { Api } from './http/api';
import type { Identity } from './identity';
import type { Job } from './jobs/job';
import type { EventHandlers } from './sockets/connection';

/** All that a feature gives the server. It takes whatever it needs as arguments, in app.ts. */
export interface Feature {
  /** Gives its HTTP calls their handlers. */
  calls?(api: Api): void;
  events?: Partial<EventHandlers>;
  /** Runs once, before the server listens. */
  start?(): Promise<void>;
  jobs?: Job[];
  sweeps?: Sweep[];
  /** Its parts of a user's export, by name. A long list is given as pages, and streamed. */
  exportUser?(identity: Identity): Promise<Record<string, object | AsyncIterable<object[]>>>;
  /** Inside the transaction in which a guest becomes a member. */
  onGuestConfirmed?(tx: Transaction, user: { id: string; isSuspended: boolean }): Promise<void>;
  /** Inside a transaction that leaves two users not friends, which holds them both. */
  onNotFriends?(tx: Transaction, userId: string, otherId: string): Promise<void>;
  /** Inside the transaction that erases a guest for staying away, before any `eraseUser`. */
  onGuestExpired?(tx: Transaction, userId: string): Promise<void>;
  /** Inside the transaction that deletes an account, which holds the user. */
  eraseUser?(tx: Transaction, userId: string): Promise<unknown>;
}

import { SECOND } from '../../../protocol/constants';
import { Throttled } from '../errors';
import type { Task } from './worker';
import type { Workers } from './workers';

/**
 * This many hashes take about ten seconds. Beyond that, a quick refusal serves everyone better than a longer queue.
 */
const LONGEST_BACKLOG = 500;

export class Passwords {
  private backlog = 0;

  constructor(private readonly workers: Workers) {}

  async hash(password: string, address: string): Promise<string> {
    return (await this.run(address, { to: 'hash', password })) as string;
  }

  /**
   * With no stored hash the check does just as much work, so that its timing does not reveal whether an account
   * exists.
   */
  async check(stored: string | undefined, password: string, address: string): Promise<boolean> {
    return (await this.run(address, { to: 'hash', password, against: stored })) === true;
  }

  /** The same code and salt always give the same hash, so a code can be looked up by it. */
  async hashCode(code: string, salt: string, owner: string): Promise<string> {
    return (await this.run(owner, { to: 'hashCode', code, salt })) as string;
  }

  private async run(owner: string, task: Task): Promise<unknown> {
    if (this.backlog >= LONGEST_BACKLOG) throw new Throttled(10 * SECOND);
    this.backlog++;
    return this.workers.logins.run(() => task, { owner }).finally(() => this.backlog--);
  }
}

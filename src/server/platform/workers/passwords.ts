import { SECOND } from '../../../protocol/constants';
import { Throttled } from '../errors';
import type { Workers } from './workers';

/**
 * This many hashes take about ten seconds. Beyond that, a quick refusal serves everyone better than a longer queue.
 */
const LONGEST_BACKLOG = 500;

export class Passwords {
  private backlog = 0;

  constructor(private readonly workers: Workers) {}

  async hash(password: string, address: string): Promise<string> {
    return (await this.run(address, password)) as string;
  }

  /**
   * With no stored hash the check does just as much work, so that its timing does not reveal whether an account
   * exists.
   */
  async check(stored: string | undefined, password: string, address: string): Promise<boolean> {
    return (await this.run(address, password, stored)) === true;
  }

  private async run(owner: string, password: string, against?: string): Promise<unknown> {
    if (this.backlog >= LONGEST_BACKLOG) throw new Throttled(10 * SECOND);
    this.backlog++;
    return this.workers.logins
      .run(() => ({ to: 'hash', password, against }), { owner })
      .finally(() => this.backlog--);
  }
}

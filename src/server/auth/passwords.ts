import { SECOND } from '../../protocol/constants';
import { Throttled } from '../platform/errors';
import type { PasswordTask } from '../platform/workers/password';
import { WorkerPool } from '../platform/workers/pool';

/** About ten seconds of work. Past it, a quick refusal serves everyone better than a longer queue. */
const LONGEST_BACKLOG = 500;

export class Passwords extends WorkerPool<PasswordTask> {
  constructor() {
    super('password-worker.js');
  }

  async hash(password: string): Promise<string> {
    return (await this.run({ password })) as string;
  }

  /** With no stored hash it does as much work, so that timing does not tell whether an account exists. */
  async check(stored: string | undefined, password: string): Promise<boolean> {
    return (await this.run({ password, against: stored })) === true;
  }

  override run(task: PasswordTask): Promise<unknown> {
    return this.backlog > LONGEST_BACKLOG ? Promise.reject(new Throttled(10 * SECOND)) : super.run(task);
  }
}

import { SECOND } from '../../../protocol/constants';
import type { MailProgress } from '../../../protocol/http/accounts';
import type { Core } from '../../platform/core';
import { checkMailServer } from '../../platform/mail/sender';
import { pauseAfterRefusals } from './mail-health';

const FRESH_FOR = 30 * SECOND;

/**
 * Whether the mail server works, for someone who has only typed an address. It is asked directly, because a real mail
 * is tried only for an address that has an account, and so its failure would give that away.
 */
export class MailProbe {
  private lastResult: MailProgress = 'pending';
  private nextCheckAt = 0;
  private refusals = 0;

  constructor(private readonly core: Core) {}

  /** Never waits for the mail server. The caller asks again while the answer is `pending`. */
  read(): MailProgress {
    const { settings, now } = this.core;
    if (!settings.smtpUrl) return 'unknown';
    if (now() >= this.nextCheckAt) void this.check(settings.smtpUrl);
    return this.lastResult;
  }

  private async check(url: string): Promise<void> {
    this.nextCheckAt = Infinity;
    if (this.lastResult !== 'delayed') this.lastResult = 'pending';
    const fault = await checkMailServer(url);
    this.lastResult = fault ? 'delayed' : 'unknown';
    this.refusals = fault === 'account' ? this.refusals + 1 : 0;
    this.nextCheckAt = this.core.now() + (this.refusals ? pauseAfterRefusals(this.refusals) : FRESH_FOR);
  }
}

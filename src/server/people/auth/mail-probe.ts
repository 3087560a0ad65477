import { SECOND } from '../../../protocol/constants';
import type { MailProgress } from '../../../protocol/http/accounts';
import type { Core } from '../../platform/core';
import { checkMailServer } from '../../platform/mail/sender';
import { pauseAfterRefusals } from './mail-health';

const FRESH_FOR = 30 * SECOND;

/**
 * Finds out whether the mail server works, for a caller who has only typed an address. The probe connects by
 * itself, because real mail is tried only for an address with an account, and reporting its failure would reveal
 * that account.
 */
export class MailProbe {
  private lastResult: MailProgress = 'pending';
  private nextCheckAt = 0;
  private refusals = 0;

  constructor(private readonly core: Core) {}

  /** Returns the last result without waiting for the mail server. The caller asks again while it is `pending`. */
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

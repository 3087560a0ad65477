import { MINUTE, SECOND } from '../../../protocol/constants';
import type { Core } from '../../platform/core';
import type { MailError } from '../../platform/mail/fault';

export type MailStatus = 'ok' | 'refused' | 'unreachable';

/**
 * The pause grows, because a refusal lasts until someone fixes it, and providers lock an account that keeps failing
 * to log in.
 */
export const pauseAfterRefusals = (count: number): number => Math.min(30 * SECOND * 2 ** count, 15 * MINUTE);

/**
 * Tracks whether the mail server works, logs each change for the operator, and pauses sending while our account is
 * refused.
 */
export class MailHealth {
  status: MailStatus = 'ok';
  private accountRefusals = 0;
  private pausedUntil = 0;

  constructor(private readonly core: Core) {}

  get isPaused(): boolean {
    return this.core.now() < this.pausedUntil;
  }

  get isAccountRefused(): boolean {
    return this.accountRefusals > 0;
  }

  recordFailure({ fault, message: reason }: MailError): void {
    if (fault === 'undeliverable' || fault === 'deferred') return;
    if (fault === 'account' && !this.isPaused) {
      this.accountRefusals++;
      this.pausedUntil = this.core.now() + pauseAfterRefusals(this.accountRefusals);
    }
    const status = fault === 'account' || fault === 'policy' ? 'refused' : 'unreachable';
    if (status === this.status) return;
    this.status = status;
    if (status === 'refused')
      this.core.log.error(
        { reason },
        'The mail server refuses our mail, which is kept. Check SMTP_URL and MAIL_FROM',
      );
    else this.core.log.warn({ reason }, 'The mail server cannot be reached, so mail is kept. Check SMTP_URL');
  }

  clear(): void {
    if (this.status !== 'ok') this.core.log.info('Mail is no longer held up');
    this.status = 'ok';
    this.accountRefusals = 0;
    this.pausedUntil = 0;
  }
}

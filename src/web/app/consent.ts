import { saved } from '../lib/storage';
import { Store } from '../lib/store';

/** The visitor's answer about analytics: `yes`, `no`, or null if they have not given one. */
export const consent = new Store<string | null>(null);
consent.set(saved.get('analytics'));

export function giveConsent(answer: 'yes' | 'no'): void {
  saved.set('analytics', answer);
  consent.set(answer);
}

export function askConsentAgain(): void {
  saved.remove('analytics');
  consent.set(null);
}

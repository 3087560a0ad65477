import { DELAYS } from '../../protocol/constants';
import { Store } from '../lib/store';
import type { Tone } from './Notice';

/** Bad news takes longer to read. */
const BAD_NEWS_DURATION = 4000;

export const currentToast = new Store<{ text: string; tone: Tone } | null>(null);
let timer: number | undefined;

export function toast(
  text: string,
  tone: Tone = 'good',
  ms: number = tone === 'bad' ? BAD_NEWS_DURATION : DELAYS.toast,
): void {
  currentToast.set({ text, tone });
  clearTimeout(timer);
  timer = window.setTimeout(() => currentToast.set(null), ms);
}

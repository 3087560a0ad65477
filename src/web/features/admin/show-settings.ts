import type { CallReply } from '../../../protocol/http';
import { refetchCall, setCached } from '../../lib/query';
import { changedSettings, readPageData } from '../../lib/site';

/** Makes this tab look as a fresh page would, once the server has stored a change. */
export function showSettings(reply: CallReply<'GET /admin/settings'>): void {
  setCached('GET /admin/settings', reply);
  refetchCall('GET /admin/log');
  const page = readPageData();
  page.settings = { ...page.settings, ...reply.shown };
  changedSettings.set(page.settings);

  const html = document.documentElement;
  const { brand } = reply.shown;
  html.toggleAttribute('data-brand', brand !== null);
  for (const [theme, shade] of Object.entries(brand ?? {})) html.style.setProperty(`--brand-${theme}`, shade);
}

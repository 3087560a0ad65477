import { afterEach, expect, test, vi } from 'vitest';
import { I18n, loadStrings } from './i18n';

afterEach(() => vi.unstubAllGlobals());

test('strings that are on their way are fetched once, and a failure is not kept', async () => {
  const replies = [new Response('', { status: 404 }), Response.json({ board: 'Board' })];
  const fetch = vi.fn(() => Promise.resolve(replies.shift()));
  vi.stubGlobal('fetch', fetch);
  vi.stubGlobal('__BUILD_ID__', 'test');
  const i18n = new I18n('en', {});
  const load = () => loadStrings(i18n, 'en', ['nimBoard']);
  await expect(load()).rejects.toThrow('Could not load');
  await Promise.all([load(), load()]);
  expect(fetch).toHaveBeenCalledTimes(2);
  expect(i18n.translator('en', 'nimBoard')('board')).toBe('Board');
});

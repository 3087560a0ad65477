import { setImmediate as nextTurn } from 'node:timers/promises';

const PAGE = 50;

/**
 * Reads a long list a page at a time. Each page starts after the last row of the one before, and moves get a turn
 * between pages.
 */
export async function* inPages<Row>(
  read: (after: Row | undefined, limit: number) => Promise<Row[]>,
): AsyncGenerator<Row[]> {
  let page = await read(undefined, PAGE);
  while (page.length > 0) {
    yield page;
    await nextTurn();
    page = await read(page.at(-1), PAGE);
  }
}

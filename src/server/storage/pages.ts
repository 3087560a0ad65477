import { setImmediate as nextTurn } from 'node:timers/promises';

const PAGE = 50;

/** Reads a long list a page at a time, each after the last row of the one before, with a turn for moves in between. */
export async function* inPages<Row>(
  read: (after: Row | undefined, limit: number) => Promise<Row[]>,
): AsyncGenerator<Row[]> {
  for (let page = await read(undefined, PAGE); page.length > 0; page = await read(page.at(-1), PAGE)) {
    yield page;
    await nextTurn();
  }
}

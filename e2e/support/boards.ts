// How to play any board without knowing its game, for the other browsers' tests and the benchmark of taps.

/** This selects every control that a board offers just now. */
export const OFFERED = '.match-board :is([data-end], [aria-disabled="false"])';

/** The first of these that selects anything is tapped. Each but the last finishes a move that has been begun. */
const IN_ORDER = [
  '.match-board [data-confirm][aria-disabled="false"]',
  '.match-board [data-end]',
  '.match-board [data-chess-square][aria-disabled="false"]:not(.touch-none)',
  '.match-board [data-tile][aria-disabled="false"]:not([aria-pressed="true"])',
  OFFERED,
];

/** This is run in a page, and gives the element to tap next, or null. Each call tries a different one of those offered. */
export const NEXT_CONTROL = `(() => {
  const lists = ${JSON.stringify(IN_ORDER)}.map((selector) => document.querySelectorAll(selector));
  const offered = lists.find(({ length }) => length > 0);
  window.tapCount = (window.tapCount ?? 0) + 1;
  return offered ? offered[window.tapCount % offered.length] : null;
})()`;

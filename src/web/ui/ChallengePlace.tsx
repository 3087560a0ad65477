import type { ReactNode } from 'react';
import { challengePlace } from '../lib/live';

const notePlace = (element: HTMLElement | null): void => challengePlace.set(element);

/** Where a page lists the challenges that wait for an answer. The frame draws them, since an answer may outlast the page. */
export const ChallengePlace = (): ReactNode => (
  <div data-challenges ref={notePlace} className="grid grid-cols-1 gap-3 empty:hidden" />
);

import { lazy } from 'react';
import type { ComponentType } from 'react';

/** Loads a part that its page works without. If the file cannot be fetched, nothing is drawn and the page goes on. */
export const lazyExtra = <Props>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> => lazy(() => load().catch(() => ({ default: () => null }))) as ComponentType<Props>;

import type { ComponentType, ReactNode } from 'react';
import { later } from '../lib/later';
import { useReloadWhenPossible } from './recovery';

function KeepTrying(): ReactNode {
  useReloadWhenPossible();
  return null;
}

/** Loads a part that the page can do without until its file can be fetched. */
export const optional = <Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> => later<Props>(async () => (await load()).default, KeepTrying);

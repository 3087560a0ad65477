import { createElement, useEffect, useState } from 'react';
import type { ComponentType, ReactNode } from 'react';
import { MissingFile } from './failure';
import { Store, useStore } from './store';

/** Calling `load` fetches the part's file ahead of need, and resolves to whether it could. */
type Later<Props> = ComponentType<Props> & { load: () => Promise<boolean> };

function Missing(): never {
  throw new MissingFile();
}

/**
 * Makes a part whose file is fetched apart from its page's. It draws nothing until the file is here, and `Failed` if
 * the file cannot be fetched. React's `lazy` would hold back for 300 ms even a part that is already here.
 */
export function later<Props extends object>(
  fetchPart: () => Promise<ComponentType<Props>>,
  Failed: ComponentType = Missing,
): Later<Props> {
  const loaded = new Store<ComponentType<Props> | undefined>(undefined);
  const load = (): Promise<boolean> =>
    fetchPart().then(
      (part) => {
        loaded.set(part);
        return true;
      },
      () => false,
    );
  function LaterPart(props: Props): ReactNode {
    const Part = useStore(loaded);
    const [hasFailed, setFailed] = useState(false);
    useEffect(() => {
      if (!Part) void load().then((isHere) => setFailed(!isHere));
    }, [Part]);
    return Part ? createElement(Part, props) : hasFailed && <Failed />;
  }
  return Object.assign(LaterPart, { load });
}

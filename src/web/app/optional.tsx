import { useEffect, useState } from 'react';
import type { ComponentType, ReactNode } from 'react';
import { useReloadWhenPossible } from './recovery';

function KeepTrying(): ReactNode {
  useReloadWhenPossible();
  return null;
}

/**
 * Loads a part that the page can do without until its file can be fetched.
 * It avoids React's `lazy`, which holds back for 300 ms even a part that is already here.
 */
export function optional<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> {
  return function Optional(props) {
    const [module, setModule] = useState<{ default: ComponentType<Props> }>();
    useEffect(() => {
      void load().then(setModule, () => setModule({ default: KeepTrying }));
    }, []);
    return module && <module.default {...props} />;
  };
}

// On a poor connection an answer may come long after its page was left. It must then neither ask nor lead anywhere.
import { createContext, useCallback, useContext, useEffect, useRef } from 'react';
import type { ReactNode } from 'react';
// eslint-disable-next-line no-restricted-syntax -- this is its one wrapper
import { navigate, useLocation } from './router';
import type { Navigator } from './router';

/** The default is for the frame around the pages, which is never left. */
const StillHere = createContext((): boolean => true);

/** One stay on a page, or on a step of one. It ends when it is unmounted, so coming back makes another. */
export function PageVisit({ children }: { children: ReactNode }): ReactNode {
  const { pathname } = useLocation();
  const isMounted = useRef(true);
  useEffect(() => {
    isMounted.current = true;
    return () => {
      isMounted.current = false;
    };
  }, []);
  // The address changes a moment before the page is taken down.
  const isStillHere = useCallback(() => isMounted.current && location.pathname === pathname, [pathname]);
  return <StillHere value={isStillHere}>{children}</StillHere>;
}

export const useIsStillHere = (): (() => boolean) => useContext(StillHere);

/** Gives the router's `navigate`, except that it does nothing once the page has been left. */
export function useNavigate(): Navigator {
  const isStillHere = useIsStillHere();
  return useCallback(
    (to, options) => {
      if (isStillHere()) navigate(to, options);
    },
    [isStillHere],
  );
}

/** This too does nothing once the page has been left. A page that has been left is still drawn, with any news, until the next one is ready. */
export function Navigate({ to, replace, state }: { to: string; replace?: boolean; state?: unknown }): null {
  const go = useNavigate();
  useEffect(() => {
    go(to, { replace, state });
  }, [go, to, replace, state]);
  return null;
}

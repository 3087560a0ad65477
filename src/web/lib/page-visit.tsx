// On a poor connection an answer may come long after its page was left. It must then neither ask nor lead anywhere.
import { createContext, useCallback, useContext, useEffect, useRef } from 'react';
import type { ReactNode } from 'react';
// eslint-disable-next-line no-restricted-syntax -- this is its one wrapper
import { useLocation, useNavigate as useRouterNavigate } from 'react-router';
import type { NavigateFunction, NavigateOptions, To } from 'react-router';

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

/** This is the router's hook, except that it does nothing once the page has been left. */
export function useNavigate(): NavigateFunction {
  const navigate = useRouterNavigate();
  const isStillHere = useIsStillHere();
  return useCallback(
    (to: To | number, options?: NavigateOptions) => (isStillHere() ? navigate(to as To, options) : undefined),
    [navigate, isStillHere],
  );
}

/** This too does nothing once the page has been left. A page that has been left is still drawn, with any news, until the next one is ready. */
export function Navigate({ to, replace, state }: { to: string; replace?: boolean; state?: unknown }): null {
  const navigate = useNavigate();
  useEffect(() => {
    void navigate(to, { replace, state });
  }, [navigate, to, replace, state]);
  return null;
}

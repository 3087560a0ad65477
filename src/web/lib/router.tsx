// The address, and links that change it without loading a page. `app/routes.ts` says what each address shows.
import { createContext, startTransition, use, useLayoutEffect, useState } from 'react';
import type { ComponentProps, MouseEvent, ReactNode } from 'react';

export interface Location {
  pathname: string;
  search: string;
  hash: string;
  state: unknown;
  /** Each history entry has its own, except the one by which the site was entered. */
  key?: string;
  /** It was reached by Back or Forward, or by loading the page. */
  isReturn: boolean;
}

export interface NavigateOptions {
  replace?: boolean;
  state?: unknown;
}

/** A path, a query for the current path, or `.` for the current path alone. A number moves through the history. */
export type Navigator = (to: string | number, options?: NavigateOptions) => void;

const [PUSHED, REPLACED] = ['address-pushed', 'address-replaced'];

const resolve = (to: string, pathname: string): string =>
  to === '.' || to === '?' ? pathname : to.startsWith('?') ? pathname + to : to;

function readLocation(isReturn: boolean): Location {
  const { pathname, search, hash } = location;
  const { state, key } = (history.state ?? {}) as Partial<Location>;
  return { pathname, search, hash, state, key, isReturn };
}

/** Pages use `useNavigate` instead, which knows whether they are still open. */
export const navigate: Navigator = (to, { replace, state } = {}) => {
  if (typeof to === 'number') return history.go(to);
  const entry = { state, key: Math.random().toString(36).slice(2) };
  history[replace ? 'replaceState' : 'pushState'](entry, '', resolve(to, location.pathname));
  dispatchEvent(new Event(replace ? REPLACED : PUSHED));
};

/** The server gives this a fixed place, and `Router` keeps it in step with the browser. */
export const LocationContext = createContext<Location | null>(null);

export const useLocation = (): Location => use(LocationContext)!;

export function Router({ children }: { children: ReactNode }): ReactNode {
  const [current, setCurrent] = useState(() => readLocation(true));
  useLayoutEffect(() => {
    function follow({ type }: Event): void {
      const next = readLocation(type === 'popstate');
      // The old page still answers taps while the new one is drawn. One that has replaced itself has nothing to
      // answer, and each piece of news would make React start a transition again.
      if (type === REPLACED) setCurrent(next);
      else startTransition(() => setCurrent(next));
    }
    const types = ['popstate', PUSHED, REPLACED];
    for (const type of types) addEventListener(type, follow);
    return () => {
      for (const type of types) removeEventListener(type, follow);
    };
  }, []);
  return <LocationContext value={current}>{children}</LocationContext>;
}

/** This holds the part of the address that the route's `:code` stands for. */
export const ParamsContext = createContext<{ code?: string }>({});

export const useParams = (): { code?: string } => use(ParamsContext);

export type LinkProps = Omit<ComponentProps<'a'>, 'href'> & NavigateOptions & { to: string };

/** A link to the address that is already open replaces its history entry, unless `replace` says otherwise. */
export function Link({ to, replace, state, onClick, ...anchor }: LinkProps): ReactNode {
  const href = resolve(to, useLocation().pathname);
  function open(event: MouseEvent<HTMLAnchorElement>): void {
    onClick?.(event);
    const { origin, target, href: address } = event.currentTarget;
    const isForAnotherTab = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey || target !== '';
    if (event.defaultPrevented || isForAnotherTab || origin !== location.origin) return;
    event.preventDefault();
    navigate(href, { replace: replace ?? address === location.href, state });
  }
  return <a {...anchor} href={href} onClick={open} />;
}

/** This link is marked as current on its own page, and on those under it. */
export function NavLink(props: LinkProps): ReactNode {
  const path = useLocation().pathname.toLowerCase();
  const isCurrent = path === props.to || path.startsWith(`${props.to}/`);
  return <Link {...props} aria-current={isCurrent ? 'page' : undefined} />;
}

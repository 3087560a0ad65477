// A host may shut strangers out. A visitor can then get in only by a group's link.
import { useNavigationState } from './navigation';
import { useLocation } from './router';
import { useSettings } from './site';

export interface Entry {
  /** The code in the group's link that the visitor is at, or has come from. */
  invitation?: string;
  mayJoin: boolean;
  mayBeGuest: boolean;
}

export function useEntry(): Entry {
  const { allowsGuests, allowsStrangers } = useSettings();
  const { pathname } = useLocation();
  const invitation = /^\/group\/([\w-]+)/.exec(useNavigationState().from ?? pathname)?.[1];
  const mayJoin = allowsStrangers || invitation !== undefined;
  return { invitation, mayJoin, mayBeGuest: allowsGuests && mayJoin };
}

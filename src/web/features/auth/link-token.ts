import { useEffect } from 'react';
import { useNavigationState, withState } from '../../lib/navigation';
import { useNavigate } from '../../lib/page-visit';
import { useLocation } from '../../lib/router';

/** Moves a mail link's token out of the address and into navigation state, where nothing can leak it. */
export function useLinkToken(): string | null {
  const navigate = useNavigate();
  const inAddress = new URLSearchParams(useLocation().search).get('token');
  const { token } = useNavigationState();
  useEffect(() => {
    if (inAddress) navigate('.', { replace: true, ...withState({ token: inAddress }) });
  }, [inAddress, navigate]);
  return inAddress || token || null;
}

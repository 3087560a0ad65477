import { useEffect } from 'react';
import { useSearchParams } from 'react-router';
import { useNavigationState, withState } from '../../lib/navigation';
import { useNavigate } from '../../lib/page-visit';

/** Moves a mail link's token out of the address and into navigation state, where nothing can leak it. */
export function useLinkToken(): string | null {
  const navigate = useNavigate();
  const inAddress = useSearchParams()[0].get('token');
  const { token } = useNavigationState();
  useEffect(() => {
    if (inAddress) void navigate('.', { replace: true, ...withState({ token: inAddress }) });
  }, [inAddress, navigate]);
  return inAddress || token || null;
}

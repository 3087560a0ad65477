import { useSyncExternalStore } from 'react';
import { useSettings } from '../lib/site';

/** A passkey needs https or localhost, and a host that has a name. */
const isPlaceForPasskeys = (): boolean => isSecureContext && !/^[\d.]+$|:/.test(location.hostname);

const neverChanges = () => (): void => undefined;

/** The server draws the page for the likely answer, so that the form does not move when the script starts. */
function useBrowserCheck(check: () => boolean): boolean {
  const isHttps = useSettings().publicUrl?.startsWith('https:') ?? false;
  return useSyncExternalStore(neverChanges, check, () => isHttps);
}

/** Members here may have passkeys and recovery codes, even if this browser cannot use the passkeys. */
export const useSiteHasPasskeys = (): boolean => useBrowserCheck(isPlaceForPasskeys);

export const useCanUsePasskeys = (): boolean =>
  useBrowserCheck(() => isPlaceForPasskeys() && 'PublicKeyCredential' in window);

// The service worker shows Home from its kept copy, and asks the server meanwhile.

export const HOME_IS_OUTDATED = 'home-is-outdated';

/** Someone who has already gone on from Home is left alone, as is any tab that was open during a deploy. */
export function reloadHomeIfOutdated(): void {
  // Plain http has no service workers.
  navigator.serviceWorker?.addEventListener('message', ({ data }) => {
    if (data === HOME_IS_OUTDATED && location.pathname === '/') location.reload();
  });
}

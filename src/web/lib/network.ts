import { Store } from './store';

export const isOnline = new Store(true);

export function watchNetwork(): void {
  const update = (): void => isOnline.set(navigator.onLine);
  window.addEventListener('online', update);
  window.addEventListener('offline', update);
  update();
}

import { Store } from './store';

export const isTabVisible = new Store(true);

// The server loads this file too, to render pages.
if (typeof document !== 'undefined') {
  const update = (): void => isTabVisible.set(!document.hidden);
  document.addEventListener('visibilitychange', update);
  update();
}

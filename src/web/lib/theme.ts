import { saved } from './storage';

export function applySavedTheme(): void {
  document.documentElement.dataset.theme = saved.get('theme') === 'dark' ? 'dark' : 'light';
  const colour = getComputedStyle(document.documentElement).getPropertyValue('--color-page');
  document.querySelector('meta[name="theme-color"]')?.setAttribute('content', colour);
}

export function toggleTheme(): void {
  saved.set('theme', document.documentElement.dataset.theme === 'dark' ? 'light' : 'dark');
  applySavedTheme();
}

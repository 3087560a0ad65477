/**
 * Runs in the head before the first paint, so that theme, language and direction never flash.
 * The page holds this function's text, so it can use nothing from outside itself.
 */
export function boot(): void {
  const html = document.documentElement;
  const stored = (
    key: string,
    storage: 'localStorage' | 'sessionStorage' = 'localStorage',
  ): string | null => {
    try {
      return window[storage].getItem(key);
    } catch {
      return null;
    }
  };

  html.dataset.theme = stored('theme') === 'dark' ? 'dark' : 'light';
  // The content security policy allows no inline style, so the host's colour is set from here.
  const [light, dark] = html.dataset.brand?.split(' ') ?? [];
  if (light && dark) {
    html.style.setProperty('--brand-light', light);
    html.style.setProperty('--brand-dark', dark);
  }
  // Someone who has been here before has the fonts already.
  if (navigator.serviceWorker?.controller) delete html.dataset.fontsWait;
  if (stored('accessToken') && stored('user')) html.dataset.signedIn = '';

  const language = [
    new URLSearchParams(location.search).get('lng'),
    /(?:^|; )language=([^;]*)/.exec(document.cookie)?.[1],
    stored('language'),
    stored('language', 'sessionStorage'),
    ...navigator.languages,
  ]
    .map((tag) => tag?.toLowerCase().split(/[^a-z]/)[0])
    .find((code) => code === 'ar' || code === 'en');
  if (language && language !== html.lang) {
    html.lang = language;
    html.dir = language === 'ar' ? 'rtl' : 'ltr';
    html.dataset.otherLanguage = '';
  }
}

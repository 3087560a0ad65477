let lastInput = '';
// There is no window where pages are drawn on the server.
for (const type of ['keydown', 'pointerdown'])
  globalThis.window?.addEventListener(type, () => (lastInput = type), true);

export const isUsingKeyboard = (): boolean => lastInput === 'keydown';

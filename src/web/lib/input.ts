let lastInput = '';
// There is no window where pages are drawn on the server.
for (const type of ['keydown', 'pointerdown'])
  globalThis.window?.addEventListener(type, () => (lastInput = type), true);

export const isUsingKeyboard = (): boolean => lastInput === 'keydown';

// A held Enter would press whatever takes the focus next: the other side's move, or the answer to a question.
globalThis.window?.addEventListener(
  'keydown',
  (event) => event.repeat && event.key === 'Enter' && event.preventDefault(),
  true,
);

let lastInput = '';
for (const type of ['keydown', 'pointerdown']) window.addEventListener(type, () => (lastInput = type), true);

export const isUsingKeyboard = (): boolean => lastInput === 'keydown';

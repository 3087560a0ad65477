import type { ComponentProps } from 'react';

/** Gives the props that select a field's whole text when it is entered, so that typing replaces it. */
export const selectOnFocus = (
  isWanted: (text: string) => boolean = () => true,
): Pick<ComponentProps<'input'>, 'onFocus' | 'onMouseDown'> => ({
  onFocus({ target }) {
    if (isWanted(target.value)) target.select();
  },
  onMouseDown(event) {
    const field = event.currentTarget;
    if (document.activeElement === field || !isWanted(field.value)) return;
    // WebKit would place the caret after the focus has come, which undoes the selection.
    event.preventDefault();
    field.focus();
  },
});

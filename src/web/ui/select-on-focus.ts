import type { ComponentProps } from 'react';

/** Gives the props that select a field's whole text when it is entered, so that typing replaces it. */
export const selectOnFocus = (
  isWanted: (field: HTMLInputElement) => boolean = () => true,
): Pick<ComponentProps<'input'>, 'onFocus' | 'onMouseDown'> => ({
  onFocus({ target }) {
    if (isWanted(target)) target.select();
  },
  onMouseDown(event) {
    const field = event.currentTarget;
    if (document.activeElement === field || !isWanted(field)) return;
    // WebKit would place the caret after the focus has come, which undoes the selection.
    event.preventDefault();
    field.focus();
  },
});

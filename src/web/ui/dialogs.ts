import type { ReactNode } from 'react';
import { Store } from '../lib/store';
import type { Tone } from './Notice';

export interface DialogRequest {
  tone: Tone;
  title: string;
  text?: string;
  bullets?: string[];
  /** This is shown under the text. */
  extra?: ReactNode;
  /** This labels an action that is offered beside Cancel. Without one the dialog only has OK. */
  confirm?: string;
  isDangerous?: boolean;
  input?: { type: 'email' | 'url'; label: string };
}

export interface OpenDialog extends DialogRequest {
  id: number;
  close: (answer: string | null) => void;
}

let count = 0;
export const openDialogs = new Store<readonly OpenDialog[]>([]);

/**
 * Resolves to null if the dialog is dismissed. Otherwise it resolves to what was typed, or to an empty string
 * if there is no input.
 */
export function showDialog(request: DialogRequest): Promise<string | null> {
  return new Promise((resolve) => {
    const id = count++;
    const close = (answer: string | null): void => {
      openDialogs.set(openDialogs.get().filter((dialog) => dialog.id !== id));
      resolve(answer);
    };
    openDialogs.set([...openDialogs.get(), { ...request, id, close }]);
  });
}

export const confirmAction = async (request: DialogRequest): Promise<boolean> =>
  (await showDialog(request)) !== null;

export const dismissDialogs = (): void => openDialogs.get().forEach(({ close }) => close(null));

import type { TFunction } from '../../protocol/strings';
import { announce } from '../lib/announce';
import { copyText } from '../lib/clipboard';
import { showDialog } from './dialogs';

/** Copies the text and returns true. If the browser refuses, the text is shown to be copied by hand. */
export async function copyOrShow(t: TFunction, text: string): Promise<boolean> {
  const isCopied = await copyText(text);
  if (isCopied) announce(t('common:copied'));
  else void showDialog({ tone: 'info', title: t('common:copyByHand'), text });
  return isCopied;
}

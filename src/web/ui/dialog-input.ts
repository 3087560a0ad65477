import { cleanEmail } from '../../protocol/text';
import { emailProblems } from '../../protocol/validation';

/** Cleans what was typed into a dialog, and returns null if it is not of the type asked for. */
export function readDialogInput(type: 'email' | 'url', typed: string): string | null {
  if (type === 'email') return emailProblems(cleanEmail(typed)).length === 0 ? cleanEmail(typed) : null;
  try {
    const url = new URL(typed.trim());
    return /^https?:$/.test(url.protocol) ? url.href : null;
  } catch {
    return null;
  }
}

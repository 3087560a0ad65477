import { MINUTE } from '../../protocol/constants';

/** Hands a user's exported data to the browser as a download. */
export function saveExport(data: unknown): void {
  const href = URL.createObjectURL(new Blob([JSON.stringify(data, null, 2)], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: 'dorak-data.json' }).click();
  setTimeout(() => URL.revokeObjectURL(href), MINUTE);
}

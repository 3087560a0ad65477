import { MINUTE } from '../../protocol/constants';

/** Hands the browser a file that the page has made or fetched, to save under this name. */
export function saveFile(name: string, content: Blob): void {
  const link = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(content),
    download: name,
  });
  link.click();
  // The browser reads the address after this turn of the event loop.
  setTimeout(() => URL.revokeObjectURL(link.href), MINUTE);
}

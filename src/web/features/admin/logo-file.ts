import { SITE_LIMITS } from '../../../protocol/site-choices';

/** A phone's photo is well under this. A larger file could exhaust a tab's memory as it is decoded. */
export const LARGEST_FILE = 20 * 1024 * 1024;

/**
 * Turns any picture that the browser can decode into a small PNG, in base64. A photo is turned the right way up, and
 * loses its location and other details before it leaves the device.
 */
export async function asSmallPng(file: File): Promise<string> {
  const picture = await createImageBitmap(file);
  const scale = SITE_LIMITS.logoSide / Math.max(picture.width, picture.height);
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.round(picture.width * scale));
  canvas.height = Math.max(1, Math.round(picture.height * scale));
  const context = canvas.getContext('2d')!;
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  picture.close();
  return canvas.toDataURL('image/png').split(',')[1]!;
}

// An upload is never stored or served. It is drawn afresh, so that nothing but its pixels reaches a browser.
import { createHash } from 'node:crypto';
import { renderAsync } from '@resvg/resvg-js';
import type { RenderedImage } from '@resvg/resvg-js';
import { SITE_LIMITS } from '../../../protocol/site-choices';
import { HttpError } from '../../platform/errors';

export const LOGO_FACT = 'site-logo';

/** A PNG file begins with its signature and the start of its header. Its width and height come next. */
const PNG_START = Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex');
const GROUNDS = { white: '#ffffff', night: '#171b2e' };
/** A logo whose pixels are on average lighter than this, out of 255, would be lost on white. */
const TOO_LIGHT = 215;

interface Frame {
  width: number;
  height: number;
  /** The logo is fitted into a square of this side, in the middle. */
  side: number;
}

const square = (size: number, side = size): Frame => ({ width: size, height: size, side });

/** A phone may crop an app's icon to a circle, so the icons have a margin. */
export const LOGO_PICTURES = new Map<string, Frame>([
  ['mark.png', square(128)],
  ['icon-192.png', square(192, 124)],
  ['icon-512.png', square(512, 330)],
  ['card.png', { width: 1200, height: 630, side: SITE_LIMITS.logoSide }],
]);

function draw(png: Buffer, { width, height, side }: Frame, background?: string): Promise<RenderedImage> {
  const place = `x="${(width - side) / 2}" y="${(height - side) / 2}" width="${side}" height="${side}"`;
  const image = `<image ${place} href="data:image/png;base64,${png.toString('base64')}"/>`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${image}</svg>`;
  return renderAsync(svg, { background, font: { loadSystemFonts: false }, logLevel: 'off' });
}

/** Returns null for a picture with nothing in it. The colours have been multiplied by their opacity already. */
function lightnessOf(pixels: Buffer): number | null {
  let [light, opacity] = [0, 0];
  for (let at = 0; at < pixels.length; at += 4) {
    light += 0.3 * pixels[at]! + 0.59 * pixels[at + 1]! + 0.11 * pixels[at + 2]!;
    opacity += pixels[at + 3]! / 255;
  }
  return opacity > 0 ? light / opacity : null;
}

export const idOfLogo = (logo: Buffer): string =>
  createHash('sha256').update(logo).digest('hex').slice(0, 16);

const refusal = (rule: string): HttpError =>
  new HttpError('VALIDATION_FAILED', [{ field: 'png', key: `validation.${rule}` }]);

/** Returns the logo as it is kept: a square PNG. The size is read from the header, before anything is decoded. */
export async function redrawLogo(upload: Buffer): Promise<Buffer> {
  const sizeAt = PNG_START.length;
  if (upload.length < sizeAt + 8 || !upload.subarray(0, sizeAt).equals(PNG_START))
    throw refusal('logoUnreadable');
  const longestSide = Math.max(upload.readUInt32BE(sizeAt), upload.readUInt32BE(sizeAt + 4));
  if (upload.length > SITE_LIMITS.uploadBytes || longestSide > SITE_LIMITS.uploadSide)
    throw refusal('logoTooLarge');
  const drawn = await draw(upload, square(SITE_LIMITS.logoSide));
  // A damaged file is drawn as nothing.
  if (lightnessOf(drawn.pixels) === null) throw refusal('logoUnreadable');
  return drawn.asPng();
}

/** Each picture has a ground of its own, so that a black or a white logo shows in both themes. */
export async function drawLogoPicture(logo: Buffer, frame: Frame): Promise<Buffer> {
  // Shrinking by more than half in one step skips pixels, which breaks up thin lines.
  const source =
    frame.side < SITE_LIMITS.logoSide / 2 ? (await draw(logo, square(2 * frame.side))).asPng() : logo;
  const { pixels } = await draw(source, square(64));
  // A logo that fills its middle row from edge to edge has brought its own ground.
  const hasGround = pixels.subarray(32 * 64 * 4, 33 * 64 * 4).every((part, at) => at % 4 < 3 || part > 127);
  const isLight = !hasGround && (lightnessOf(pixels) ?? 0) > TOO_LIGHT;
  return (await draw(source, frame, isLight ? GROUNDS.night : GROUNDS.white)).asPng();
}

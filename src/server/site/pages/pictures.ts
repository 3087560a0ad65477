import { renderAsync } from '@resvg/resvg-js';
import type { FastifyInstance } from 'fastify';
import { GAME_TYPES } from '../../../games';
import { MINUTE } from '../../../protocol/constants';
import type { PageRenderer } from '../../../protocol/site';
import type { Core } from '../../platform/core';
import { HttpError } from '../../platform/errors';
import { clientAddress } from '../../platform/http/peer';
import { builtFile } from '../../platform/paths';
import type { Limit } from '../../platform/throttle';
import { sampleBoard } from './previews';
import type { FindShared } from './previews';

const PICTURES: Limit = { name: 'picture', max: 30, windowMs: MINUTE };
const KEPT = 100;

/** The build brings its own font, since a server may have none. */
export const RENDERING = {
  font: { loadSystemFonts: false, fontDirs: [builtFile('render', 'fonts')], defaultFontFamily: 'Tajawal' },
};

export const pictureOf = (path: string): string => `/preview${path}.png`;

/** The board in a shared link's preview. Chat apps take no SVG. */
export function servePictures(
  server: FastifyInstance,
  core: Core,
  renderer: PageRenderer,
  findShared: FindShared,
): void {
  const drawn = new Map<string, Buffer>();
  server.get<{ Params: { '*': string } }>('/preview/*', async (request, reply) => {
    const path = `/${request.params['*'].replace(/\.png$/, '')}`;
    const sample = GAME_TYPES.map(sampleBoard).find((each) => each?.path === path);
    const board = sample ?? (await findShared(request, path))?.board;
    if (!board) throw new HttpError('NOT_FOUND');
    let png = drawn.get(board.path);
    if (!png) {
      await core.throttle.take([PICTURES, clientAddress(request.raw, core.settings)]);
      const svg = renderer.drawBoard(board.gameType, board.position);
      png = (await renderAsync(svg, RENDERING)).asPng();
      drawn.set(board.path, png);
      if (drawn.size > KEPT) drawn.delete(drawn.keys().next().value!);
    }
    return reply
      .type('image/png')
      .headers({ 'cache-control': 'public, max-age=86400', 'cross-origin-resource-policy': 'cross-origin' })
      .send(png);
  });
}

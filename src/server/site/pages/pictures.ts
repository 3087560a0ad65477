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
import type { FindPreview } from './previews';

const PICTURES: Limit = { name: 'picture', max: 30, windowMs: MINUTE };
const MOST_CACHED = 100;

/** The build brings its own font, since a server may have none. */
export const RENDERING = {
  font: { loadSystemFonts: false, fontDirs: [builtFile('render', 'fonts')], defaultFontFamily: 'Tajawal' },
};

export const pictureOf = (path: string): string => `/preview${path}.png`;

/** Serves the board in a shared link's preview. It is a PNG, because chat apps do not show SVG. */
export function servePictures(
  server: FastifyInstance,
  core: Core,
  renderer: PageRenderer,
  findPreview: FindPreview,
): void {
  const drawn = new Map<string, Buffer>();
  server.get<{ Params: { '*': string } }>('/preview/*', async (request, reply) => {
    const path = `/${request.params['*'].replace(/\.png$/, '')}`;
    const sample = GAME_TYPES.map(sampleBoard).find((each) => each?.path === path);
    const board = sample ?? (await findPreview(request, path))?.board;
    if (!board) throw new HttpError('NOT_FOUND');
    let png = drawn.get(board.path);
    if (!png) {
      const owner = clientAddress(request.raw, core.settings);
      await core.throttle.take([PICTURES, owner]);
      const svg = renderer.drawBoard(board.gameType, board.position);
      // resvg's own asynchronous call would use Node's four shared threads, which files and commits wait for.
      const task = { to: 'draw', svg, options: RENDERING } as const;
      png = Buffer.from((await core.workers.run(() => task, { owner })) as Uint8Array);
      drawn.set(board.path, png);
      if (drawn.size > MOST_CACHED) drawn.delete(drawn.keys().next().value!);
    }
    return reply
      .type('image/png')
      .headers({ 'cache-control': 'public, max-age=86400', 'cross-origin-resource-policy': 'cross-origin' })
      .send(png);
  });
}

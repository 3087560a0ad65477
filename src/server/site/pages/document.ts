import { createHash } from 'node:crypto';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import type { FastifyReply, FastifyRequest } from 'fastify';

export const accepts = ({ headers }: FastifyRequest, encoding: string): boolean =>
  String(headers['accept-encoding'])
    .split(/\s*,\s*/)
    .includes(encoding);

export const COMPRESSORS = Object.entries({
  // The top quality saves a few percent more, but holds the event loop ten times as long.
  br: (text: string) => brotliCompressSync(text, { params: { [constants.BROTLI_PARAM_QUALITY]: 6 } }),
  gzip: (text: string) => gzipSync(text),
});

/** A document is text made at run time. It is compressed when first asked for, and then served many times. */
export class Document {
  private readonly bodies: Record<string, Buffer> = {};
  private readonly etag: string;

  constructor(
    private readonly type: string,
    readonly text: string,
  ) {
    this.etag = `W/"${createHash('sha256').update(text).digest('base64url').slice(0, 16)}"`;
  }

  send(
    request: FastifyRequest,
    reply: FastifyReply,
    { cache = 'no-cache', vary = [] as string[] } = {},
  ): FastifyReply {
    void reply.headers({
      'content-type': `${this.type}; charset=utf-8`,
      'cache-control': cache,
      etag: this.etag,
      vary: [reply.getHeader('vary') ?? [], 'Accept-Encoding', vary].flat().join(', '),
    });
    if (reply.statusCode === 200 && request.headers['if-none-match'] === this.etag)
      return reply.code(304).send();
    const compressor = COMPRESSORS.find(([name]) => accepts(request, name));
    if (!compressor) return reply.send(this.text);
    const [encoding, compress] = compressor;
    this.bodies[encoding] ??= compress(this.text);
    return reply.header('content-encoding', encoding).send(this.bodies[encoding]);
  }
}

export const CACHE_FOR_GOOD = 'public, max-age=31536000, immutable';

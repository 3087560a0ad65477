// Writing is the largest cost of a move, and Engine.IO and ws would double it: each packet passes through both, and gets
// a system call of its own. So Socket.IO's packets are framed here, and those of one tick leave in one write.
import type { Duplex } from 'node:stream';
import { forceClose, webSocketOf } from './raw-connection';
import type { RawConnection } from './raw-connection';

/** A connection is closed once this many bytes wait to be sent, beyond what the system buffers. */
const LONGEST_BACKLOG = 256 * 1024;

const FINAL_TEXT_FRAME = 0x81;
/** This is Engine.IO's code for a message. */
const MESSAGE = '4'.charCodeAt(0);

/** Returns the websocket frame for a packet, as section 5.2 of RFC 6455 lays it out. */
function frameOf(packet: string): Buffer {
  const length = 1 + Buffer.byteLength(packet);
  const headerLength = length < 126 ? 2 : length < 65_536 ? 4 : 10;
  const frame = Buffer.allocUnsafe(headerLength + length);
  frame[0] = FINAL_TEXT_FRAME;
  frame[1] = headerLength === 2 ? length : headerLength === 4 ? 126 : 127;
  if (headerLength === 4) frame.writeUInt16BE(length, 2);
  if (headerLength === 10) frame.writeBigUInt64BE(BigInt(length), 2);
  frame[headerLength] = MESSAGE;
  frame.write(packet, headerLength + 1);
  return frame;
}

let corked: Duplex[] = [];

function uncorkAll(): void {
  const streams = corked;
  corked = [];
  for (const stream of streams) stream.uncork();
}

/** Replaces the method through which Socket.IO sends. Pings and the closing frame still go through ws, to the same stream. */
export function writeDirectly(raw: RawConnection): void {
  const stream = raw.request.socket;
  const webSocket = webSocketOf(raw);
  raw.write = (packet: string) => {
    if (webSocket.readyState !== webSocket.OPEN) return raw;
    if (stream.writableCorked === 0) {
      stream.cork();
      if (corked.push(stream) === 1) process.nextTick(uncorkAll);
    }
    stream.write(frameOf(packet));
    if (stream.writableLength > LONGEST_BACKLOG) forceClose(raw);
    return raw;
  };
}

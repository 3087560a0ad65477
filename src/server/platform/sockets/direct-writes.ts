// Writing is the largest cost of a move, and Engine.IO and ws would double it: each packet passes through both, and gets
// a system call of its own. So Socket.IO's packets are framed here, and those of one tick leave in one write.
import type { Duplex } from 'node:stream';
import { forceClose, webSocketOf } from './raw-connection';
import type { RawConnection } from './raw-connection';

/** A connection is closed once this many bytes wait to be sent, beyond what the system buffers. */
const LONGEST_BACKLOG = 256 * 1024;

const FINAL_TEXT_FRAME = 0x81;
/** These are Engine.IO's codes for the two kinds of packet. */
const PING = '2'.charCodeAt(0);
const MESSAGE = '4'.charCodeAt(0);

const PING_FRAME = Buffer.from([FINAL_TEXT_FRAME, 1, PING]);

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

function holdForTick(stream: Duplex): void {
  if (stream.writableCorked > 0) return;
  stream.cork();
  if (corked.push(stream) === 1) process.nextTick(uncorkAll);
}

interface PacketSender {
  sendPacket(type: 'message' | 'ping', packet: string): void;
}

/**
 * Replaces the method through which Engine.IO sends, which from now on is only a message or a ping. The websocket's own
 * pings and its closing frame still go through ws, to the same stream.
 */
export function writeDirectly(raw: RawConnection, onPing: () => void): void {
  const stream = raw.request.socket;
  const webSocket = webSocketOf(raw);
  (raw as unknown as PacketSender).sendPacket = (type, packet) => {
    if (webSocket.readyState !== webSocket.OPEN) return;
    if (type === 'ping') onPing();
    else holdForTick(stream);
    stream.write(type === 'ping' ? PING_FRAME : frameOf(packet));
    if (stream.writableLength > LONGEST_BACKLOG) forceClose(raw);
  };
}

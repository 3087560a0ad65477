import { useRef } from 'react';
import { useWhenConnected } from '../lib/socket';

/**
 * Reads something on each connection that pushed news then keeps up to date. News that comes while the reply is on its
 * way may be missing from it, so it is read again. The function that this returns notes such news.
 */
export function useCurrentReply<Reply>(
  read: () => Promise<Reply>,
  onReply: (reply: Reply) => void,
): () => void {
  const newsCount = useRef(0);

  async function readUntilCurrent(): Promise<void> {
    const before = newsCount.current;
    const reply = await read();
    if (before === newsCount.current) onReply(reply);
    else await readUntilCurrent();
  }

  useWhenConnected(() => readUntilCurrent().catch(() => undefined));
  return () => void newsCount.current++;
}

import { expect, test } from 'vitest';
import { onEachDatabase } from '../../testing/site';

onEachDatabase((start) => {
  test('a standard client reads packets on both sides of each length at which a frame changes its header', async () => {
    const site = await start();
    const guest = await site.guest();
    const emptyPacket = '42["echo",""]';
    const texts = [125, 126, 127, 65_535, 65_536].map(
      (bytes) => `دورك${'x'.repeat(bytes - emptyPacket.length - Buffer.byteLength('دورك'))}`,
    );
    for (const text of texts) site.app.core.hub.tell(guest.id, 'echo', text);
    await guest.hears('echo', (text) => text === texts.at(-1));
    expect(guest.heard('echo')).toEqual(texts);
  });
});

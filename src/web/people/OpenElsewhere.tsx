import { Suspense } from 'react';
import type { ReactNode } from 'react';
import { lazyExtra } from '../lib/lazy-extra';
import { useUser } from '../lib/session';

// A page can do without the offer, so a file that cannot be fetched leaves it out.
const DeviceLinkButton = lazyExtra(() => import('./DeviceLinkButton'));

/** Offers a guest a link that logs another browser in, and leads to the room. It needs the `personality` strings. */
export function OpenElsewhere({ roomId }: { roomId?: string }): ReactNode {
  return (
    useUser()?.isGuest && (
      <Suspense>
        <DeviceLinkButton roomId={roomId} />
      </Suspense>
    )
  );
}

import type { ReactNode } from 'react';
import { facts } from '../../../games/ludo/facts';
import { translation } from './layout';
import type { Spot } from './layout';
import Piece from './Piece';
import { Placed } from './Placed';

/** The outer box stands on the token's square, and is what hops. The inner one makes room for its neighbours. */
export function Token({ spot, isRaised }: { spot: Spot; isRaised: boolean }): ReactNode {
  const { seat, token, square, at, size, isOffered } = spot;
  const offset = translation([at[0] - square[0], at[1] - square[1]]);
  return (
    <Placed at={square} data-token={`${seat},${token}`} className={isRaised || isOffered ? 'z-1' : ''}>
      <div
        className="relative size-full transition-transform"
        style={{ transform: `${offset} scale(${size})` }}
      >
        {isOffered && <div className="token-call absolute inset-0 rounded-full bg-night" />}
        <Piece color={facts.colors[seat]!} className="relative size-full" />
        {isOffered && (
          <span className="absolute -top-1/6 -end-1/6 hidden size-1/2 place-content-center rounded-full bg-night font-sans text-[2.2cqw] leading-none font-bold text-white pointer-fine:grid">
            {token + 1}
          </span>
        )}
      </div>
    </Placed>
  );
}

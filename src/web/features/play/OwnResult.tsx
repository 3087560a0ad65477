import type { ComponentProps, ReactNode } from 'react';
import { ComputerResult } from './ComputerResult';
import { OnlineResult } from './OnlineResult';

/** The result of a game outside a tournament, for someone who played one seat. */
export function OwnResult(props: ComponentProps<typeof OnlineResult>): ReactNode {
  const { opponent } = props.state;
  return opponent ? <ComputerResult {...props} opponent={opponent} /> : <OnlineResult {...props} />;
}

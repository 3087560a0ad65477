// The board's animations and the rules' pauses share these times, which are in milliseconds.
import { YARD } from './track';

const HOP = 120;
const ENTRY = 280;
/** A captured token takes this long to fly back to its yard. */
export const FLIGHT = 550;
/** A token stands for this long before the next roll. */
export const REST = 200;
/** A roll that leaves no choice is on show for this long, which is also the server's least gap between its own moves. */
export const READING = 800;

export const travelTime = (from: number, to: number): number => (from === YARD ? ENTRY : HOP * (to - from));

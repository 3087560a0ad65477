// How much a search has done, and whether it must stop.
import { mustStop } from './host';

export let nodes = 0;
export let isStopped = false;
let limit = 0;
let mayStop = false;

export function beginEffort(nodeLimit: i32): void {
  nodes = 0;
  limit = nodeLimit;
  isStopped = mayStop = false;
}

/** Until this, there is no move to answer with. */
export function allowStop(): void {
  mayStop = true;
}

export function visit(): void {
  if ((++nodes & 1023) === 0 && mayStop && (nodes >= limit || mustStop())) isStopped = true;
}

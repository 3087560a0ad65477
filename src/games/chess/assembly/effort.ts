// How much a search has done, and whether it must stop.
import { mustStop } from './host';

export let nodes = 0;
export let isStopped = false;
let limit = 0;

export function beginEffort(nodeLimit: i32): void {
  nodes = 0;
  limit = nodeLimit;
  isStopped = false;
}

/** Counts a position. False means that it may not be searched. */
export function visit(): bool {
  if (nodes >= limit || ((nodes & 1023) === 1023 && mustStop())) isStopped = true;
  if (!isStopped) nodes++;
  return !isStopped;
}

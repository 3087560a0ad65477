// This file counts a search's nodes and decides when it must stop.
import { mustStop } from './host';

export let nodes = 0;
export let isStopped = false;
let limit = 0;

export function beginEffort(nodeLimit: i32): void {
  nodes = 0;
  limit = nodeLimit;
  isStopped = false;
}

/** Counts a position, and returns false if the search must stop. */
export function visit(): bool {
  if (nodes >= limit || ((nodes & 1023) === 1023 && mustStop())) isStopped = true;
  if (!isStopped) nodes++;
  return !isStopped;
}

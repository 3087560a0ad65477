// A search can leave out some of the first moves. That is how the second and third best lines are found.
const MOST_LEFT_OUT = 256;
const LEFT_OUT = memory.data(MOST_LEFT_OUT * 2, 2);

export let leftOutCount = 0;

export function allowAllMoves(): void {
  leftOutCount = 0;
}

export function leaveOut(move: i32): void {
  if (leftOutCount < MOST_LEFT_OUT) store<u16>(LEFT_OUT + 2 * leftOutCount++, move);
}

export function isLeftOut(move: i32): bool {
  for (let at = 0; at < leftOutCount; at++) if (<i32>load<u16>(LEFT_OUT + 2 * at) === move) return true;
  return false;
}

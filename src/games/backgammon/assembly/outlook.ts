// An outlook is three numbers from 0 to 1, for the side that is about to roll: its chance to win, the extra points
// that it can expect to win, and those that it can expect to lose. Extra points are those beyond a game's first, as
// a share of the most that there can be, so in the games that have a mars they are the chances of one.

export function outlookOf(win: f32, extraWon: f32, extraLost: f32): v128 {
  return f32x4(win, extraWon, extraLost, 0);
}

/** Gives the change in the other side's outlook that matches a change in this side's. */
export function mirrored(change: v128): v128 {
  return f32x4.mul(v128.shuffle<f32>(change, change, 0, 2, 1, 3), outlookOf(-1, 1, 1));
}

export function reversed(outlook: v128): v128 {
  return f32x4.add(mirrored(outlook), outlookOf(1, 0, 0));
}

/** A plain win is worth 1, and the stakes say what each side's extra points add to that. */
export function equityOf(outlook: v128, ownStake: f32, otherStake: f32): f32 {
  const win = f32x4.extract_lane(outlook, 0);
  return (
    2 * win - 1 + ownStake * f32x4.extract_lane(outlook, 1) - otherStake * f32x4.extract_lane(outlook, 2)
  );
}

// Training draws every random number from here, so that a seed decides the weights.

let state: u64 = 0;

export function seed(value: u32): void {
  state = value;
}

/** Returns a number in [0, 1). */
export function random(): f64 {
  state += 0x9e3779b97f4a7c15;
  let bits = (state ^ (state >> 32)) * 0xd6e8feb86659fd93;
  bits = (bits ^ (bits >> 32)) * 0xd6e8feb86659fd93;
  return f64(bits >> 32) / 4294967296;
}

export function below(count: i32): i32 {
  return i32(random() * f64(count));
}

/** Returns a number in [-size, size). */
export function within(size: f32): f32 {
  return size * f32(2 * random() - 1);
}

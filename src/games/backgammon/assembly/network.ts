// A network is a few layers of rectified units. Most inputs and most units are zero for any one board, so a layer
// keeps a list of those that are not, and adds up only their rows of weights.

/** A network has three outputs, which one vector of four holds. */
export const OUTPUTS = 4;
const VECTOR: usize = 16;
/** This many sums fit in a processor's registers while the rows are added. */
const BLOCK: usize = 8 * VECTOR;
/** An entry in a layer's list is the number of an input and its value. */
export const ENTRY: usize = 8;

function addScaled(sum: v128, weights: v128, value: v128): v128 {
  return f32x4.add(sum, f32x4.mul(weights, value));
}

export class Layer {
  readonly rowBytes: usize;
  readonly list: usize;
  listEnd: usize = 0;
  readonly sums: usize;

  /** There is a row of weights for each input, and a last one for the biases. */
  constructor(
    readonly inputs: i32,
    readonly outputs: i32,
    readonly weights: usize,
  ) {
    this.rowBytes = usize(outputs) * 4;
    this.list = heap.alloc(usize(inputs + 2) * ENTRY);
    this.sums = heap.alloc(usize(outputs) * 4);
  }

  get weightsEnd(): usize {
    return this.weights + usize(this.inputs + 1) * this.rowBytes;
  }

  /** Works out `sums` from the list, which has been written up to `end`. */
  run(end: usize): void {
    this.listEnd = listInput(end, this.inputs, 1);
    let column: usize = 0;
    for (; column + BLOCK <= this.rowBytes; column += BLOCK) this.sumBlock(column);
    for (; column < this.rowBytes; column += VECTOR) this.sumVector(column);
  }

  private sumBlock(column: usize): void {
    const top = this.weights + column;
    const rowBytes = this.rowBytes;
    const end = this.listEnd;
    let a = f32x4.splat(0);
    let b = a,
      c = a,
      d = a,
      e = a,
      f = a,
      g = a,
      h = a;
    for (let entry = this.list; entry < end; entry += ENTRY) {
      const row = top + load<usize>(entry) * rowBytes;
      const value = v128.load32_splat(entry, 4);
      a = addScaled(a, v128.load(row), value);
      b = addScaled(b, v128.load(row, 16), value);
      c = addScaled(c, v128.load(row, 32), value);
      d = addScaled(d, v128.load(row, 48), value);
      e = addScaled(e, v128.load(row, 64), value);
      f = addScaled(f, v128.load(row, 80), value);
      g = addScaled(g, v128.load(row, 96), value);
      h = addScaled(h, v128.load(row, 112), value);
    }
    const sums = this.sums + column;
    v128.store(sums, a);
    v128.store(sums, b, 16);
    v128.store(sums, c, 32);
    v128.store(sums, d, 48);
    v128.store(sums, e, 64);
    v128.store(sums, f, 80);
    v128.store(sums, g, 96);
    v128.store(sums, h, 112);
  }

  private sumVector(column: usize): void {
    let sum = f32x4.splat(0);
    for (let entry = this.list; entry < this.listEnd; entry += ENTRY) {
      const row = this.weights + column + load<usize>(entry) * this.rowBytes;
      sum = addScaled(sum, v128.load(row), v128.load32_splat(entry, 4));
    }
    v128.store(this.sums + column, sum);
  }
}

/** Writes an entry at the end of a list, and returns the new end. A zero is written over by the next entry. */
export function listInput(end: usize, input: i32, value: f32): usize {
  store<i32>(end, input);
  store<f32>(end, value, 4);
  return end + usize(value !== 0) * ENTRY;
}

/** Lists the units whose sums are above zero as the inputs of the next layer. */
function listActive(layer: Layer, end: usize): usize {
  const sums = layer.sums;
  for (let first = 0; first < layer.outputs; first += 32) {
    let active = 0;
    for (let unit = 0; unit < 32; unit += 4) {
      const four = v128.load(sums + usize(first + unit) * 4);
      active |= i32x4.bitmask(f32x4.gt(four, f32x4.splat(0))) << unit;
    }
    for (; active; active &= active - 1) {
      const unit = first + ctz(active);
      store<i32>(end, unit);
      store<u32>(end, load<u32>(sums + usize(unit) * 4), 4);
      end += ENTRY;
    }
  }
  return end;
}

function sigmoid(sum: f32): f32 {
  return 1 / (1 + Mathf.exp(-sum));
}

export class Network {
  readonly layers: StaticArray<Layer>;

  /** The sizes run from the inputs to the outputs, and those between are multiples of 32. */
  constructor(sizes: StaticArray<i32>, weights: usize) {
    const layers = new StaticArray<Layer>(sizes.length - 1);
    for (let at = 0; at < layers.length; at++) {
      layers[at] = new Layer(sizes[at], sizes[at + 1], weights);
      weights = layers[at].weightsEnd;
    }
    this.layers = layers;
  }

  get first(): Layer {
    return this.layers[0];
  }

  get last(): Layer {
    return this.layers[this.layers.length - 1];
  }

  /** Returns the outputs, once the first layer's list has been written up to `end`. */
  run(end: usize): v128 {
    const layers = this.layers;
    layers[0].run(end);
    for (let at = 1; at < layers.length; at++) layers[at].run(listActive(layers[at - 1], layers[at].list));
    const sums = this.last.sums;
    return f32x4(sigmoid(load<f32>(sums)), sigmoid(load<f32>(sums, 4)), sigmoid(load<f32>(sums, 8)), 0);
  }
}

// The networks learn from batches of samples, by back-propagation of the cross-entropy and Adam.
import { contactNetwork, networkFor, raceNetwork, runNetwork, weightCount, weights } from '../evaluate';
import { ENTRY, Layer, Network } from '../network';
import { within } from './random';
import { pickSample, targetOf } from './samples';

export const BATCH = 256;
const WEIGHT_BYTES = usize(weightCount) * 4;
const WIDEST_LAYER = 512;
/** A weights file can hold nothing larger. */
const LARGEST: f32 = 7.99;
/** This pulls every weight towards zero, so that a rare input does not keep a weight that it got by chance. */
const DECAY: f32 = 0.01;

const gradients = heap.alloc(WEIGHT_BYTES);
const means = heap.alloc(WEIGHT_BYTES);
const squares = heap.alloc(WEIGHT_BYTES);
/** These say how the loss changes with each sum of one layer, and with each sum of the layer before it. */
let errors = heap.alloc(WIDEST_LAYER * 4);
let earlierErrors = heap.alloc(WIDEST_LAYER * 4);

function randomise(network: Network): void {
  for (let at = 0; at < network.layers.length; at++) {
    const layer = network.layers[at];
    const size = at === 0 ? f32(0.2) : Mathf.sqrt(3 / f32(layer.inputs));
    for (let weight = layer.weights; weight < layer.weightsEnd; weight += 4) store<f32>(weight, within(size));
  }
}

export function randomiseWeights(): void {
  randomise(contactNetwork);
  randomise(raceNetwork);
}

function sumOfLanes(four: v128): f32 {
  const pairs = f32x4.add(four, v128.shuffle<f32>(four, four, 2, 3, 0, 1));
  return f32x4.extract_lane(pairs, 0) + f32x4.extract_lane(pairs, 1);
}

function addGradients(layer: Layer, errors: usize): void {
  const rowBytes = layer.rowBytes;
  for (let entry = layer.list; entry < layer.listEnd; entry += ENTRY) {
    const row = gradients + (layer.weights - weights) + load<usize>(entry) * rowBytes;
    const value = v128.load32_splat(entry, 4);
    for (let column: usize = 0; column < rowBytes; column += 16)
      v128.store(
        row + column,
        f32x4.add(v128.load(row + column), f32x4.mul(v128.load(errors + column), value)),
      );
  }
}

/** A unit that was not active had no part in the error. The list's last entry is the bias, which is no unit. */
function passErrorsBack(layer: Layer, errors: usize, earlierErrors: usize): void {
  const rowBytes = layer.rowBytes;
  memory.fill(earlierErrors, 0, usize(layer.inputs) * 4);
  for (let entry = layer.list; entry < layer.listEnd - ENTRY; entry += ENTRY) {
    const row = layer.weights + load<usize>(entry) * rowBytes;
    let sum = f32x4.splat(0);
    for (let column: usize = 0; column < rowBytes; column += 16)
      sum = f32x4.add(sum, f32x4.mul(v128.load(row + column), v128.load(errors + column)));
    store<f32>(earlierErrors + load<usize>(entry) * 4, sumOfLanes(sum));
  }
}

/** Adds one sample's gradients to the batch's, and returns its squared error. */
function study(sample: usize): f32 {
  const network = networkFor(sample);
  const raw = f32x4.sub(runNetwork(network, sample), targetOf(sample));
  // Errors this small teach nothing, and would shrink into numbers that a processor handles very slowly.
  const error = v128.and(raw, f32x4.gt(f32x4.abs(raw), f32x4.splat(1e-7)));
  v128.store(errors, error);
  for (let at = network.layers.length - 1; at >= 0; at--) {
    addGradients(network.layers[at], errors);
    if (at > 0) passErrorsBack(network.layers[at], errors, earlierErrors);
    const spare = errors;
    errors = earlierErrors;
    earlierErrors = spare;
  }
  return sumOfLanes(f32x4.mul(error, error));
}

function blend(old: v128, latest: v128, share: f32): v128 {
  return f32x4.add(old, f32x4.mul(f32x4.sub(latest, old), f32x4.splat(share)));
}

function moveWeights(rate: f32): void {
  // This keeps the averages of an input that is never used from shrinking into those slow numbers too.
  const floor = f32x4.splat(1e-15);
  for (let at: usize = 0; at < WEIGHT_BYTES; at += 16) {
    const gradient = f32x4.add(v128.load(gradients + at), floor);
    const mean = blend(v128.load(means + at), gradient, 0.1);
    const square = blend(v128.load(squares + at), f32x4.mul(gradient, gradient), 0.002);
    const weight = v128.load(weights + at);
    const pull = f32x4.div(mean, f32x4.add(f32x4.sqrt(square), f32x4.splat(1e-4)));
    const change = f32x4.add(pull, f32x4.mul(weight, f32x4.splat(DECAY)));
    const moved = f32x4.sub(weight, f32x4.mul(change, f32x4.splat(rate)));
    v128.store(weights + at, f32x4.pmin(f32x4.pmax(moved, f32x4.splat(-LARGEST)), f32x4.splat(LARGEST)));
    v128.store(means + at, mean);
    v128.store(squares + at, square);
    v128.store(gradients + at, f32x4.splat(0));
  }
}

/** Learns from one batch of the latest samples, and returns their mean squared error. */
export function learn(latest: i32, rate: f32): f32 {
  let total: f32 = 0;
  for (let studied = 0; studied < BATCH; studied++) total += study(pickSample(latest));
  moveWeights(rate);
  return total / f32(BATCH);
}

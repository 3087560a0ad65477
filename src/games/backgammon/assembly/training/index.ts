// This is the engine with what it needs to learn. Only the training command compiles it.
export * from '../index';
export { BATCH, learn, randomiseWeights } from './learn';
export { seed } from './random';
export { sampleCount } from './samples';
export { playGame } from './self-play';

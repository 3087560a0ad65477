// A step of the AssemblyScript compiler. It lets the source keep its small functions without marking each for
// inlining, in a syntax that other tools refuse.

/** @typedef {{ setAlwaysInlineMaxSize(size: number): void }} Binaryen */

export default class InlineSmallFunctions {
  /**
   * @this {{ binaryen: Binaryen }}
   * @param {{ runPasses(names: string[]): void }} module
   */
  afterCompile(module) {
    // At 1,200 the chess engine takes ten minutes to compile, and runs half as fast.
    this.binaryen.setAlwaysInlineMaxSize(300);
    module.runPasses(['inlining']);
  }
}

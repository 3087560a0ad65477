// This is a transform for the AssemblyScript compiler. It inlines small functions, so that the source needs
// no `@inline` decorators, which other tools refuse.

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

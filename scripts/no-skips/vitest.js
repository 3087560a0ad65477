/** A reporter that fails a run under CI if any test was skipped. */
export default class NoSkips {
  /** @param {readonly import('vitest/node').TestModule[]} modules */
  onTestRunEnd(modules) {
    if (!process.env.CI) return;
    for (const test of modules.flatMap(({ children }) => [...children.allTests('skipped')])) {
      console.error(`Skipped under CI: ${test.fullName}`);
      process.exitCode = 1;
    }
  }
}

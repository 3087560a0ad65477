/** A reporter that fails a run under CI if any test was skipped. */
export default class NoSkips {
  hasSkipped = false;

  /**
   * @param {import('@playwright/test/reporter').TestCase} test
   * @param {import('@playwright/test/reporter').TestResult} result
   */
  onTestEnd(test, result) {
    if (!process.env.CI || result.status !== 'skipped') return;
    console.error(`Skipped under CI: ${test.title}`);
    this.hasSkipped = true;
  }

  onEnd() {
    return this.hasSkipped ? { status: 'failed' } : undefined;
  }
}

import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['src/**/*.test.ts'],
    globalSetup: 'src/server/testing/global-setup.ts',
    // Limits only keep a broken test from hanging. They are long, as bots and password hashing give way on a busy machine.
    testTimeout: 180_000,
    hookTimeout: 60_000,
    // Each test makes its own site, so files can share a process and spare loading the server again.
    isolate: false,
    maxWorkers: '100%',
    // A zone far from any that the tests configure, so that nothing can lean on the server's own.
    env: { TZ: 'Pacific/Kiritimati' },
  },
});

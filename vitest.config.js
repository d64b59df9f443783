export default {
  // The timeout only catches a hang: some tests start thirty processes at once.
  test: { setupFiles: ['test/support/seed.ts'], testTimeout: 120_000, maxWorkers: '100%' },
};

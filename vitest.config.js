import { resolve } from 'node:path';

const BUNDLE = JSON.stringify(resolve('dist/program.cjs'));

export default {
  // The source looks for its built data beside the bundle, so unit tests are told where that is.
  plugins: [{ transform: (code, id) => (id.includes('/src/') ? code.replaceAll('__filename', BUNDLE) : undefined) }],
  // The timeout only catches a hang: some tests start thirty processes at once.
  test: { setupFiles: ['test/support/seed.ts'], testTimeout: 120_000, maxWorkers: '100%' },
};

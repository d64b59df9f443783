// The baseline for a long script: reads lines, and writes one JSON line for each.
require('node:readline')
  .createInterface({ input: process.stdin })
  .on('line', (line) => process.stdout.write(`${JSON.stringify({ event: 'echo', line })}\n`));

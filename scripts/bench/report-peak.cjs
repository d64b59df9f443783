const { readFileSync, writeSync } = require('node:fs');

// On Linux, maxRSS starts from the size of the parent process, and VmHWM does not.
const peak = () =>
  process.platform === 'linux'
    ? /VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1]
    : process.resourceUsage().maxRSS;

process.on('exit', () => writeSync(2, `peak ${peak()}\n`));

// Preloaded with --require. Kills the process at step DIE_AT of its write, counting from when it holds a lock.
const fs = require('node:fs');

const { utimesSync } = fs;
const locks = new Set();
let steps = Number(process.env.DIE_AT);

fs.utimesSync = (path, ...dates) => {
  locks.add(path);
  utimesSync(path, ...dates);
};

for (const name of ['writeFileSync', 'fsyncSync', 'renameSync', 'rmdirSync']) {
  const original = fs[name];
  fs[name] = (...args) => {
    if (locks.size > 0 && steps-- === 0) {
      // Spares the test the five seconds in which these would go stale.
      for (const lock of locks) utimesSync(lock, 0, 0);
      process.kill(process.pid, 'SIGKILL');
    }
    if (name === 'rmdirSync') locks.delete(args[0]);
    return original(...args);
  };
}

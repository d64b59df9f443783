import { closeSync } from 'node:fs';
import { isatty } from 'node:tty';
import { onLongWait, releaseLocks } from '../tools/files/lock.ts';
import { EXIT } from './args/command.ts';
import { deliverInterrupt } from './io/interrupt.ts';
import { printError } from './io/output.ts';
import { noteWait } from './io/progress.ts';
import { main } from './main.ts';

// These signals would kill Node at once. Those that report a crash, or control a debugger or profiler, are left out.
const FATAL_SIGNALS = ['HUP', 'INT', 'QUIT', 'TERM', 'ABRT', 'ALRM', 'VTALRM', 'USR2', 'XCPU', 'IO', 'PWR', 'BREAK'];

// A handler cannot run in the middle of a write, and exiting releases locks, restores the terminal and stops bots.
for (const name of FATAL_SIGNALS) {
  process.on(`SIG${name}`, (_, number: number) => {
    if (name !== 'INT' || !deliverInterrupt()) process.exit(128 + number);
  });
}
process.on('exit', releaseLocks);
onLongWait(noteWait);

// Node 20 aborts as it exits if it cannot reset a terminal, as when the window has been closed.
const terminals = [0, 1, 2].filter(isatty);
process.on('exit', () => {
  for (const descriptor of terminals.filter((one) => !isatty(one))) {
    closeSync(descriptor);
    process.exitCode = 129;
  }
});

process.stderr.on('error', () => {});
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit(EXIT.pipeClosed);
  printError(`cannot write the output: ${error.message}`);
  process.exit(EXIT.cannotRun);
});

// Calling process.exit here would cut off the output that a slow reader has not yet taken.
void main(process.argv.slice(2)).then((code) => {
  process.exitCode = code;
});

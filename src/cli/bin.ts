import { EXIT } from './exit-codes.ts';
import { main } from './main.ts';
import { printError } from './output.ts';

// Exiting, rather than dying, runs the 'exit' handlers that release locks, restore the terminal and stop bots.
for (const [signal, number] of Object.entries({ SIGHUP: 1, SIGINT: 2, SIGQUIT: 3, SIGTERM: 15 })) {
  process.on(signal, () => process.exit(128 + number));
}
// The locking and writing libraries would die of this signal; ignored, it is an ordinary failed write.
process.on('SIGXFSZ', () => {});
process.stderr.on('error', () => {});
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit(EXIT.pipeClosed);
  printError(`cannot write the output: ${error.message}`);
  process.exit(EXIT.cannotRun);
});

// Setting the code, rather than exiting, lets a slow reader have the rest of the output.
void main(process.argv.slice(2)).then((code) => {
  process.exitCode = code;
});

interface InputHandlers {
  onText(text: string): void;
  onEnd(): void;
  /** These give the terminal back to the shell, and take it again. */
  leave(): void;
  enter(): void;
}

/**
 * Passes on what is typed until `release` is called. The shell has the terminal back while the program is stopped by
 * `kill -TSTP`, or by `suspend`, which does what Ctrl-Z would do if the terminal were not in raw mode.
 */
export function holdInput({ onText, onEnd, leave, enter }: InputHandlers): { suspend(): void; release(): void } {
  const { stdin } = process;
  let timer: NodeJS.Timeout | undefined;
  // As Node exits it resets the terminal, which would stop a program in the background once more. A signal does not.
  const die = (): void => void process.removeAllListeners('SIGTERM').kill(process.pid, 'SIGTERM');
  const suspend = (): void => {
    if (process.platform === 'win32' || timer) return;
    leave();
    process.off('SIGTSTP', suspend).kill(0, 'SIGTSTP');
    process.on('SIGTSTP', suspend).on('exit', die);
    // `kill` continues a stopped program too. Its signal must be handled first, and the terminal is then left alone.
    timer = setTimeout(() => {
      timer = undefined;
      process.off('exit', die);
      enter();
    }, 50);
  };
  const release = (): void => {
    clearTimeout(timer);
    process.off('SIGTSTP', suspend).off('exit', die);
    leave();
    stdin.off('data', onText).off('error', onEnd).off('end', onEnd).pause();
  };
  process.on('SIGTSTP', suspend);
  // A terminal that has hung up fails every call, and its signal ends the process.
  stdin.setEncoding('utf8').on('data', onText).on('error', onEnd).on('end', onEnd).resume();
  if (stdin.readableEnded) onEnd();
  return { suspend, release };
}

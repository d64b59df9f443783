import { Terminal } from '@xterm/headless';
import { spawn } from 'node-pty';
import { onTestFinished, vi } from 'vitest';
import { BINARY, isolated } from './hangman.ts';

export const [ESC, UP, DOWN] = ['\x1b', '\x1b[A', '\x1b[B'];

/**
 * Runs the built binary in a pseudo-terminal, and reads its screen through an emulator.
 * `reply` stands in for the emulator's answer to a question; `shell` wraps the command, which is "$@" in it.
 */
export function inTerminal(folder, args, { columns = 80, rows = 24, env, reply, shell = 'exec "$@"' } = {}) {
  const emulator = new Terminal({ cols: columns, rows, allowProposedApi: true });
  const command = [process.execPath, BINARY, ...(Array.isArray(args) ? args : args.split(' '))];
  const options = isolated(folder, { env: { TERM: 'xterm-256color', ...env } });
  const child = spawn('sh', ['-c', shell, 'sh', ...command], { cols: columns, rows, cwd: folder, env: options.env });
  const lines = () => {
    const { active } = emulator.buffer;
    return Array.from({ length: active.length }, (_, row) => active.getLine(row).translateToString(true));
  };
  const terminal = {
    child,
    emulator,
    /** Every byte that the program has written. */
    raw: '',
    screen: () => lines().join('\n'),
    exited: new Promise((done) => child.onExit(({ exitCode }) => emulator.write('', () => done(exitCode)))),
    /** Waits until the screen shows this, and returns the screen. Text matches across the ends of lines. */
    sees: (wanted) =>
      vi.waitFor(
        () => {
          const screen = terminal.screen();
          if (wanted.test?.(screen) ?? screen.replace(/\s+/g, ' ').includes(wanted)) return screen;
          throw new Error(`${wanted} is not on the screen:\n${screen}`);
        },
        { timeout: 20_000, interval: 5 },
      ),
    type(line, wanted) {
      child.write(`${line}\r`);
      return terminal.sees(wanted);
    },
    press(keys, wanted) {
      child.write(keys);
      return terminal.sees(wanted);
    },
    /** Presses each key once the last has changed the screen. Keys that arrived together would count as pasted. */
    async guess(keys) {
      for (const key of keys) {
        const before = terminal.screen();
        await terminal.press(key, { test: (screen) => screen !== before });
      }
    },
    quit(keys = 'quit\r') {
      child.write(keys);
      return terminal.exited;
    },
    resize(across, down) {
      emulator.resize(across, down);
      child.resize(across, down);
    },
  };
  child.onData((data) => {
    terminal.raw += data;
    emulator.write(data);
  });
  emulator.onData((answer) => (reply ? reply(terminal) : child.write(answer)));
  onTestFinished(() => child.kill('SIGKILL'));
  return terminal;
}

/** A game that is waiting for its first move. */
export async function playing(...settings) {
  const terminal = inTerminal(...settings);
  await terminal.sees(/^ *>( |$)/m);
  return terminal;
}

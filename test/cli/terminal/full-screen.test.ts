import { setTimeout } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { setWith, THREE } from '../../support/folders.ts';
import { POSIX } from '../../support/hangman.ts';
import { ESC, inTerminal } from '../../support/terminal.ts';

/**
 * Runs the command, then prints its exit code, and "restored" if the terminal's settings are as they were.
 * The shell then stays open, because node-pty can lose the last output of a process that has exited.
 */
const SHELL = `before=$(stty -g); sh -c 'echo pid $$; exec "$@"' sh "$@"; echo "exit $?"; [ "$before" = "$(stty -g)" ] && echo restored; exec cat`;
/** Makes the program fail with an uncaught error when it gets SIGWINCH. */
const CRASH = { 'crash.cjs': "process.on('SIGWINCH', () => { throw new Error('a bug'); });" };

const signal = (name) => (game) => process.kill(Number(/pid (\d+)/.exec(game.raw)[1]), name);
const STOPS = {
  Esc: [0, (game) => game.child.write(ESC)],
  'Ctrl-C': [130, (game) => game.child.write('\x03')],
  'Ctrl-D': [0, (game) => game.child.write('\x04')],
  SIGTERM: [143, signal('SIGTERM')],
  'an error': [1, signal('SIGWINCH')],
};
/** For each screen: the arguments, then the text to wait for, then any keys that lead on and the text that they show. */
const SCREENS = {
  'a game': [['play'], 'Type a letter'],
  'a game by keys': [['play', '--keys'], 'Press a letter'],
  'a plain game by keys': [['play', '--keys', '--plain'], 'Press a letter'],
  'the secret of --versus': [['play', '--versus'], 'type a phrase'],
  'the menu': [[], 'Stats'],
  'the stats in the menu': [[], 'Stats', 's\r', 'no game finished'],
  'a game from the menu': [[], 'Stats', '\r', 'Press a letter'],
};

describe.runIf(POSIX)('the terminal is restored', () => {
  test.each([
    ...Object.keys(STOPS).flatMap((stop) => ['a game', 'a game by keys', 'the menu'].map((screen) => [stop, screen])),
    ['Ctrl-C', 'a plain game by keys'],
    ['SIGTERM', 'a plain game by keys'],
    ['Esc', 'the secret of --versus'],
    ['Ctrl-C', 'the stats in the menu'],
    ['Ctrl-C', 'a game from the menu'],
    ['SIGTERM', 'a game from the menu'],
  ])('after %s in %s', async (stop, screen) => {
    const [[code, stopGame], [args, first, keys, next]] = [STOPS[stop], SCREENS[screen]];
    const game = inTerminal(setWith(THREE, CRASH), args, { shell: SHELL, env: { NODE_OPTIONS: '-r ./crash.cjs' } });
    await game.sees(first);
    if (keys) await game.press(keys, next);
    stopGame(game);
    await game.sees(`exit ${code} restored`);
    const { buffer, modes } = game.emulator;
    expect([buffer.active.type, modes.wraparoundMode, modes.bracketedPasteMode]).toEqual(['normal', true, false]);
    expect(game.raw.lastIndexOf('\x1b[?25h')).toBeGreaterThanOrEqual(game.raw.lastIndexOf('\x1b[?25l'));
    if (stop === 'an error') expect(game.screen()).toContain('a bug');
  });
});

describe.runIf(POSIX)('while a game is stopped, the shell has its terminal back', () => {
  /** With job control on, the shell goes on when the game stops. It waits for a line, and then continues or kills the game. */
  const shell = (then) =>
    `set -m; before=$(stty -g); sh -c 'echo pid $$; exec "$@"' sh "$@"; [ "$before" = "$(stty -g)" ] && echo restored; read line; ${then}; exec cat`;

  test.each([['play --keys'], ['play --keys --plain']])('after kill -TSTP in %s, which then goes on', async (args) => {
    const game = inTerminal(setWith(THREE), args, { shell: shell('fg') });
    await game.sees('Press a letter');
    signal('SIGTSTP')(game);
    await game.sees('restored');
    expect(game.emulator.buffer.active.type).toBe('normal');
    await game.press('\ro', /an O|O is letter/);
    await game.press('\x03', 'Your game is saved');
  });

  test('after Ctrl-Z and then kill', async () => {
    const game = inTerminal(setWith(THREE), 'play --keys', { shell: shell('kill %1; bg; wait %1; echo "exit $?"') });
    await game.sees('Press a letter');
    await game.press('\x1a', 'restored');
    await game.type('', 'exit 143');
    expect(game.emulator.buffer.active.type).toBe('normal');
  });
});

test.runIf(POSIX).each([
  ['play --keys', ESC, '[A'],
  ['play --keys', `${ESC}[`, 'A'],
  ['play --keys', `${ESC}O`, 'A'],
  ['play --keys --plain', ESC, '[A'],
])('in %s, an arrow that arrives as %j and then %j is one key', async (args, first, rest) => {
  const game = inTerminal(setWith(THREE), args);
  await game.sees('Press a letter');
  game.child.write(first);
  await setTimeout(100);
  game.child.write(rest);
  expect(await game.press('o', /an O|O is letter/)).not.toContain('No A');
  expect(game.raw).not.toContain('No A');
  expect(await game.quit('\x03')).toBe(130);
});

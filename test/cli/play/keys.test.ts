import { describe, expect, test } from 'vitest';
import { folderWith, setWith, THREE } from '../../support/folders.ts';
import { hangman, POSIX } from '../../support/hangman.ts';
import { ESC, inTerminal } from '../../support/terminal.ts';

async function byKeys(folder, args = 'play') {
  const game = inTerminal(folder, `${args} --keys`);
  await game.sees('Press a letter');
  return game;
}

test.each(['play --keys', 'play --resume', 'hidden-words --resume'])('"%s" in a pipe exits 2', async (args) => {
  const { exitCode, stdout, stderr } = await hangman(folderWith(), args, 'e\n');
  expect([exitCode, stdout, stderr]).toEqual([2, '', expect.stringContaining('needs a terminal')]);
});

describe.runIf(POSIX)('--keys', () => {
  test('a key is a guess, ? is help, Enter opens the line, and Esc closes the line or quits', async () => {
    const game = await byKeys(setWith(THREE));
    await game.press('z', 'No Z.');
    await game.press('?', 'get a letter, for one miss');
    await game.press('\r', 'Type the answer');
    await game.press('abc', '> abc');
    expect(await game.press(ESC, 'Press a letter')).not.toContain('abc');
    await game.type('\rhint', 'Here is O.');
    await game.type('\rowls', /a letter too long[\s\S]*>/);
    await game.type('owl', '> solve owl');
    await game.press('\r', 'You won!');
    await game.press('\r', 'Clue: PLACE');
    expect(await game.quit(ESC)).toBe(0);
    expect(game.screen().trim()).toBe('Won 1, lost 0, unfinished 1.');
  });

  test.each([
    ['marked', '\x1b[200~big\r\nben\r\x1b[201~', '> big ben'],
    ['marked, of one letter', '\x1b[200~z\x1b[201~', '> z'],
    ['not marked', 'big ben\r', '> big ben'],
  ])('pasted text that is %s opens the line and guesses nothing', async (_, pasted, line) => {
    const game = await byKeys(setWith(THREE), 'play --puzzle 2');
    await game.press(pasted, line);
    await game.press(ESC, 'Press a letter');
    await game.quit(ESC);
    // Only a game with a move is saved.
    expect(game.screen().trim()).toBe('Won 0, lost 0, unfinished 1.');
  });

  test('keys that follow the last move neither skip the result nor reach the next game', async () => {
    const game = await byKeys(setWith(THREE));
    await game.guess('ow');
    await game.press('l\rz', 'You won!');
    await game.press('q\rz', 'Clue: PLACE');
    await game.press('z', 'No Z. That draws the head.');
  });

  test.each([
    ['es', 'añó', 'anñó', 'Won 1'],
    ['tr', 'kırmizi', 'kırmiz', 'Won 1'],
    ['ru', 'ёжик', 'ёЖик', 'Won 1'],
    ['el', 'σοφός', 'ςόφ', 'Won 1'],
  ])('in %s, %s is won by the keys %s', async (language, answer, keys, score) => {
    const game = await byKeys(folderWith(), `play --language ${language} --answer ${answer}`);
    await game.guess(keys);
    expect(await game.sees('You won!')).toContain(score);
  });

  test('a key outside the alphabet is free, and the message says why', async () => {
    const game = await byKeys(folderWith(), 'play --answer кот --misses 1');
    await game.press('ñ', 'Ñ is not in the Russian alphabet');
    await game.guess('кот');
    await game.sees('You won!');
  });

  test('in Russian a Latin key guesses its like letter, and Tab the next', async () => {
    const game = await byKeys(folderWith(), 'play --answer кошки');
    await game.guess('kos\ti');
    await game.sees('You won!');
  });

  test('with --plain it speaks each guess, and echoes the line with no escape code', async () => {
    const game = await byKeys(setWith(THREE), 'play --plain');
    await game.press('w', 'W is letter 2 of word 1.');
    await game.press('\r', 'Type the answer');
    await game.type('solve owx\x7fl', /> solve owl\s+That is right/);
    expect(await game.quit(ESC)).toBe(0);
    expect(game.raw).not.toContain('\x1b');
  });
});

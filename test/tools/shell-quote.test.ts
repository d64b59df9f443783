import { execa } from 'execa';
import { expect, test, vi } from 'vitest';
import { POSIX } from '../support/hangman.ts';

async function loadFor(sep) {
  vi.resetModules();
  vi.doMock('node:path', () => ({ sep }));
  return import('../../src/tools/shell-quote.ts');
}

test.runIf(POSIX)('sh reads each quoted word back as it was', async () => {
  const { shellWord } = await loadFor('/');
  const words = ['a b', "it's", '"a"', '$HOME', '`a`', 'a!', '%A%', 'a&b', 'a\\b', 'a\\\\b', 'a\\', '*', '~', '#', ''];
  const { stdout } = await execa('sh', ['-c', `printf '<%s>' ${words.map(shellWord).join(' ')}`]);
  expect(stdout).toBe(words.map((word) => `<${word}>`).join(''));
});

test.each([
  ['quiz.csv', 'quiz.csv'],
  ['C:\\My sets\\quiz.csv', '"C:\\My sets\\quiz.csv"'],
  ['data\\', '"data\\\\"'],
  ['\\\\server\\share', '"\\\\server\\share"'],
  ["it's $5 & more!", '"it\'s $5 & more!"'],
  ['say "a&b"', '"say ""a&b"""'],
  ['a\\"b', '"a\\\\""b"'],
  ['100%', '"100%"'],
  ['a%PATH%b', '"a"^%"PATH"^%"b"'],
])('for cmd.exe, %s is written %s', async (word, quoted) => {
  expect((await loadFor('\\')).shellWord(word)).toBe(quoted);
});

import { execa } from 'execa';
import { expect, test } from 'vitest';
import { folderWith } from '../../support/folders.ts';
import { events, hangman, isolated, POSIX } from '../../support/hangman.ts';
import { pathWithHangman } from '../../support/on-path.ts';

const WEEK = 'Week 3\nWord,Topic,Hint\nowl,Birds,An owl hunts\n# mine\n1984,Books,\ncod,Fish,\nOwl,,\n';

async function listed(folder, args) {
  return JSON.parse((await hangman(folder, `list ${args} --json`)).stdout);
}

test('a word list is shown in order, and then the rows that are passed over', async () => {
  const { stdout, exitCode } = await hangman(folderWith({ 'a.csv': WEEK }), 'list a.csv');
  expect(exitCode).toBe(0);
  expect(stdout).toMatch(/^1 {2}OWL +\w+ +\[Birds\] An owl hunts\n2 {2}COD .*\n2 puzzles from a.csv/);
  expect(stdout.split('Passed over 5 rows:\n')[1].split('\n')).toEqual([
    '  line 1: "Week 3" (a title)',
    '  line 2: "Word,Topic,Hint" (a heading)',
    '  line 4: "# mine" (a comment)',
    '  line 5: "1984,Books," (with no letter to guess)',
    '  line 7: "Owl,," (repeated)',
    '',
  ]);
});

test('--clue and --level choose as they do in play, and the numbers stay', async () => {
  const folder = folderWith({ 'a.csv': WEEK });
  const [owl, cod] = await listed(folder, 'a.csv');
  expect(owl).toEqual({
    number: 1,
    puzzle: 'OWL',
    category: 'Birds',
    hint: 'An owl hunts',
    level: expect.stringMatching(/^(easy|medium|hard)$/),
  });
  expect(await listed(folder, `a.csv --clue fish --level ${cod.level}`)).toEqual([{ ...cod, number: 2, hint: null }]);
  expect(await listed(folder, `a.csv --clue fish --level ${cod.level === 'easy' ? 'hard' : 'easy'}`)).toEqual([]);
});

test.each([
  [
    [
      { word: '-ing', hint: '=1+1' },
      { word: 'word', topic: 'clue' },
      { word: '#1 "fan", año', hint: 'a;b' },
    ],
  ],
  [
    [
      { word: 'кот', topic: 'pets' },
      { word: 'сова', topic: 'birds' },
    ],
  ],
  [['owl']],
])('--format csv reads back as the same list (%#)', async (words) => {
  const folder = folderWith({ 'a.json': JSON.stringify(words) });
  const { stdout: csv } = await hangman(folder, 'list a.json --format csv');
  expect(csv).toMatch(/^\ufeff?number,puzzle,category,hint\n/);
  const again = JSON.parse((await hangman(folder, 'list - --json', csv)).stdout);
  expect(again).toHaveLength(words.length);
  expect(again).toEqual(await listed(folder, 'a.json'));
});

test('--pictures shows the words that play deals, with the emoji as the hint', async () => {
  const folder = folderWith();
  const words = await listed(folder, '--pictures --language es --clue animals');
  const [, { board }] = await events(folder, 'play --pictures --language es --clue animals', 'giveup\n');
  expect(words[0]).toMatchObject({ puzzle: board.answer, category: 'animals', hint: board.clue });
});

test.each([
  ['--pairs', /name the FILE/],
  ['a.csv --pictures', /leave one out/],
  ['a.csv --language xx', /es \(Spanish\)/],
  ['a.csv --by-row --every-cell', /by-row.*every-cell/],
])('list %s is exit 2', async (args, cause) => {
  expect(await hangman(folderWith({ 'a.csv': WEEK }), `list ${args}`)).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(cause),
  });
});

test.runIf(POSIX).each(['\\', '--', '/', '*'])(
  'the advised --delimiter for %s can be pasted into a shell',
  async (mark) => {
    const folder = folderWith({ 'a.txt': `owl${mark}night bird\nyak${mark}hairy ox\n` });
    const [, advised] = /add (.*?) if /.exec((await hangman(folder, 'list a.txt')).stderr);
    const options = isolated(folder, { env: { PATH: pathWithHangman() } });
    const { stdout } = await execa('sh', ['-c', `hangman list a.txt --format csv ${advised}`], options);
    expect(stdout).toBe('number,puzzle,category,hint\n1,OWL,,night bird\n2,YAK,,hairy ox\n');
  },
);

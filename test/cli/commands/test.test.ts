import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { entries, folderWith, read } from '../../support/folders.ts';
import { hangman, POSIX, personalFolder } from '../../support/hangman.ts';

const SET = '"JAWS",4\n"ROME",2\n"OWL",3\n';
const JAWS = `# tests/jaws.game
play --puzzle jaws --data ../puzzles
a
expect mask _A__
z            # a miss
expect misses 1
solve jaws
expect status won
`;
const PASSES = 'play --answer owl --expect win\nsolve owl\n';
const answerIs = (answer, command = 'play') => `${command}\ngiveup\nexpect answer ${answer}\n`;

test('a failure has its file, line and puzzle, the other files still run, and the last line counts them', async () => {
  const folder = folderWith({
    'puzzles/HMPuzz.dat': SET,
    'tests/jaws.game': JAWS,
    'tests/a/broken.game': JAWS.replace('../', '../../').replace('z   ', 'j   '),
    'tests/flags.GAME': 'hangman hidden-words --seed 7 # a comment\r\nhint 1\r\nexpect score 95',
    'tests/node_modules/no.game': '',
    'tests/.hidden/no.game': '',
  });
  const failure = `${join('tests/a/broken.game')}:6: expected misses 1, got 0\n  puzzle 1, answer JAWS\n`;
  expect(await hangman(folder, 'test')).toMatchObject({
    exitCode: 1,
    stdout: `${failure}2 passed, 1 failed, of 3 files.\n`,
  });
  expect(await hangman(folder, 'test tests/jaws.game ./tests/jaws.game')).toMatchObject({
    exitCode: 0,
    stdout: '1 passed, 0 failed, of 1 file.\n',
    stderr: '',
  });
});

test.each(['test', 'test missing.game'])('%s exits 2 if it finds no file', async (command) => {
  expect(await hangman(folderWith({ 'a.txt': PASSES }), command)).toMatchObject({ exitCode: 2, stdout: '' });
});

const BAD_FILES = [
  ['', 1, 'must begin with a command'],
  ['# moves\na\nexpect misses 0', 2, 'must begin with a command'],
  ['add owl 3\nexpect misses 0', 1, 'must begin with a command'],
  ['play --help\nexpect misses 0', 1, 'must begin with a command'],
  ['\nplay --puzle 1\nexpect misses 0', 2, 'did you mean --puzzle'],
  ["play --answer don't\nexpect misses 0", 1, 'is not closed'],
  [Buffer.from(PASSES, 'utf16le'), 1, 'not UTF-8'],
  [Buffer.from('play\nexpect clue café', 'latin1'), 2, 'not UTF-8'],
  [`play\nexpect misses 0\n${'a'.repeat(1e6)}`, 3, 'over 4,096'],
  ['play\na\n# expect misses 0', 1, 'checks nothing'],
  ['play\nexpect misses 0\nquit\nexpect misses 9', 4, 'never be checked'],
  ['play --auto --expect win\nexpect misses 9', 1, 'the solver makes every move'],
  ['play --auto --answer jazzy --misses 1 --expect win', 1, 'was lost'],
  ['play --daily --expect loss\ngiveup', 1, 'add --date'],
  ['play --shuffle --expect loss\ngiveup', 1, 'add --seed'],
  ['hidden-words --word platypus --expect loss\ngiveup', 1, 'add --seed'],
  ['play --missed --expect loss\ngiveup', 1, 'history'],
  ['play --practice --expect loss\ngiveup', 1, 'history'],
  ['play --puzzle jwas --expect loss\ngiveup', 1, 'the nearest is'],
  ['play gone.txt --expect loss\ngiveup', 1, 'gone.txt'],
  ['play - --auto --expect win', 1, 'no such file'],
];

test('each bad file fails with its line and its cause', async () => {
  const files = Object.fromEntries(BAD_FILES.map(([text], index) => [`${index + 10}.game`, text]));
  const { exitCode, stdout } = await hangman(folderWith({ ...files, 'last.game': PASSES }), 'test');
  expect([exitCode, ...stdout.match(/^\S.*/gm)]).toEqual([
    1,
    ...BAD_FILES.map(([, line, cause], index) => expect.stringMatching(`^${index + 10}.game:${line}: .*${cause}`)),
    `1 passed, ${BAD_FILES.length} failed, of ${BAD_FILES.length + 1} files.`,
  ]);
});

test('a file passes however it is saved, with quotes, a list beside it, a date or a seed', async () => {
  const folder = folderWith({
    'a/utf-16.game': Buffer.from(`\ufeff${PASSES}`, 'utf16le'),
    'a/quotes.game': `play --answer "don't" --clue='a "b"'\nexpect clue a "b"\nexpect mask ___'_`,
    'a/list.game': answerIs('yak', 'play "my words.txt"'),
    'a/my words.txt': 'yak\nemu\n',
    'a/date.game': 'play --daily --date 2026-01-01\nexpect date 2026-01-01',
    'a/seed.game': 'play --shuffle --seed 1\nexpect status playing',
  });
  expect((await hangman(folder, 'test')).stdout).toBe('5 passed, 0 failed, of 5 files.\n');
});

test.each([
  ['own', 'play --data ../own', 'test --data option', 'variable'],
  ['option', 'play', 'test --data option', 'variable'],
  ['variable', 'play', 'test', 'variable'],
  ['tests', 'play', 'test', ''],
])('the set is the one in %s', async (answer, command, args, HANGMAN_DATA) => {
  const sets = ['own', 'option', 'variable', 'tests', 'data'].map((name) => [`${name}/HMPuzz.dat`, `${name},3\n`]);
  const folder = folderWith({ ...Object.fromEntries(sets), 'tests/a.game': answerIs(answer, command) });
  expect((await hangman(folder, args, '', { env: { HANGMAN_DATA } })).exitCode).toBe(0);
});

test('a test starts at puzzle 1, and leaves LastPuzz.dat and the history alone', async () => {
  const folder = folderWith({ 'data/HMPuzz.dat': SET, 'data/LastPuzz.dat': '1', 'tests/a.game': answerIs('jaws') });
  expect((await hangman(folder, 'test')).exitCode).toBe(0);
  expect([read(folder, 'data/LastPuzz.dat'), existsSync(personalFolder(folder))]).toEqual(['1', false]);
});

test("with no set, it plays the bundled one, and never the user's own", async () => {
  const own = join(relative('/', personalFolder('/')), 'HMPuzz.dat');
  const folder = folderWith({ [own]: SET, 'a.game': answerIs('born to be wild') });
  expect(await hangman(folder, 'test')).toMatchObject({ exitCode: 0, stderr: '' });
  expect(entries(personalFolder(folder))).toEqual(['HMPuzz.dat']);
});

test('a set in a folder below must be named, but only if a file needs a set', async () => {
  const folder = folderWith({ 'puzzles/HMPuzz.dat': SET, 'a.game': answerIs('jaws'), 'b.game': PASSES });
  expect(await hangman(folder, 'test')).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('--data puzzles'),
  });
  expect((await hangman(folder, 'test --data puzzles')).exitCode).toBe(0);
  expect((await hangman(folder, 'test b.game')).exitCode).toBe(0);
});

test.runIf(POSIX).each([
  ['text', './::a,<b>.game:2: expected clue </failure>&%0A\\u001b[2J\uffff, got null\n'],
  ['github', '::error file=%3A%3Aa%2C<b>.game,line=2,title=hangman test::expected clue </failure>&%250A\\u001b[2J'],
  ['junit', '<testsuite name="hangman" tests="2" failures="1" errors="0">\n'],
  ['junit', 'name="::a,&#60;b&#62;.game"'],
  ['junit', 'expected clue &#60;/failure&#62;&#38;%0A\\u001b[2J\ufffd, got null (answer OWL)</failure>'],
  ['junit', '<testcase classname="hangman" name="good.game" file="good.game"/>'],
])("a user's text stays text in the format %s", async (format, text) => {
  const folder = folderWith({
    '::a,<b>.game': 'play --answer owl\nexpect clue </failure>&%0A\x1b[2J\uffff',
    'good.game': PASSES,
  });
  expect(await hangman(folder, `test --format ${format}`)).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining(text),
  });
});

test.each([
  ['yak\nemu\n', /^$/],
  ['yak\nemu\n???\n', /words\.txt/],
])('of the list %j, a note is printed only if a row is left out', async (words, note) => {
  const folder = folderWith({ 'a.game': answerIs('yak', 'play words.txt'), 'words.txt': words });
  expect(await hangman(folder, 'test')).toMatchObject({ exitCode: 0, stderr: expect.stringMatching(note) });
});

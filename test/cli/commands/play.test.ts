import { expect, test } from 'vitest';
import { folderWith, read, setWith } from '../../support/folders.ts';
import { events, hangman } from '../../support/hangman.ts';

const OWL = '"OWL",3\n';
const names = (replies) => replies.map(({ event }) => event);

test('one wrong letter six times is one miss and five repeats', async () => {
  const replies = await events(setWith(OWL), 'play', 'z\n'.repeat(6));
  expect(names(replies)).toEqual(['start', 'miss', ...Array(5).fill('repeat'), 'end']);
  expect(replies.at(-2).board.misses).toBe(1);
});

test('a digit, a symbol, an accented letter and a word are rejected at no cost', async () => {
  const replies = await events(setWith(OWL), 'play', '7\n?\né\now\n');
  expect(replies.at(-2)).toMatchObject({
    reason: 'unknown-move',
    message: expect.stringContaining('solve'),
    board: { misses: 0 },
  });
  expect(replies.at(-1).rejected).toBe(4);
});

test.each([
  ['five misses, then its letters', OWL, 'a\nb\nc\nd\ne\no\nw\nl\n'],
  ['letters in one write, with CRLF and no final newline', OWL, 'o\r\nw\r\nl'],
  ['letters after a byte-order mark, with CR', OWL, '\ufeffo\rw\rl\r'],
  ['the letters of a mixed-case record in a CRLF file', '"RoBin hOOd",5\r\n', [...'robinhd'].join('\n')],
  ['a solve with extra spaces', '"ROBIN HOOD",5\n', 'solve   robin    hood \n'],
  ['a solve with punctuation', '"X RAY",3\n', 'solve x-ray\n'],
  ['moves saved as UTF-16', OWL, Buffer.from('\ufeffz\r\nsolve owl\r\n', 'utf16le')],
  ['moves saved as big-endian UTF-16', OWL, Buffer.from('\ufeffo\nw\nl', 'utf16le').swap16()],
  ['moves that end in Ctrl-Z', OWL, 'o\r\nw\r\nl\x1a\r\n\x1a'],
  ['solving a puzzle that is also a move', '"HELP",4\n', 'solve help\n'],
])('%s is a win', async (_, puzzles, input) => {
  expect((await events(setWith(puzzles), 'play', input)).at(-1)).toEqual({
    event: 'end',
    won: 1,
    lost: 0,
    unfinished: 0,
    rejected: 0,
  });
});

test('the end of input leaves the game unfinished, and exits 0', async () => {
  const { exitCode, stdout } = await hangman(setWith(OWL), 'play', 'o\n');
  expect(exitCode).toBe(0);
  expect(stdout).toMatch(/Won 0, lost 0, unfinished 1\.\n$/);
});

test('no reply holds a bundled answer as an example', async () => {
  const folder = folderWith();
  const said =
    (await hangman(folder, 'play --puzzle 1', 'help\nsolve\nword\n')).stdout +
    (await hangman(folder, 'play --help')).stdout;
  const answers = read('data').match(/[A-Z ]+(?=")/g);
  expect(answers.length).toBeGreaterThan(300);
  expect(answers.filter((answer) => new RegExp(`\\b${answer}\\b`, 'i').test(said))).toEqual([]);
});

test('twenty letters in one word all show within 80 columns', async () => {
  const { stdout } = await hangman(setWith('"ABCDEFGHIJKLMNOPQRST",3\n'), 'play');
  expect(stdout).toContain(Array(20).fill('_').join(' '));
  expect(Math.max(...stdout.split('\n').map((line) => line.length))).toBeLessThanOrEqual(80);
});

test('a transcript echoes each move, draws the parts, strikes off letters and ends with the answer and a tally', async () => {
  const { stdout } = await hangman(setWith(OWL), 'play', '# a comment\n\no\na\nb\nc\nd\ne\n F \n');
  expect(stdout.slice(stdout.indexOf('> F'))).toMatchInlineSnapshot(`
    "> F
    No F. That draws the right leg.
      ┏━━━━━┑      Puzzle 1
      ┃     O      Clue: THING
      ┃    /|\\     O _ _
      ┃    / \\
      ┃            Unused: - - - - - - g h i j k l m n - p q r s t u v w x y z
     ━┻━━━━━━━━━   Misses: 6 of 6  A B C D E F
    You lost. The answer was OWL.

    Won 0, lost 1, unfinished 0.
    "
  `);
  expect(stdout).not.toContain('comment');
});

test('a translated clue table with no final newline gives the translated clue', async () => {
  const [start] = await events(setWith(OWL, { 'HMClues.dat': '1,"Personne"\n3,"Objet trouvé"' }), 'play');
  expect(start.board.clue).toBe('Objet trouvé');
});

test('a clue table in a Windows code page is played with a warning, and read with --encoding', async () => {
  const folder = setWith(OWL, { 'HMClues.dat': Buffer.from('3,"Objet trouvé"', 'latin1') });
  expect(await hangman(folder, 'play')).toMatchObject({ exitCode: 0, stderr: expect.stringContaining('--encoding') });
  expect((await events(folder, 'play --encoding windows-1252'))[0].board.clue).toBe('Objet trouvé');
});

test.each([
  ['an empty file', '', 'play', 'holds no puzzles'],
  ['only bad records', '"R2D2",5\n', 'play', 'bad-character'],
  ['a puzzle number past the end', OWL, 'play --puzzle 2', 'no puzzle 2'],
  ['the number of a bad record', `${OWL}"R2D2",5\n`, 'play --puzzle 2', 'bad record'],
  ['an illegal answer', OWL, 'play --answer 東京', 'cannot be played'],
])('%s exits 2 with the cause', async (_, puzzles, args, cause) => {
  expect(await hangman(setWith(puzzles), args, 'a\n')).toMatchObject({
    exitCode: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

test('--answer plays one game, with no number and perhaps no clue', async () => {
  const [start, refused] = await events(folderWith(), 'play --answer kite', 'new\n');
  expect(start.board).toMatchObject({ number: null, clue: null, mask: '____' });
  expect(refused.reason).toBe('no-more-games');
  expect((await events(folderWith(), 'play --answer kite --clue person'))[0].board.clue).toBe('PERSON OR GROUP');
  expect((await events(folderWith(), 'play --answer kite --clue Toy'))[0].board.clue).toBe('Toy');
});

test('--plain in a pipe answers in sentences, and draws nothing', async () => {
  expect((await hangman(setWith(OWL), 'play --plain --color', 'w\nz\n')).stdout).toBe(
    'Puzzle 1. Clue: THING. 1 word, of 3 letters. 6 misses left.\nW is letter 2 of word 1. 6 misses left.\nNo Z. 5 misses left.\nWon 0, lost 0, unfinished 1.\n',
  );
});

import { expect, test } from 'vitest';
import { entries, folderWith, read, setWith } from '../../support/folders.ts';
import { events, hangman, jsonLines, POSIX } from '../../support/hangman.ts';
import { inTerminal } from '../../support/terminal.ts';

const SHEET =
  "\ufeffWord;Topic;Hint\r\naño;Spanish;\r\nNewton's third law;Science;Push back\r\n1984;Books;\r\nAÑO;Time;\r\n";

test("a teacher's sheet plays in its own spelling, and nothing is written", async () => {
  const folder = folderWith({ 'week.csv': SHEET });
  const { stdout, stderr, exitCode } = await hangman(folder, 'play week.csv --json', 'n\ngiveup\nnew\ngiveup\n');
  expect(exitCode).toBe(0);
  expect(jsonLines(stdout).slice(1, 5)).toMatchObject([
    { board: { mask: '_Ñ_', clue: 'Spanish', category: 'Spanish' } },
    { board: { answer: 'AÑO' } },
    { board: { mask: "______'_ _____ ___", clue: 'Push back', category: 'Science' } },
    { board: { answer: "NEWTON'S THIRD LAW" } },
  ]);
  expect(stderr).toMatch(/^hangman: read 2 puzzles .*semicolons.* 1 with no letter.*line 4.* 1 repeated.*line 5.*\n$/);
  expect(stderr).not.toMatch(/año|newton/i);
  expect(entries(folder)).toEqual(['week.csv']);
});

test.each([
  ['fruit', 'FRUIT'],
  ['fruit/more.dat', 'FRUIT'],
  ['bare', 'PLACE'],
  ['bare/HMPuzz.dat', 'PLACE'],
  ['bare/other.csv', null],
])('the code 2 in %s is the clue %s', async (path, clue) => {
  const FIG = '"FIG",2\n';
  const folder = folderWith({
    'fruit/HMPuzz.dat': FIG,
    'fruit/more.dat': FIG,
    'fruit/HMClues.dat': '2,"FRUIT"\n',
    'bare/HMPuzz.dat': FIG,
    'bare/other.csv': FIG,
  });
  expect((await events(folder, `play ${path}`))[0].board.clue).toBe(clue);
});

test.each([
  ['a.xlsx', 'PK\x03\x04\0', /is a workbook.*CSV/],
  ['a.ods', 'PK\x03\x04\0', /is a workbook of a kind that is not read/],
  ['a.docx', 'PK\x03\x04\0', /is a document.*copy the words into a text file/],
  ['a.txt', '1984\n2001\n', /a.txt:1: .* has no letter/],
  ['a.txt', '# nothing yet\n', /holds no puzzles/],
  ['a.txt', Buffer.from('owl\ncaf\xe9\nyak\n', 'latin1'), /a.txt:2: .*--encoding windows-1252/],
  ['a.txt', Buffer.from('a\xc3\xb1o\ncaf\xe9\n', 'latin1'), /a.txt:2: .*type it again/],
  ['a.csv', 'Pets,Tools,Fruit\ncat,saw,fig\n', /--puzzle-column.*--by-column/],
])('an unplayable %s is exit 2, with the cause (%#)', async (name, content, cause) => {
  expect(await hangman(folderWith({ [name]: content }), `play ${name}`)).toMatchObject({
    exitCode: 2,
    stdout: '',
    stderr: expect.stringMatching(cause),
  });
});

test('a list in Cyrillic plays with no option, and says in which language', async () => {
  const { stdout, stderr } = await hangman(folderWith({ 'a.txt': 'кот\nсова\n' }), 'play a.txt --json', 'о\n');
  expect(jsonLines(stdout)[1].board).toMatchObject({ mask: '_О_', language: 'ru' });
  expect(stderr).toContain('Russian');
});

const FILMS = '1. Stop, Thief\n2. Tora, Tora\n';
const GRID = 'Birds,owl,emu\nFish,pike,cod\n';

test.each(['play', 'list', 'arena', 'import --clue 4 --simplify', 'list --delimiter auto'])(
  'in a script, %s names the options for each layout, and they can be added to it',
  async (command) => {
    const folder = setWith('', { 'a.txt': FILMS });
    const { exitCode, stdout, stderr } = await hangman(folder, `${command} a.txt`);
    expect([exitCode, stdout, read(folder)]).toEqual([2, '', '']);
    expect(stderr).toMatch(/--delimiter ", " if .*"STOP" with the clue "Thief".* --delimiter items if .*"STOP, THIEF"/);
    expect((await hangman(folder, `${command} a.txt --delimiter items`)).exitCode).toBe(0);
  },
);

test.runIf(POSIX)('at a terminal the layouts are a question, and the choice is printed as options', async () => {
  const terminal = inTerminal(folderWith({ 'a.csv': GRID }), 'play a.csv --plain --no-shuffle');
  const [, number] = /(\d) {2}Each row is a category.*\n +OWL +clue: Birds/.exec(await terminal.sees('q to stop'));
  await terminal.type('99', /q to stop[\s\S]*q to stop/);
  await terminal.type(number, 'add --by-row');
  await terminal.sees(/^ *>( |$)/m);
  await terminal.type('solve owl', /won|win/i);
  expect(await terminal.quit()).toBe(0);
});

test.runIf(POSIX)('a wide table takes two answers, and each question fits a small window', async () => {
  const terminal = inTerminal(folderWith({ 'a.csv': GRID }), 'list a.csv', { columns: 40, rows: 16 });
  expect((await terminal.sees('q to stop')).split('\n')).toHaveLength(16);
  const [, number] = /(\d) {2}Column 3 holds the clues/.exec(await terminal.type('1', /Column 3[\s\S]*q to stop/));
  expect(await terminal.quit(`${number}\r`)).toBe(0);
  await terminal.sees(/BIRDS .*emu/);
});

test.runIf(POSIX)('leaving the question is exit 2, with the options', async () => {
  const terminal = inTerminal(folderWith({ 'a.csv': GRID }), 'play a.csv');
  await terminal.sees('q to stop');
  expect(await terminal.quit('q\r')).toBe(2);
  await terminal.sees('--by-row');
});

test.runIf(POSIX)('import asks too, and writes the layout that is chosen', async () => {
  const folder = setWith('', { 'a.txt': FILMS });
  const terminal = inTerminal(folder, 'import a.txt --map *=4 --simplify');
  await terminal.sees('2 Each whole line');
  expect(await terminal.quit('2\r')).toBe(0);
  expect(read(folder)).toMatch(/^"STOP THIEF",4\s+"TORA TORA",4\s+$/);
});

test.runIf(POSIX)('a byte that is not UTF-8 is a question that shows its line in each likely encoding', async () => {
  const terminal = inTerminal(
    folderWith({ 'a.txt': Buffer.from('\xea\xee\xf2\n\xe4\xee\xec\n', 'latin1') }),
    'list a.txt',
  );
  const [, number] = /êîò[\s\S]*(\d) {2}Cyrillic\n +кот/.exec(await terminal.sees('q to stop'));
  expect(await terminal.quit(`${number}\r`)).toBe(0);
  await terminal.sees(/--encoding\s+windows-1251[\s\S]*КОТ[\s\S]*ДОМ/);
});

test('no advice is given that would leave nothing to play', async () => {
  const folder = folderWith({ 'a.txt': 'earth\n/ɜːθ/\nmaa\nmoon\n/muːn/\nkuu\n' });
  expect((await hangman(folder, 'list a.txt')).stdout).toMatch(/^(?![\s\S]*--language)[\s\S]*4 puzzles/);
});

test.each([
  ['a.json', '["owl"]', '--puzzle-column nope'],
  ['a.json', '["owl"]', '--pairs'],
  ['a.json', '["owl"]', '--by-row'],
  ['a.json', '[{"word": "owl"}]', '--delimiter tab'],
  ['a.md', '| Word |\n| --- |\n| owl |', '--no-header'],
])('%s with %j warns that %s has no effect', async (name, text, option) => {
  const folder = setWith('', { [name]: text });
  for (const command of ['list', 'import --clue 3']) {
    expect(await hangman(folder, `${command} ${name} ${option}`)).toMatchObject({
      exitCode: 0,
      stderr: expect.stringContaining(`warning: ${option} has no effect`),
    });
  }
});

test('--clue selects by a column of numbers, and says how if none was named', async () => {
  const folder = folderWith({ 'a.csv': 'Week,Word\n1,said\n2,people\n' });
  expect((await hangman(folder, 'play a.csv --clue 2')).stderr).toContain('--clue-column');
  const [start] = await events(folder, 'play a.csv --clue 2 --clue-column Week');
  expect(start).toMatchObject({ rounds: 1, board: { mask: '______', clue: null } });
});

test.each([
  ['--pairs --by-row', '--by-row and --pairs'],
  ['--every-cell --puzzle-column 1', '--every-cell and --puzzle-column'],
  ['--pairs --clue-column 2', '--pairs and --clue-column'],
])('%s is exit 2, and the message names both options', async (options, names) => {
  const { exitCode, stderr } = await hangman(folderWith({ 'a.txt': 'owl,yak\n' }), `list a.txt ${options}`);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining(`${names} do not go together`)]);
});

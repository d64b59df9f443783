import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { widthOf } from '../../../src/cli/screens/text.ts';
import { setWith, THREE } from '../../support/folders.ts';
import { hangman, POSIX } from '../../support/hangman.ts';
import { line, withHistory } from '../../support/history.ts';
import { inTerminal } from '../../support/terminal.ts';

const squeezed = (text) => text.split('\n').map((row) => row.replace(/ +/g, ' '));
const known = (phrase, rest) =>
  ['2026-01-05', '2026-01-08'].map((on) => line(phrase, { on, recalled: phrase, ...rest }));
const quiz = (player, rounds, tries) =>
  Object.entries(tries).map(([phrase, recalled], at) =>
    line(phrase, { on: '2026-01-09', practice: 'quiz', player, recalled, round: at + 1, rounds }),
  );
const CLASS = [
  line('SAID'),
  line('OWL', { player: 'Other' }),
  ...known('SAID', { player: 'Sam' }),
  ...quiz('Sam', 3, { BECAUSE: 'becos' }),
  ...quiz('Sam', 3, { FRIEND: 'freind', SAID: 'said', BECAUSE: 'because' }),
  ...quiz('=Ada', 3, { FRIEND: 'Freind' }),
];

test("one player's progress is a table, JSON or CSV, in which a slip stays text", async () => {
  const slips = ['freind', '=1+1\x1b[2J'];
  const folder = withHistory([...slips.map((spelled) => line('FRIEND', { spelled })), ...known('SAID')]);
  const list = async (options) => (await hangman(folder, `list week.txt --progress${options}`)).stdout;
  expect(squeezed(await list(''))).toEqual([
    'Word State Games Due Misspelt as',
    'FRIEND learning 2 today =1+1\\u001b[2J; freind',
    'BECAUSE new',
    'SAID known 2 today',
    '3 words: 1 learning, 1 new, 1 known.',
    '',
  ]);
  expect(JSON.parse(await list(' --json')).map(({ progress, players }) => players ?? progress)).toEqual([
    { state: 'new', games: 0, lastPlayed: null, due: null, slips: [] },
    { state: 'learning', games: 2, lastPlayed: '2026-01-05', due: '2026-01-06', slips: slips.toReversed() },
    { state: 'known', games: 2, lastPlayed: '2026-01-08', due: '2026-01-22', slips: [] },
  ]);
  const [heading, , friend] = parse(await list(' --format csv'));
  expect([heading.at(-1), friend.at(-1)]).toEqual(['slips', "'=1+1\\u001b[2J; freind"]);
});

test('with no player chosen, the report covers everyone who has played any of the words', async () => {
  const list = async (...args) =>
    (await hangman(withHistory(CLASS), ['list', 'week.txt', '--progress', ...args])).stdout;
  expect(squeezed(await list())).toEqual([
    'Word No name =Ada Sam Misspelt as',
    'FRIEND · ✗ ✗ freind (2)',
    'BECAUSE · · ✗ becos',
    'SAID ○ · ✓',
    '✓ known, ○ learning, ✗ wrong last time, · new.',
    '',
    'Player Known Days Last quiz',
    'No name 0 of 3 1',
    '=Ada 0 of 3 1 0 of 1, stopped, 2026-01-09',
    'Sam 1 of 3 3 2 of 3, 2026-01-09',
    '',
  ]);
  const { progress, players } = JSON.parse(await list('--json'))[2];
  expect([progress.state, Object.keys(players), players.Sam.state]).toEqual(['learning', ['=Ada', 'Sam'], 'known']);
  const rows = parse(await list('--format', 'csv'));
  expect(rows.slice(0, 4).map((row) => row.at(-1))).toEqual(['player', '', "'=Ada", 'Sam']);
  expect(rows).toHaveLength(10);
  expect(await list('--player', '', '--json')).not.toContain('players');
});

test('a name that has never played is told which names have, and a damaged line is reported', async () => {
  const folder = withHistory(['{"torn', line('SAID', { deal: { language: 'en_GB' } }), ...CLASS]);
  const { stdout, stderr } = await hangman(folder, 'list week.txt --progress --player Sma');
  expect(stderr).toMatch(/skipped 2 lines[\s\S]*"Sma" has not played; these have: =Ada, Other and Sam/);
  expect(stdout).toContain('0 learning, 3 new');
});

test('progress covers the set and the pictures, and a word counts in any language', async () => {
  const folder = withHistory([line('UMBRELLA'), line('PERRO', { deal: { language: 'es' } })], 'perro\ngato\n');
  const learning = async (args) =>
    JSON.parse((await hangman(folder, `list ${args}--progress --json`)).stdout).flatMap(({ puzzle, progress }) =>
      progress.state === 'learning' ? puzzle : [],
    );
  expect(await Promise.all(['', '--pictures --language es ', 'week.txt '].map(learning))).toEqual([
    ['UMBRELLA'],
    ['PERRO'],
    ['PERRO'],
  ]);
});

test.each(['', ' --player ::warning::y'])(
  'no line starts with ::, which GitHub takes for a command%s',
  async (player) => {
    const folder = withHistory([line('::ERROR::X', { player: '::warning::y' })], 'owl\n::error::x\n');
    const { stdout } = await hangman(folder, `list week.txt --delimiter none --no-header --progress${player}`);
    expect(stdout).toContain('::ERROR::X');
    expect(stdout).not.toMatch(/^\s*::/m);
  },
);

test.runIf(POSIX).each([40, 80])('a class of 30 fits a window of %i columns', async (columns) => {
  const lines = Array.from({ length: 30 }, (_, at) => quiz(`Pupil ${at}`, 1, { FRIEND: `a long slip, number ${at}` }));
  const report = inTerminal(withHistory(lines.flat()), 'list week.txt --progress', { columns });
  await report.exited;
  const rows = report.raw.split('\r\n').slice(1);
  expect(Math.max(...rows.map(widthOf))).toBeLessThanOrEqual(columns);
  expect(
    rows
      .filter((row) => row.startsWith('FRIEND'))
      .join('')
      .match(/✗/g),
  ).toHaveLength(30);
  expect(rows.join('\n')).toMatch(/^30 Pupil 9 +0 of 3/m);
});

test.each([
  ['--json', 1],
  ['--format csv', 1],
  ['--format text', 0],
])('list %s of a set with a bad record writes the good ones, and exits %i', async (format, code) => {
  const { stdout, exitCode } = await hangman(setWith(`R2D2,5\n${THREE}`), `list ${format}`);
  expect([stdout, exitCode]).toEqual([expect.stringContaining('ROBIN HOOD'), code]);
});

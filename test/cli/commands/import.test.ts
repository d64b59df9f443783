import { expect, test } from 'vitest';
import { nthPuzzle, read, setWith, THREE } from '../../support/folders.ts';
import { hangman } from '../../support/hangman.ts';

const OWL = '"OWL",3\n';

async function importing(source, options = '') {
  const folder = setWith(OWL, { 'in.csv': source });
  const result = await hangman(folder, `import in.csv ${options}`.trim());
  return { ...result, added: read(folder).slice(OWL.length) };
}

test.each([
  [
    'a column whose first row, like another, has no note',
    'fig,\nemu,big\nyak,\nox,strong\n',
    '--puzzle-column 1 --clue 3',
    '"FIG",3\n"EMU",3\n"YAK",3\n"OX",3\n',
  ],
  ['a plain list', 'kite\n\n Big  Ben \n', '--clue thing', '"KITE",3\n"BIG BEN",3\n'],
  [
    'words with hints, under one clue',
    'hen - farm bird\nyak - hairy ox\n',
    '--clue thing --simplify',
    '"HEN",3\n"YAK",3\n',
  ],
  ['a list under Word, under one clue', 'Word\nhen\n', '--clue thing', '"HEN",3\n'],
  ['a wide table under one clue, with no question', 'word,a,b\nhen,x,y\n', '--clue 3 --header', '"HEN",3\n'],
  ['a mapping that no row needs', 'Word,Topic\nhen,birds\n', '--map fish=1 --map birds=3', '"HEN",3\n'],
  ['a plain list with a heading', 'Things\nkite\n', '--clue 3 --header', '"KITE",3\n'],
  ['a comma in a plain list', 'Paris, Texas\n', '--clue 2 --simplify --delimiter none', '"PARIS TEXAS",2\n'],
  ['two columns in our order', 'kite;thing\nRome;2;\n', '', '"KITE",3\n"ROME",2\n'],
  ['known headings in any order', 'Id,Category,Phrase\n1,Place,Rome\n', '', '"ROME",2\n'],
  ['unknown headings', 'Wort,Art\nRome,2\n', '--header --clue-column 2', '"ROME",2\n'],
  ['columns by heading', 'Art,x,Wort\n2,,Rome\n', '--puzzle-column wort --clue-column ART', '"ROME",2\n'],
  ['one column and one clue', 'Word,Notes\nRome,old\n', '--puzzle-column 1 --clue 2', '"ROME",2\n'],
  ['columns by number', 'Thing;TEA KETTLE;\n', '--puzzle-column 2 --clue-column 1', '"TEA KETTLE",3\n'],
  ['a mapped category', 'Category,Puzzle\nLandmark,Big Ben\n', '--map landmark=place', '"BIG BEN",2\n'],
  ['mapped codes and the rest', 'A,1\nB,2\nC,x\n', '--map 1=5 --map *=3', '"A",5\n"B",2\n"C",3\n'],
  ['another delimiter', 'Rome|2\n', '--delimiter |', '"ROME",2\n'],
  ['tabs by name', 'Paris, Texas\t2\n', '--delimiter tab --simplify', '"PARIS TEXAS",2\n'],
  ['whole lines by name', 'AC/DC\nEither/Or\n', '--delimiter none --clue 1 --simplify', '"AC DC",1\n"EITHER OR",1\n'],
  ['a category in each column', 'Place,Pets\nRome,cat\n', '--by-column --map pets=3', '"ROME",2\n"CAT",3\n'],
  ['categories before puzzles', 'Sight,Big Ben\nSight,Rome\n', '--map sight=2', '"BIG BEN",2\n"ROME",2\n'],
  ['a category in each row', 'Place,Rome,Oslo\nThing,cat\n', '--by-row', '"ROME",2\n"OSLO",2\n"CAT",3\n'],
  ['an array in code', "word_list = [\n'hen',\n'yak'\n]", '--clue 3', '"HEN",3\n"YAK",3\n'],
  ['a numbered list with clues', 'Week 3\n1. hen - thing\n2. Rome - place\n', '', '"HEN",3\n"ROME",2\n'],
  ['numbered titles, whole', '1. Stop, Thief\n2. Ben Hur\n', '--clue 4 --simplify', '"STOP THIEF",4\n"BEN HUR",4\n'],
  ['JSON on many lines', JSON.stringify([{ word: 'hen', hint: 'a bird' }], null, 2), '--clue 3', '"HEN",3\n'],
  ['words with hints', 'word,hint\ncat,purrs\nhen,\n', '--map *=3', '"CAT",3\n"HEN",3\n'],
  ['a table below a comment', '# my list\nhen,a bird\n', '--puzzle-column 1 --clue thing', '"HEN",3\n'],
  ['a heading of two lines', '"Wort\n(de; at)",Art\nRom,2\n', '--header --clue-column 2', '"ROM",2\n'],
  ['line breaks in cells', 'word,code,note\r\n"Big\r\nBen",2,"a ""b""\nc"\r\nA,1,\r\n', '', '"BIG BEN",2\n"A",1\n'],
  ['a code page', Buffer.from('K\xe4se;3', 'latin1'), '--encoding windows-1252 --simplify', '"KASE",3\n'],
  ['duplicates, which are skipped', 'owl,1\nkite,3\nKITE,1\n', '', '"KITE",3\n'],
  [
    'refused rows, which are left out',
    'My list\nword,clue\n12" ruler,3\nR2D2,5\nkite,3\n',
    '--skip-invalid',
    '"KITE",3\n',
  ],
])('imports %s', async (_, source, options, added) => {
  expect(await importing(source, options)).toMatchObject({ exitCode: 0, stderr: '', added });
});

test.each([
  ['an unmapped category', 'Category,Puzzle\nLandmark,Big Ben\nlandmark,Rome\n', '', /"Landmark" 2[\s\S]*--map/],
  ['accents', 'kite,3\nCafé,2\n', '', /in\.csv:2: "Café"[\s\S]*--simplify[\s\S]*--skip-invalid/],
  ['a comma on one line', 'Kite\nRed Barn\nStop, Thief\nOwl\n', '', /^(?![\s\S]*--map)[\s\S]*--clue CLUE/],
  ['a separator under --simplify', 'kite\nrope\nowl,bird\nhen\nfig\n', '--clue 3 --simplify', /bad-character: 1/],
  ['text under no heading', 'clue,puzzle,\n2,ROME,\n2,PARIS, TEXAS\n', '', /in\.csv:3: .*more cells/],
  ['a note on the plural', 'kite\nrope\ndas Jahr, -e\n', '--clue 3 --simplify', /in\.csv:3: .*ending/],
  ['numbers that are not clue codes', 'word,points\nPsycho,1\nLima,5\n', '', /missing-clue: 2[\s\S]*--clue-column C/],
  ['a symbol for a letter', 'P!nk\n', '--clue person --simplify', /bad-character: 1/],
  ['another alphabet', 'кот\nдом\n', '', /^(?![\s\S]*run it again)[\s\S]*hangman play in\.csv/],
  ['a refused row under --replace', 'kite,3\nR2D2,5\n', '--replace', /^(?![\s\S]*--skip-invalid)[\s\S]*R2D2/],
  ['a plain list with no clue', 'kite\nrope\n', '', /--clue CLUE/],
  ['a wider row that ends in an empty cell', 'Rome,\nParis, Texas,\n', '--puzzle-column 1 --clue 2', /extra-field: 1/],
  ['a bad row below a cell of two lines', 'A,1,"x\ny"\nR2D2,5,\n', '--puzzle-column 1 --clue-column 2', /in\.csv:3:/],
  ['nothing but refused rows', 'R2D2,5\n', '--skip-invalid', /bad-character: 1/],
])('%s exits 1, writes nothing and says what to do', async (_, source, options, advice) => {
  expect(await importing(source, options)).toMatchObject({
    exitCode: 1,
    added: '',
    stdout: expect.stringMatching(advice),
  });
});

test.each([
  ['an unclosed quote', 'A,1\n"B,1\nC,1\n', '--skip-invalid', 'in.csv:2'],
  ['a quote that a later row seems to close', 'A,1\n"B,1\nC,1\n"D,1\n', '--skip-invalid', 'in.csv:2'],
  ['a heading that is not there', 'a,b\n', '--puzzle-column c', '"c" does not name one column'],
  ['columns in doubt', 'Food,Pie\nSight,Big Ben\nSight,Rome\n', '--map *=3 --skip-invalid', '--puzzle-column 2'],
  ['another encoding', Buffer.from('kite;3\nK\xe4se;3', 'latin1'), '--skip-invalid', '--encoding windows-1252'],
  ['a mistyped mapping', 'Word,Topic\nhen,birds\n', '--map brids=thing --map *=place', 'did you mean "birds"'],
  ['XML', '<w>cat</w>\n', '--clue 3 --simplify', 'is XML'],
  ['code that is cut off', 'words = [\n"cat",\n"do', '--clue 3 --simplify --skip-invalid', 'cut off'],
  ['--replace with --skip-invalid', 'A,1\n', '--replace --skip-invalid', 'would lose'],
  ['an empty source', '\n', '', 'no rows'],
  ['a malformed --map', 'A,1\n', '--map landmark', 'CATEGORY=CLUE'],
])('%s stops the import with exit 2', async (_, source, options, cause) => {
  expect(await importing(source, options)).toMatchObject({
    exitCode: 2,
    added: '',
    stderr: expect.stringContaining(cause),
  });
});

test('--dry-run reports and exits as the real run would, and writes nothing', async () => {
  expect(await importing('kite,3\n', '--dry-run')).toMatchObject({
    exitCode: 0,
    added: '',
    stdout: expect.stringContaining('3 THING: 1 (KITE)'),
  });
  expect(await importing('R2D2,3\n', '--dry-run')).toMatchObject({ exitCode: 1, added: '' });
});

test.each([
  ['a duplicate with another clue', 'owl,4\nowl,3\n', '', /duplicates: 1 .*\n.*another clue: 1 \(OWL stays THING/],
  ['codes that * does not change', 'hen,1\nrome,4\n', '--map *=thing', /code 1 or 4 keep it.*--map 1=CLUE/],
  [
    'comments and categories',
    '# mine\n[Place]\nRome\n',
    '',
    /line 1: "# mine" \(a comment\)\n {2}line 2: "\[Place\]" \(a category\)/,
  ],
  ['more comments than it lists', `${'# a\n'.repeat(12)}hen,1`, '', /12 rows:\n(.*comment\)\n){10}.*shows them all/],
  ['a repeat of a puzzle that it adds', 'hen,4\nhen,1\n', '', /HEN stays TITLE and not PERSON/],
  ['an accent that is dropped', 'año\n', '--clue 3 --simplify', /hangman play in\.csv/],
])('an import that succeeds still points out %s', async (_, source, options, note) => {
  expect(await importing(source, options)).toMatchObject({ exitCode: 0, stdout: expect.stringMatching(note) });
});

test.each(['--json', '--format csv'])('what list %s prints imports as the same set', async (format) => {
  const { stdout } = await hangman(setWith(THREE), `list ${format}`);
  const folder = setWith('"KITE",3\n');
  await hangman(folder, 'import - --replace', stdout);
  expect(read(folder)).toBe(THREE);
});

test('standard input is a source', async () => {
  const folder = setWith(OWL);
  await hangman(folder, 'import - --clue 3', 'kite\n');
  expect(read(folder)).toBe(`${OWL}"KITE",3\n`);
});

test('a large, messy list gets a report of about a screen', async () => {
  const rows = Array.from(
    { length: 5000 },
    (_, index) => `Category ${index % 40};${nthPuzzle(index)}${['', '!', ' 7', 'X'.repeat(20)][index % 4]}`,
  );
  const { stdout } = await importing(rows.join('\n'), '--puzzle-column 2');
  expect(stdout).toContain('"Category 39" 125');
  expect(stdout.split('\n').length).toBeLessThan(32);
});

test('long categories with no clue are listed whole, in lines of up to 80 columns', async () => {
  const names = [...'abcdefgh'].map((letter) => `Animals of the far north ${letter}`);
  const { stdout } = await importing(`Category,Puzzle\n${names.map((name) => `${name},owl\n`).join('')}`, '');
  const lines = stdout.split('\n').filter((line) => line.startsWith('    "Animals'));
  expect(lines.flatMap((line) => line.match(/(?<=")Animals[^"]*(?=")/g))).toEqual(names);
  expect(lines.filter((line) => line.length > 80)).toEqual([]);
});

test('a heading with nothing below it holds no rows', async () => {
  const { exitCode, stderr } = await hangman(setWith('', { 'in.csv': 'Word,Topic,Hint\n' }), 'import in.csv');
  expect([exitCode, stderr]).toEqual([2, 'hangman: in.csv holds no rows to import.\n']);
});

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith, read, setWith, THREE } from '../../support/folders.ts';
import { hangman, problems } from '../../support/hangman.ts';

test.each([
  ['too-long', 1, { 'HMPuzz.dat': '"TWENTY ONE CHARACTERS",3' }],
  ['too-long', 2, { 'HMPuzz.dat': `A,1\n${','.repeat(4097)}` }],
  ['bad-character', 1, { 'HMPuzz.dat': '"STRAßE",2' }],
  ['empty-puzzle', 1, { 'HMPuzz.dat': '" ",2' }],
  ['missing-clue', 2, { 'HMPuzz.dat': 'A,1\n"OWL",' }],
  ['extra-field', 1, { 'HMPuzz.dat': 'PARIS, TEXAS,2' }],
  ['bad-quoting', 1, { 'HMPuzz.dat': '"BIG" BEN,2' }],
  ['bad-encoding', 1, { 'HMPuzz.dat': Buffer.from('K\xe4se;3', 'latin1') }],
  ['no-puzzles', null, { 'HMPuzz.dat': 'puzzle,clue\n' }],
  ['undefined-clue', 1, { 'HMPuzz.dat': 'OWL,3', 'HMClues.dat': '1,Who' }],
  ['bad-clue-table', 2, { 'HMPuzz.dat': 'OWL,3', 'HMClues.dat': '3,What\n3,Again' }],
  ['bad-clue-table', 2, { 'HMPuzz.dat': 'OWL,3', 'HMClues.dat': '3,What\n7,Seven' }],
  ['bad-last', 1, { 'HMPuzz.dat': 'OWL,3', 'LastPuzz.dat': '-1' }],
  ['bad-last', 2, { 'HMPuzz.dat': 'OWL,3', 'LastPuzz.dat': '1\n1' }],
])('%s is an error at line %s', async (code, line, files) => {
  const { exitCode, stdout } = await hangman(folderWith(files), 'validate --json');
  expect(exitCode).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({ valid: false, problems: [{ code, line, severity: 'error' }] });
});

test.each([
  ['duplicate', 4, { 'HMPuzz.dat': `${THREE}"OWL",1\n` }, 'already on line 1'],
  ['last-out-of-range', 1, { 'HMPuzz.dat': THREE, 'LastPuzz.dat': '4' }, '3 records'],
])('%s is a warning, which fails only --strict', async (code, line, files, message) => {
  const folder = folderWith(files);
  expect(await hangman(folder, 'validate')).toMatchObject({ exitCode: 0, stdout: expect.stringContaining(message) });
  expect((await hangman(folder, 'validate --strict')).exitCode).toBe(1);
  expect(await problems(folder)).toEqual([[line, code]]);
});

test('non-standard-form is reported only with --strict', async () => {
  const folder = setWith('owl;3\n');
  expect(await problems(folder)).toEqual([]);
  expect(await problems(folder, 'validate --strict')).toEqual([[null, 'non-standard-form']]);
});

test('a stray quote costs its own line and no other', async () => {
  const folder = setWith('"CAT",3\n"OWL,3\n"DOG",3\n"EEL",3\n"R2D2",5\n');
  expect(JSON.parse((await hangman(folder, 'validate --format json')).stdout)).toEqual({
    valid: false,
    records: 5,
    truncated: false,
    problems: [
      {
        file: 'HMPuzz.dat',
        line: 2,
        number: 2,
        severity: 'error',
        code: 'bad-quoting',
        message: expect.stringContaining('"OWL,3'),
      },
      {
        file: 'HMPuzz.dat',
        line: 5,
        number: 5,
        severity: 'error',
        code: 'bad-character',
        message: expect.stringContaining('R2D2'),
      },
    ],
  });
});

test('a problem is reported at the line that an editor shows, with what to type instead', async () => {
  expect((await hangman(setWith('"OWL",3\r\n\r\n"SPIDER-MAN",5\r\n'), 'validate')).stdout).toBe(
    'HMPuzz.dat:3: error: "SPIDER-MAN" contains "-"; try "SPIDER MAN"; ' +
      'correct it with: hangman edit 2 --text "SPIDER MAN" [bad-character]\n' +
      'Checked HMPuzz.dat: 2 records, 1 error, 0 warnings.\n',
  );
});

test.each([
  ['3,"OWL"\n', 'columns look swapped'],
  [`My puzzles\n${THREE}`, 'may be a title'],
  [`My puzzles\nPuzzle,Clue\n${THREE}`, 'looks like a heading'],
  [`${THREE}CAT;3\n`, `file's separator`],
  ['"OWL",thing\n', 'try 3'],
  [Buffer.from('K\xe4se;3', 'latin1'), '--encoding windows-1252'],
  [Buffer.from('\xbf\xf3\xb3w;3', 'latin1'), 'windows-1250 (Central European), windows-1251 (Cyrillic)'],
])('the message for %j says "%s"', async (puzzles, cause) => {
  expect(await hangman(setWith(puzzles), 'validate')).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining(cause),
  });
});

test('0, 6, 2.5, 0x3 and three are each a bad clue', async () => {
  const folder = setWith(['0', '6', '2.5', '0x3', 'three'].map((code) => `"OWL",${code}\n`).join(''));
  expect(await problems(folder)).toEqual([1, 2, 3, 4, 5].map((line) => [line, 'bad-clue']));
});

test('standard input is checked as a puzzle file', async () => {
  expect((await hangman(folderWith(), 'validate -', '"R2D2",5\n')).exitCode).toBe(1);
  expect((await hangman(folderWith(), 'validate -', THREE)).exitCode).toBe(0);
});

test('a file is checked as what its name says, and several are checked in one run', async () => {
  const folder = folderWith({
    'quiz.csv': THREE,
    'hmclues.dat': '9,Nine',
    'LASTPUZZ.DAT': 'x',
    'set/HMPuzz.dat': 'A,9',
  });
  const report = JSON.parse((await hangman(folder, 'validate --json quiz.csv hmclues.dat LASTPUZZ.DAT set')).stdout);
  expect([report.records, report.problems.map(({ code }) => code)]).toEqual([
    4,
    ['bad-clue-table', ...Array(3).fill('undefined-clue'), 'bad-last', 'bad-clue'],
  ]);
});

test('--data beside a PATH is refused', async () => {
  expect(await hangman(setWith(THREE), 'validate HMPuzz.dat --data other')).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('a PATH or --data, not both'),
  });
});

test('with no set of its own to check, it does not pass on the bundled one', async () => {
  expect(await hangman(folderWith(), 'validate')).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('hangman init'),
  });
});

test('the list is cut at 10,000 problems, and an error beyond the cut still fails', async () => {
  const folder = setWith(`${'"OWL",3\n'.repeat(10_002)}"R2D2",5\n`);
  const report = JSON.parse((await hangman(folder, 'validate --json')).stdout);
  expect([report.valid, report.truncated, report.problems.length]).toEqual([false, true, 10_000]);
  expect(await hangman(folder, 'validate')).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining('cut after 10,000'),
  });
});

test('escape characters and workflow commands in a puzzle stay text in every format', async () => {
  const folder = folderWith({ 'a,b.csv': '"\x1b[2J%0A::error::",3\n' });
  const shown = async (format) => (await hangman(folder, `validate a,b.csv --format ${format}`)).stdout;
  expect(await shown('text')).toContain('"\\u001b[2J%0A::error::"');
  expect(await shown('json')).toContain('\\\\u001b[2J%0A::error::');
  expect(await shown('github')).toContain(
    '::error file=a%2Cb.csv,line=1,title=bad-character::"\\u001b[2J%250A::error::"',
  );
});

describe('--ignore', () => {
  const files = { 'HMPuzz.dat': 'owl,3\nowl,3\n', 'LastPuzz.dat': '9' };

  test('drops each code that it names from the report and from --strict', async () => {
    const folder = folderWith(files);
    const two = 'validate --strict --ignore duplicate --ignore non-standard-form';
    expect(await problems(folder, two)).toEqual([[1, 'last-out-of-range']]);
    expect(await hangman(folder, `${two} --ignore last-out-of-range .`)).toMatchObject({
      exitCode: 0,
      stdout: expect.stringContaining('no problems'),
    });
  });

  test.each(['too-long', 'duplicates'])(
    'refuses %s before --fix writes, and lists the codes that it takes',
    async (code) => {
      const folder = folderWith(files);
      expect(await hangman(folder, `validate --fix --ignore ${code}`)).toMatchObject({
        exitCode: 2,
        stdout: '',
        stderr: expect.stringContaining('--ignore must be duplicate, '),
      });
      expect(read(folder)).toBe(files['HMPuzz.dat']);
    },
  );
});

describe('--fix', () => {
  test('writes the standard form with the same line ending, and says what it did', async () => {
    const folder = setWith('\ufeffsep=;\r\nword;code\r\n\r\n owl ;3.0;\r\n"BIG BEN";2\x1a', {
      'HMClues.dat': '2;Wo\n3;Was',
    });
    const { exitCode, stdout } = await hangman(folder, 'validate --fix --strict');
    expect([exitCode, stdout]).toEqual([0, expect.stringContaining('rewrote 2 lines in standard form, dropped 3')]);
    expect([read(folder), read(folder, 'HMClues.dat')]).toEqual(['"OWL",3\r\n"BIG BEN",2\r\n', '2,"Wo"\n3,"Was"\n']);
  });

  test('keeps bad lines and duplicates, and reports them at their new lines', async () => {
    const folder = setWith('\nowl,3\n  "r2d2 ,5\nowl,3\n');
    expect(await problems(folder, 'validate --fix')).toEqual([
      [2, 'bad-quoting'],
      [3, 'duplicate'],
    ]);
    expect(read(folder)).toBe('"OWL",3\n  "r2d2 ,5\n"OWL",3\n');
  });

  test('keeps the separator while a bad line depends on it', async () => {
    const folder = setWith('r2d2;5\nowl;3\n');
    await hangman(folder, 'validate --fix');
    expect(read(folder)).toBe('r2d2;5\n"OWL";3\n');
  });

  test('converts from --encoding once, and leaves the file alone the second time', async () => {
    const folder = setWith(Buffer.from('K\xe4se,3\n', 'latin1'));
    expect((await hangman(folder, 'validate --fix --encoding windows-1252')).stdout).toContain('"Käse" contains "ä"');
    expect((await hangman(folder, 'validate --fix --encoding windows-1252')).stdout).not.toContain('Fixed');
    expect(read(folder)).toBe('Käse,3\n');
  });

  test.each([
    ['owl,3\n"OWL",3\n', 'rewrote 1 line in standard form', '"OWL",3\n"OWL",3\n'],
    ['"OWL",1\n\x1a\n\x1a\n', 'dropped the closing Ctrl-Z', '"OWL",1\n'],
    ['"OWL",1\n\x1a\n,,\n', 'dropped 2 blank, heading or sep= lines', '"OWL",1\n'],
    ['"OWL",1\n"CAT",1\r\n', 'gave every line the same ending', '"OWL",1\n"CAT",1\n'],
    ['\ufeff"OWL",1\n', 'saved it as UTF-8 with no byte-order mark', '"OWL",1\n'],
  ])('of %j says just "%s"', async (before, did, after) => {
    const folder = setWith(before);
    expect((await hangman(folder, 'validate --fix')).stdout).toContain(`Fixed HMPuzz.dat: ${did}.\n`);
    expect(read(folder)).toBe(after);
  });

  test('rewrites all the files named or none, and each once however it is named', async () => {
    const folder = setWith('owl,3\n', { 'b.csv': Buffer.from('K\xe4se,3\n', 'latin1') });
    expect((await hangman(folder, 'validate --fix HMPuzz.dat b.csv')).exitCode).toBe(2);
    expect(read(folder)).toBe('owl,3\n');
    expect(JSON.parse((await hangman(folder, 'validate --fix --json . ./HMPuzz.dat')).stdout)).toMatchObject({
      valid: true,
      fixed: [{ file: 'HMPuzz.dat', rewritten: 1, dropped: 0, also: [] }],
    });
  });

  test('cannot rewrite standard input', async () => {
    expect((await hangman(folderWith(), 'validate --fix -', THREE)).exitCode).toBe(2);
  });
});

test('a puzzle file and the clue file beside it are one set, in either order', async () => {
  const folder = setWith('"JAWS",4\n', { 'HMClues.dat': '3,"THING"\n', 'other/HMClues.dat': '3,"THING"\n' });
  expect(await problems(folder, 'validate HMPuzz.dat HMClues.dat')).toEqual([[1, 'undefined-clue']]);
  expect(await problems(folder, 'validate ./HMClues.dat HMPuzz.dat')).toEqual([[1, 'undefined-clue']]);
  expect(await problems(folder, 'validate HMPuzz.dat other/HMClues.dat')).toEqual([]);
});

test('two clue codes with one description get a warning', async () => {
  const folder = setWith('"OWL",3\n', { 'HMClues.dat': '1,"Bird"\n2,"Beast"\n3,"BIRD"\n' });
  expect(await problems(folder)).toEqual([[3, 'duplicate']]);
  expect(await problems(folder, 'validate --ignore duplicate')).toEqual([]);
});

test('--fix --encoding keeps a backup of each file that it converts, and of no other', async () => {
  const clues = Buffer.from('3,"Vögel"\n', 'latin1');
  const folder = setWith('owl,3\n', { 'HMClues.dat': clues, 'LastPuzz.dat': '0\n' });
  const { fixed } = JSON.parse((await hangman(folder, 'validate --fix --json --encoding windows-1252')).stdout);
  expect(fixed.map(({ backup }) => backup)).toEqual([undefined, 'HMClues.dat.bak']);
  expect([read(folder, 'HMClues.dat'), readFileSync(join(folder, 'HMClues.dat.bak'))]).toEqual(['3,"Vögel"\n', clues]);
});

test('a file that is checked twice has its problems and its records counted once', async () => {
  const folder = setWith('OWL,3\n', {
    'b.csv': 'YAK,3\nEMU,4\n',
    'HMClues.dat': '3,Thing\n9,Nine\n',
    'LastPuzz.dat': 'x',
  });
  expect(await problems(folder, 'validate HMPuzz.dat b.csv HMClues.dat LastPuzz.dat')).toEqual([
    [2, 'bad-clue-table'],
    [1, 'bad-last'],
    [2, 'undefined-clue'],
  ]);
  expect((await hangman(folder, 'validate HMPuzz.dat .')).stdout).toContain('1 record, 2 errors');
});

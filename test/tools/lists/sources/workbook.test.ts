// These run the built program, because the libraries for workbooks are bundled in files of their own.
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import writeExcelFile from 'write-excel-file/node';
import { asNewFile, folderWith, read, setWith } from '../../../support/folders.ts';
import { hangman } from '../../../support/hangman.ts';

const SHEET = 'xl/worksheets/sheet1.xml';

function workbook(sheets) {
  return writeExcelFile(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }))).toBuffer();
}

/** A workbook of one cell, with its sheet's XML changed. */
async function changed(change) {
  const parts = unzipSync(await workbook({ Words: [['owl']] }));
  return Buffer.from(zipSync({ ...parts, [SHEET]: strToU8(change(strFromU8(parts[SHEET]))) }, { level: 1 }));
}

async function list(bytes, options = '') {
  const { stdout, stderr, exitCode } = await hangman(
    folderWith({ 'a.xlsx': bytes }),
    `list a.xlsx --json ${options}`.trim(),
  );
  return { exitCode, stderr, entries: exitCode === 0 && JSON.parse(stdout).map(({ puzzle, hint }) => [puzzle, hint]) };
}

const TWO_SHEETS = {
  Empty: [[]],
  'Week 1': [['My words'], [null, 'Word', 'Hint'], [null, 'owl', 'night\nbird'], [null, 'Paris, Texas', 1984]],
  'Week 2': [['yak'], [true]],
};

test('the first sheet with cells is read as a table, and the others are named', async () => {
  expect(await list(await workbook(TWO_SHEETS))).toMatchObject({
    entries: [
      ['OWL', 'night bird'],
      ['PARIS, TEXAS', null],
    ],
    stderr: expect.stringMatching(/"Week 1".*--sheet.*"Week 2"/),
  });
});

test('--sheet picks another, and a wrong name is answered with the right ones', async () => {
  const folder = setWith('', { 'a.xlsx': await workbook(TWO_SHEETS) });
  await hangman(folder, ['import', 'a.xlsx', '--sheet', 'week 2', '--clue', '3']);
  expect(read(folder)).toBe(asNewFile('"YAK",3\n"TRUE",3\n'));
  expect(await hangman(folder, 'play a.xlsx --sheet x')).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('"Week 1", "Week 2"'),
  });
});

test('a formula gives its saved value', async () => {
  const bytes = await changed((xml) =>
    xml.replace(/<c .*<\/c>/, '<c r="A1" t="str"><f>LOWER("EMU")</f><v>emu</v></c>'),
  );
  expect((await list(bytes)).entries).toEqual([['EMU', null]]);
});

test('text under the name of a workbook is read as text', async () => {
  expect((await list('owl,hoots\n')).entries).toEqual([['OWL', 'hoots']]);
});

test.each([
  ['is cut off', async () => (await workbook(TWO_SHEETS)).subarray(0, 900), /damaged/],
  ['unpacks to too much', () => changed((xml) => xml + ' '.repeat(33 * 2 ** 20)), /over the limit of 32 MiB/],
  [
    'has many far cells',
    () => changed((xml) => xml.replace('</sheetData>', '<row r="400"><c r="XFD400"><v>1</v></c></row>$&')),
    /over the limit of 5,000,000 cells/,
  ],
  [
    'hides a row and does not say which',
    () => changed((xml) => xml.replace(/<row [^>]*>/, '<row hidden="1">')),
    /cannot be read.*save it again/,
  ],
])('a workbook that %s is refused', async (_, make, cause) => {
  expect(await list(await make())).toMatchObject({ exitCode: 2, stderr: expect.stringMatching(cause) });
});

/** A workbook of these sheets, with one of its parts changed. */
async function withPart(sheets, name, change) {
  const parts = unzipSync(await workbook(sheets));
  return Buffer.from(zipSync({ ...parts, [name]: strToU8(change(strFromU8(parts[name]))) }));
}

const FIRST_AND_WORDS = { First: [['secret']], Words: [['owl']] };

test.each([
  [
    'a chart',
    () => withPart(FIRST_AND_WORDS, 'xl/_rels/workbook.xml.rels', (xml) => xml.replace('/worksheet"', '/chartsheet"')),
  ],
  [
    'hidden',
    () => withPart(FIRST_AND_WORDS, 'xl/workbook.xml', (xml) => xml.replace('name="First"', '$& state="hidden"')),
  ],
  [
    'about an export, in French',
    () => workbook({ Résumé: [['Ce document a été exporté depuis Numbers, en feuilles Excel.']], Words: [['owl']] }),
  ],
  ['about an export', () => workbook({ 'Export Summary': [['This was exported']], Words: [['owl']] })],
])('a first sheet that is %s is not read', async (_, make) => {
  expect((await list(await make())).entries).toEqual([['OWL', null]]);
});

test('a category that is merged down several rows belongs to each', async () => {
  const rows = [
    ['Topic', 'Word'],
    ['Birds', 'owl'],
    [null, 'Run, Lola, Run'],
    [null, 'cod'],
  ];
  const merge = (xml) => xml.replace('</sheetData>', '$&<mergeCells><mergeCell ref="A2:A3"/></mergeCells>');
  const { stdout } = await hangman(
    folderWith({ 'a.xlsx': await withPart({ A: rows }, SHEET, merge) }),
    'list a.xlsx --json',
  );
  expect(JSON.parse(stdout).map(({ category }) => category)).toEqual(['Birds', 'Birds', null]);
});

test('a cell with an error is reported', async () => {
  const spoil = (xml) => xml.replace(/<c r="A2".*?<\/c>/, '<c r="A2" t="e"><v>#N/A</v></c>');
  const folder = folderWith({ 'a.xlsx': await withPart({ A: [['owl'], ['x'], ['yak']] }, SHEET, spoil) });
  expect((await hangman(folder, 'list a.xlsx')).stdout).toMatch(/2 puzzles[\s\S]*line 2: "#N\/A"/);
});

const inRows = (...rows) => rows.map((cells, index) => `<row r="${index + 1}">${cells}</row>`).join('');
const text = (...cells) => cells.map((cell) => `<c t="inlineStr"><is><t>${cell}</t></is></c>`).join('');
const sheetOf = (rows, { before = '', after = '' } = {}) =>
  changed(() => `<worksheet>${before}<sheetData>${rows}</sheetData>${after}</worksheet>`);
const merged = (range) => ({ after: `<mergeCells><mergeCell ref="${range}"/></mergeCells>` });

test.each([
  [
    'cells that do not say where they are',
    inRows(text('owl', 'hoots'), text('yak', 'grunts')),
    {},
    'OWL/hoots YAK/grunts',
  ],
  [
    'an empty cell that is formatted, far away',
    `<row r="1"><c r="A1" t="str"><v>owl</v></c></row><row r="1048576"><c r="XFD1048576" s="0"/></row>`,
    {},
    'OWL/',
  ],
  ['check boxes', inRows(text('Word', 'Learned?'), `${text('owl')}<c t="b"><v>0</v></c>`), {}, 'OWL/'],
  [
    'a time in ISO form',
    inRows(text('Word', 'Hint'), `${text('noon')}<c t="d"><v>12:00:00</v></c>`),
    {},
    'NOON/12:00:00',
  ],
  [
    'a heading of two rows',
    inRows(text('Word', 'About it'), text('', 'Hint'), text('owl', 'hoots')),
    merged('A1:A2'),
    'OWL/hoots',
  ],
  [
    'a title across the table',
    inRows(text('My birds'), text('owl', 'hoots'), text('hen', 'clucks')),
    merged('A1:B1'),
    'OWL/hoots HEN/clucks',
  ],
  [
    'a hidden first column',
    inRows(text('old', 'owl'), text('older', 'yak')),
    { before: '<cols><col min="1" max="1" hidden="1"/></cols>' },
    'OWL/ YAK/',
  ],
  [
    'a hidden row',
    `${inRows(text('owl'))}<row r="2" hidden="1">${text('emu')}</row><row>${text('yak')}</row>`,
    {},
    'OWL/ YAK/',
  ],
])('a sheet with %s is read as it is seen', async (_, rows, parts, seen) => {
  const { entries } = await list(await sheetOf(rows, parts));
  expect(entries.map(([puzzle, hint]) => `${puzzle}/${hint ?? ''}`).join(' ')).toBe(seen);
});

test('a date or a time is the text that its cell shows', async () => {
  const date = (format, hours) => ({ value: new Date(Date.UTC(2027, 2, 1, hours, 30)), format });
  const rows = [
    ['Word', 'Hint'],
    [date('mmmm', 0), 'the third month'],
    ['lunch', date('h:mm', 12)],
  ];
  expect((await list(await workbook({ A: rows }))).entries).toEqual([
    ['MARCH', 'the third month'],
    ['LUNCH', '12:30'],
  ]);
});

const FORMULA = '<c><f>UPPER(B1)</f><v></v></c>';

test.each([
  ['only a heading', inRows(text('Word', 'Topic', 'Hint')), 2, /holds no puzzles. Line 1 is its heading/],
  [
    'only formulas with no saved value',
    inRows(FORMULA + text('a bird'), FORMULA + text('an ox')),
    2,
    /a.xlsx:1: .*no saved value/,
  ],
  [
    'one formula with no saved value',
    inRows(text('owl'), FORMULA, text('yak')),
    0,
    /1 with a formula with no saved value \(line 2\)/,
  ],
  ['a hidden row', `${inRows(text('owl'))}<row r="2" hidden="1">${text('emu')}</row>`, 0, /1 hidden line/],
])('a sheet with %s is reported', async (_, rows, exitCode, message) => {
  expect(await list(await sheetOf(rows))).toMatchObject({ exitCode, stderr: expect.stringMatching(message) });
});

test('a first sheet that cannot be played names the other sheets', async () => {
  expect(await list(await workbook({ Marks: [[1], [2]], Words: [['owl']] }))).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(/--sheet NAME .*"Words"/),
  });
});

test.each([
  ['a hidden row', () => sheetOf(`${inRows(text('kite'))}<row r="2" hidden="1">${text('owl')}</row>`), '', 1],
  [
    'a hidden column',
    () => sheetOf(inRows(text('kite', 'owl')), { before: '<cols><col min="2" max="2" hidden="1"/></cols>' }),
    '',
    1,
  ],
  ['another sheet', () => workbook({ New: [['kite']], Old: [['owl']] }), '', 1],
  ['another sheet, if one is named', () => workbook({ New: [['kite']], Old: [['owl']] }), ' --sheet new', 0],
])('import --replace of a puzzle that stands in %s (%#)', async (_, make, options, exitCode) => {
  const folder = setWith('"OWL",3\n', { 'a.xlsx': await make() });
  expect((await hangman(folder, `import a.xlsx --clue 3 --replace${options}`)).exitCode).toBe(exitCode);
  expect(read(folder)).toBe(exitCode === 0 ? '"KITE",3\n' : '"OWL",3\n');
});

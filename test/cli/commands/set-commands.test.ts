import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { describe, expect, test } from 'vitest';
import { entries, folderWith, read, setWith, THREE } from '../../support/folders.ts';
import { events, hangman, isolated, listed, personalFolder } from '../../support/hangman.ts';
import { pathWithHangman } from '../../support/on-path.ts';

describe('add', () => {
  test.each([
    ['no final newline', '"OWL",3\n"CAT",3', '"OWL",3\n"CAT",3\n"KITE",3\n'],
    ['a closing Ctrl-Z', '"OWL",3\r\n"CAT",3\r\n\x1a', '"OWL",3\r\n"CAT",3\r\n"KITE",3\r\n\x1a'],
    ['semicolons and a bad record', 'owl;3\r"r2d2;5\r', 'owl;3\r"r2d2;5\r"KITE";3\r'],
  ])('to a file with %s puts the record on its own line and changes no other', async (_, before, after) => {
    const folder = setWith(before);
    expect((await hangman(folder, 'add kite thing')).stdout).toBe('Added "KITE" (THING) to HMPuzz.dat as puzzle 3.\n');
    expect(read(folder)).toBe(after);
  });

  test.each([
    ['add Spider-Man 5', 'try "SPIDER MAN"'],
    ['add R2-D2 5 --simplify', 'spell numbers out'],
    ['add owl 1', 'already puzzle 1'],
    ['add kite 6', '3 THING'],
  ])('"%s" is refused', async (args, cause) => {
    const folder = setWith(THREE);
    expect(await hangman(folder, args)).toMatchObject({ exitCode: 1, stderr: expect.stringContaining(cause) });
    expect(read(folder)).toBe(THREE);
  });

  test('--simplify says what it changed', async () => {
    expect((await hangman(setWith(THREE), 'add Straße 2 --simplify')).stdout).toContain(
      'Simplified "Straße" to "STRASSE".\nA set holds no accents; to keep them, put the words in a list and use: hangman play FILE',
    );
  });

  test("copies the bundled puzzles to the user's folder only when it really adds one", async () => {
    const folder = folderWith();
    const bundled = await listed(folder);
    await hangman(folder, 'add umbrella 3');
    expect(entries(personalFolder(folder))).toEqual([]);
    expect((await hangman(folder, 'add kite 3')).stdout).toContain(personalFolder(folder));
    expect(await listed(folder)).toEqual([...bundled, 'KITE']);
  });
});

describe('edit', () => {
  test('changes one line, and says from what to what', async () => {
    const folder = setWith('owl;3\r\n\r\n"SPIDER-MAN";1\r\ncat;3');
    expect((await hangman(folder, 'edit 2 --text Spider-Man --simplify --clue fictional')).stdout).toBe(
      `Simplified "Spider-Man" to "SPIDER MAN".\nChanged puzzle 2 of HMPuzz.dat from '"SPIDER-MAN";1' to "SPIDER MAN" (FICTIONAL CHARACTER).\n`,
    );
    expect(read(folder)).toBe('owl;3\r\n\r\n"SPIDER MAN";5\r\ncat;3');
  });

  test('needs something to change', async () => {
    expect(await hangman(setWith(THREE), 'edit 1')).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining('--text'),
    });
  });
});

describe('remove', () => {
  test('keeps the puzzle that plays next when a heading stops being a record', async () => {
    const folder = setWith('My puzzles\npuzzle,clue\nOWL,1\nCAT,2\nDOG,3\n', { 'LastPuzz.dat': '3' });
    await hangman(folder, 'remove --number 1');
    expect((await hangman(folder, 'list')).stdout).toMatch(/CAT .* plays next/);
  });

  test('help is a puzzle like any other', async () => {
    const folder = setWith(THREE);
    await hangman(folder, 'add help thing');
    expect((await hangman(folder, 'remove help')).stdout).toContain('4  "HELP",3');
    expect(read(folder)).toBe(THREE);
  });

  test('operands are text and numbers are numbers, for bad records too', async () => {
    const folder = setWith(`"007",5\n"CAT,3\n${THREE}A,1\nB,1\n`);
    await hangman(folder, 'remove --number 2 007 --number 6');
    expect(read(folder)).toBe(`${THREE}B,1\n`);
  });

  test('removes all that were named, or none', async () => {
    const folder = setWith(THREE);
    const result = await hangman(folder, 'remove owl emu --number 9');
    expect(result).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('"EMU" or number 9') });
    expect(read(folder)).toBe(THREE);
  });

  test('keeps the puzzle that plays next', async () => {
    const folder = setWith(THREE, { 'LastPuzz.dat': '2\n' });
    await hangman(folder, 'remove owl');
    expect((await events(folder, 'play'))[0].board).toMatchObject({ number: 2, mask: '_____ ____' });
  });
});

describe('reset-last', () => {
  test('mends a garbled file and says which puzzle plays next', async () => {
    const folder = setWith('A,1\nR2D2,5\nB,1\n', { 'LastPuzz.dat': 'junk\n' });
    expect((await hangman(folder, 'reset-last 1')).stdout).toBe('Set LastPuzz.dat to 1. Puzzle 3 plays next.\n');
    expect((await hangman(folder, 'reset-last 3')).stdout).toContain('Puzzle 1 plays next');
    await hangman(folder, 'reset-last');
    expect(read(folder, 'LastPuzz.dat')).toBe('0\n');
  });

  test('refuses a number past the last record', async () => {
    expect(await hangman(setWith(THREE), 'reset-last 4')).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining('0 to 3'),
    });
  });
});

describe('list', () => {
  test('marks the puzzle that plays next, and warns of bad records', async () => {
    const { stdout, stderr } = await hangman(setWith(`R2D2,5\n${THREE}`, { 'LastPuzz.dat': '2' }), 'list');
    expect(stdout).toMatch(/^2 +OWL +easy +THING\n3 +BIG BEN +\w+ +PLACE +<- plays next\n4 /);
    expect(stderr).toContain('HMPuzz.dat:1');
  });

  test('filters by level, and closes with the counts of what it showed', async () => {
    const folder = setWith('HATSHEPSUT,3\nJINGLE BELLS,4\nNIETZSCHE,3\n');
    expect((await hangman(folder, 'list')).stdout).toContain(
      '3 puzzles from HMPuzz.dat.\nBy clue: 2 THING, 1 TITLE.\nBy level: 1 easy, 2 hard.\n',
    );
    expect((await hangman(folder, 'list --level easy')).stdout).toMatch(/^2 +JINGLE BELLS +easy +TITLE\n1 puzzle /);
    expect((await hangman(folder, 'list --level tricky')).exitCode).toBe(2);
  });

  test.each([
    ['descriptions', '3,Thing\n2,"Far, away"\n5,a;=b', 'THING', '"Far, away"', '"a;=b"'],
    ['no formula', '3,=1+1\n2,@A\n5,-B', "'=1+1", "'@A", "'-B"],
    ['codes where a description would mislead', '3,Same\n2,same\n5,\x1b[2J', '3', '2', '5'],
  ])('--format csv writes %s', async (_, clues, one, two, three) => {
    expect((await hangman(setWith(THREE, { 'HMClues.dat': clues }), 'list --format csv')).stdout).toBe(
      `number,puzzle,clue\n1,OWL,${one}\n2,BIG BEN,${two}\n3,ROBIN HOOD,${three}\n`,
    );
  });

  test('--format csv marks text beyond ASCII as UTF-8, for Excel', async () => {
    const { stdout } = await hangman(setWith('OWL,3', { 'HMClues.dat': '3,Vögel' }), 'list --format csv', '', {
      encoding: 'buffer',
    });
    expect(Buffer.from(stdout).toString()).toBe('\ufeffnumber,puzzle,clue\n1,OWL,Vögel\n');
  });

  test('filters by clue', async () => {
    const { stdout } = await hangman(setWith(THREE), 'list --json --clue place');
    expect(JSON.parse(stdout)).toEqual([{ number: 2, puzzle: 'BIG BEN', clueCode: 2, clue: 'PLACE', level: 'medium' }]);
    expect((await hangman(setWith(THREE), 'list --clue bird')).exitCode).toBe(1);
  });
});

describe('init', () => {
  test('starts a set that passes the strictest check', async () => {
    const folder = folderWith();
    await hangman(folder, 'init new/set');
    expect(entries(join(folder, 'new/set'))).toEqual(['HMClues.dat', 'HMPuzz.dat', 'LastPuzz.dat']);
    expect((await hangman(folder, 'validate --strict new/set')).exitCode).toBe(0);
  });

  test('--empty starts one with no puzzles', async () => {
    const folder = folderWith();
    await hangman(folder, 'init --empty');
    expect(read(folder)).toBe('');
  });

  test('overwrites nothing, whatever the case of its name', async () => {
    const folder = folderWith({ 'HMPUZZ.DAT': THREE });
    expect((await hangman(folder, 'init')).stdout).toContain('Kept HMPUZZ.DAT');
    expect([entries(folder), read(folder, 'HMPUZZ.DAT')]).toEqual([
      ['HMClues.dat', 'HMPUZZ.DAT', 'LastPuzz.dat'],
      THREE,
    ]);
  });
});

test('remove --duplicates leaves a repeat with another clue, gives its new number, and exits 1', async () => {
  const folder = setWith('"OWL",3\n"OWL",3\n"ROME",2\n"ROME",4\n"ROME",4\n');
  expect(await hangman(folder, 'remove --duplicates')).toMatchObject({
    exitCode: 1,
    stdout: expect.stringMatching(/different clues.*\n {2}2 {2}"ROME",2\n {2}3 {2}"ROME",4\n$/),
  });
  expect(read(folder)).toBe('"OWL",3\n"ROME",2\n"ROME",4\n');
});

test.each([
  ['Big  ben', 0, /Changed puzzle 2/],
  ['r2d2', 0, /Changed puzzle 5/],
  ['big bne', 1, /the nearest is puzzle 2, "BIG BEN"/],
  ['owl', 1, /both record 1 and 4/],
])('edit %j finds the puzzle by its text, or exits %i', async (text, exitCode, said) => {
  const result = await hangman(setWith(`${THREE}"OWL",4\nR2D2,5\n`), ['edit', text, '--text', 'kite']);
  expect([result.exitCode, result.stdout + result.stderr]).toEqual([exitCode, expect.stringMatching(said)]);
});

test.runIf(existsSync('/dev/full'))('a change whose report cannot be printed says that it was made', async () => {
  const folder = setWith(THREE);
  const { exitCode, stderr } = await execa(
    'sh',
    ['-c', 'hangman add kite 3 > /dev/full'],
    isolated(folder, { env: { PATH: pathWithHangman() } }),
  );
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining('The command itself is done')]);
  expect(read(folder)).toBe(`${THREE}"KITE",3\n`);
});

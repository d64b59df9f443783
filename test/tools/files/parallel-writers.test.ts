import { mkdirSync, symlinkSync, utimesSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../src/core/random.ts';
import { folderWith, manyRecords, nthPuzzle, setWith, THREE } from '../../support/folders.ts';
import { hangman, listed, POSIX } from '../../support/hangman.ts';

const THIRTY = Array.from({ length: 30 }, (_, index) => `NEW ${nthPuzzle(index)}`);

test.each([
  ["as the first change to the user's folder", () => folderWith()],
  ['when they all meet a stale lock', () => withStaleLock(setWith(THREE))],
])('30 parallel adds leave 30 new records %s', async (_, make) => {
  const folder = make();
  const before = await listed(folder);
  const results = await Promise.all(THIRTY.map((puzzle) => hangman(folder, ['add', puzzle, '3'])));
  expect(results.filter(({ exitCode }) => exitCode !== 0).map(({ stderr }) => stderr)).toEqual([]);
  expect((await listed(folder)).sort()).toEqual([...before, ...THIRTY].sort());
});

function withStaleLock(folder) {
  mkdirSync(join(folder, '.hangman.lock'));
  utimesSync(join(folder, '.hangman.lock'), 0, 0);
  return folder;
}

const WAYS = ['.', 'linked-files', 'linked-folder'];

/** A set that is reached in each of those ways. */
function linkedSet(puzzles, others) {
  const folder = setWith(puzzles, others);
  mkdirSync(join(folder, 'linked-files'));
  for (const name of ['HMPuzz.dat', 'HMClues.dat', 'LastPuzz.dat']) {
    symlinkSync(`../${name}`, join(folder, 'linked-files', name));
  }
  symlinkSync('.', join(folder, 'linked-folder'));
  return folder;
}

/** Runs the commands at once, each by one of the ways, and kills about a third of them as they write. */
async function race(folder, commands, spared = () => false) {
  const random = seededRandom(1);
  const NODE_OPTIONS = `--require ${JSON.stringify(resolve('test/support/die-while-writing.cjs'))}`;
  const results = await Promise.all(
    commands.map((args, index) => {
      const way = WAYS[Math.floor(random() * WAYS.length)];
      const env = spared(index) ? {} : { NODE_OPTIONS, DIE_AT: String(Math.floor(random() * 12)) };
      return hangman(folder, args.replace('SET', way), '', { env });
    }),
  );
  const failed = results.filter(({ exitCode, signal }) => exitCode !== 0 && signal !== 'SIGKILL');
  expect(failed.map(({ stderr }) => stderr)).toEqual([]);
  expect(new Set(results.map(({ signal }) => signal))).toEqual(new Set(['SIGKILL', undefined]));
  return results;
}

test.runIf(POSIX)('30 writers of every kind, through links and with kills, lose nothing that they report', async () => {
  const names = ['A', 'B', 'C', 'D', 'E'];
  const records = (stem) => names.map((name) => `${stem}${name},3\n`).join('');
  const lists = Object.fromEntries(names.map((name) => [`${name}.txt`, `IMPORTED${name}\n`]));
  // What is edited comes first, so that no removal changes its number.
  const folder = linkedSet(records('OLD') + records('DOOMED') + records('KEPT') + records('KEPT'), lists);
  const writers = [
    ...names.flatMap((name, index) => [
      { args: `add ADDED${name} 3 --data SET`, writes: `ADDED${name}` },
      { args: `import ${name}.txt --clue 3 --data SET`, writes: `IMPORTED${name}` },
      { args: `edit ${index + 1} --text EDITED${name} --data SET`, writes: `EDITED${name}` },
      { args: `remove DOOMED${name} --data SET`, removes: `DOOMED${name}` },
    ]),
    ...[
      'remove --duplicates --data SET',
      'validate --fix SET',
      'reset-last 2 --data SET',
      'play --data SET',
      'init SET',
    ].flatMap((args) => [{ args }, { args }]),
  ];
  const results = await race(
    folder,
    writers.map(({ args }) => args),
  );
  const reported = writers.filter((_, index) => results[index].exitCode === 0);
  const puzzles = await listed(folder);
  const due = [...names.map((name) => `KEPT${name}`), ...reported.flatMap(({ writes }) => writes ?? [])];
  expect(puzzles).toEqual(expect.arrayContaining(due));
  expect(reported.filter(({ removes }) => puzzles.includes(removes))).toEqual([]);
});

test.runIf(POSIX)('import --replace drops only the records that were added before it', async () => {
  const folder = linkedSet(manyRecords(100), { 'in.csv': THREE });
  const commands = [...'ABCDEFGHIJKL'].map((name) => `add ADDED${name} 3 --data SET`);
  commands[4] = 'import in.csv --replace --data SET';
  const results = await race(folder, commands, (index) => index === 4);
  const added = results.flatMap(({ stdout }) => [...stdout.matchAll(/^Added "(ADDED.)".* puzzle (\d+)/g)]);
  const puzzles = await listed(folder);
  expect(added.length).toBeGreaterThan(0);
  expect(puzzles.slice(0, 3)).toEqual(['OWL', 'BIG BEN', 'ROBIN HOOD']);
  // A number over 100 is a place in the old set.
  for (const [, puzzle, number] of added) expect(puzzles.indexOf(puzzle) + 1).toBe(number > 100 ? 0 : Number(number));
});

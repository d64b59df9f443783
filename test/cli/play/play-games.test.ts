import { once } from 'node:events';
import { Readable } from 'node:stream';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { folderWith, read, setWith, THREE } from '../../support/folders.ts';
import { BINARY, events, hangman, isolated, jsonLines, POSIX, start } from '../../support/hangman.ts';

test('a bot plays through --json, waiting for each reply before it sends the next line', async () => {
  const game = start(setWith(THREE), 'play --json');
  const lines = game.iterable()[Symbol.asyncIterator]();
  const reply = async () => JSON.parse((await lines.next()).value);
  const send = (line) => game.stdin.write(`${line}\n`) && reply();

  const board = {
    number: 1,
    clue: 'THING',
    category: 'THING',
    hintsUsed: 0,
    mask: '___',
    alphabet: 'ABCDEFGHIJKLMNOPQRSTUVWXYZ',
    guessed: '',
    misses: 0,
    maxMisses: 6,
    status: 'playing',
  };
  expect(await reply()).toEqual({ event: 'start', protocol: 1, game: 'hangman', board });
  expect(await send('help')).toEqual({
    event: 'help',
    commands: expect.arrayContaining(['LETTER', 'solve ANSWER', 'giveup', 'new', 'help', 'quit']),
    board,
  });
  expect(await send('\n# skipped\nsolve')).toEqual({
    event: 'rejected',
    line: 4,
    reason: 'missing-answer',
    message: expect.any(String),
    board,
  });
  expect(await send('w')).toEqual({ event: 'hit', board: { ...board, mask: '_W_', guessed: 'W' } });
  expect(await send('giveup')).toMatchObject({ event: 'giveup', board: { status: 'lost', answer: 'OWL' } });
  expect(await send('new')).toMatchObject({ event: 'start', board: { number: 2 } });
  expect(await send('quit')).toEqual({ event: 'end', won: 0, lost: 1, unfinished: 1, rejected: 1 });
  expect((await lines.next()).done).toBe(true);
  expect((await game).exitCode).toBe(0);
});

test.each([
  ['win', 'solve born to be wild\n', 0, /^$/],
  ['win', 'solve born to be wild\nx\n', 0, /^$/],
  ['loss', 'giveup\nnew\nsolve x\n', 0, /^$/],
  ['win', 'solve born to be mild\n', 1, /line 1: .* was lost .*BORN TO BE WILD/],
  ['loss', 'solve born to be wild\n', 1, /line 1: .* was won/],
  ['win', 'solve born to be wild\nnew\n', 1, /unfinished/],
  ['win', '\nborn\nsolve\nsolve born to be wild\n', 1, /line 2: "born" was rejected/],
])('--expect %s with %j exits %i', async (outcome, input, exitCode, stderr) => {
  const result = await hangman(folderWith(), `play --puzzle 1 --expect ${outcome}`, input);
  expect(result).toMatchObject({ exitCode, stderr: expect.stringMatching(stderr) });
});

test('a CRLF split between two writes is one line ending', async () => {
  const game = start(setWith(THREE), 'play --json');
  game.stdin.write('o\r');
  for await (const line of game.iterable()) if (line.includes('"hit"')) game.stdin.end('\n??\n');
  expect(jsonLines((await game).stdout)[2]).toMatchObject({ event: 'rejected', line: 2 });
});

test('a 200 MB line is rejected within 150 MB of memory, and the next line is played', async () => {
  const folder = setWith(THREE, { 'peak.cjs': read('scripts/bench', 'report-peak.cjs') });
  const input = Readable.from([...Array(200).fill(Buffer.alloc(1e6, 'a')), Buffer.from('\no\n')], {
    objectMode: false,
  });
  const { stdout, stderr } = await hangman(folder, 'play --json', input, {
    env: { NODE_OPTIONS: '--require ./peak.cjs' },
  });
  expect(jsonLines(stdout).slice(1, 3)).toMatchObject([{ reason: 'line-too-long', line: 1 }, { event: 'hit' }]);
  const kibibytes = Number(stderr.replace(/^peak /, ''));
  expect(kibibytes).toBeGreaterThan(0);
  expect(kibibytes * 1024).toBeLessThan(150e6);
});

test('a long run loses no reply', async () => {
  expect(await events(setWith(THREE), 'play', 'z\n'.repeat(20_000))).toHaveLength(20_002);
});

test('a closed pipe exits 141, quietly', async () => {
  const game = start(setWith(THREE), 'play');
  await once(game.stdout, 'data');
  game.stdout.destroy();
  game.stdin.end('help\n'.repeat(1000));
  expect(await game).toMatchObject({ exitCode: 141, stderr: '' });
});

test.runIf(POSIX)('Ctrl-C exits 130, quietly', async () => {
  const game = start(setWith(THREE), 'play');
  await once(game.stdout, 'data');
  game.kill('SIGINT');
  expect(await game).toMatchObject({ exitCode: 130, stderr: '' });
});

test('control characters in moves and clues are escaped', async () => {
  const folder = setWith(THREE, { 'HMClues.dat': '2,b\n5,c\n3,"\x1b[2J\u009b\u202e"\n' });
  for (const args of ['play --puzzle 1', 'play --puzzle 1 --json', 'list', 'list --json']) {
    const { stdout } = await hangman(folder, args, '\x1b[31m\n');
    expect(stdout).toContain('\\u001b[2J\\u009b\\u202e');
    expect(stdout).not.toContain('\x1b');
  }
});

test.runIf(POSIX)('a long file of moves is played as the same moves in a pipe are', async () => {
  const moves = `${'z\n# ü\n'.repeat(20_000)}solve owl`;
  const folder = setWith(THREE, { moves });
  const fromFile = await execa(
    'sh',
    ['-c', '"$@" < moves', 'sh', process.execPath, BINARY, 'play', '--puzzle', '1'],
    isolated(folder),
  );
  expect(fromFile.stdout).toContain('You won!');
  expect(fromFile.stdout === (await hangman(folder, 'play --puzzle 1', moves)).stdout).toBe(true);
});

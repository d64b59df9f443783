// check-wine runs this file on Windows' Node, in the folder where it installed the package. Vitest does not start under
// Wine, so these checks use Node's own test runner. Commands go through cmd.exe, as a user's would.
import assert from 'node:assert/strict';
import { exec, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, existsSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';

assert.equal(process.platform, 'win32');
process.env.PATH = `${resolve()};${process.env.PATH}`;
const BINARY = resolve('node_modules/hangman-toolkit/dist/hangman.cjs');
/** In a report, the problem's code follows the command in square brackets. */
const ADVISED_EDIT = /hangman edit .*(?= \[)/;
const PUZZLES = '"OWL",3\r\n"BIG BEN",2\r\n"ROBIN HOOD",5\r\n';

/** Makes a folder that holds these files, and returns the functions that work in it. */
function folderWith(files = {}) {
  const cwd = mkdtempSync(resolve('case '));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  /** Runs a command line, checks its exit code, and returns what it printed. */
  async function run(command, { input = '', code = 0 } = {}) {
    const result = await new Promise((done) => {
      const child = exec(command, { cwd }, (_, stdout, stderr) => done({ code: child.exitCode, stdout, stderr }));
      child.stdin.on('error', () => {}).end(input);
    });
    assert.equal(result.code, code, `${command} exited with ${result.code}\n${result.stdout}${result.stderr}`);
    return result;
  }
  const json = async (command, options) => parseLines((await run(`${command} --json`, options)).stdout);
  return {
    cwd,
    run,
    json,
    read: (name) => readFileSync(join(cwd, name), 'utf8'),
    puzzles: async (file = '') => (await json(`hangman list ${file}`))[0].map(({ puzzle }) => puzzle),
  };
}

function parseLines(text) {
  return text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

async function waitUntil(condition) {
  for (const deadline = Date.now() + 60_000; !condition(); await setTimeout(50)) {
    assert.ok(Date.now() < deadline, `this never became true: ${condition}`);
  }
}

function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

test('piped play: Hangman, another alphabet, picture words and hidden words', async () => {
  const { run, json } = folderWith({ 'moves.txt': 'e\r\nsolve born to be wild\r\n', 'ru.txt': 'кот\r\n' });
  await run('hangman play --puzzle 1 --expect win < moves.txt');
  await run('hangman play --puzzle 2 --expect win < moves.txt', { code: 1 });
  await run('hangman play ru.txt --expect win', { input: 'к\r\nо\r\nт\r\n' });
  assert.equal((await json('hangman play --pictures --rounds 1', { input: 'giveup\n' }))[0].board.picture, true);
  await run('echo solve platypus| hangman hidden-words --word platypus --color --expect win');
  assert.match((await run('hangman stats')).stdout, /\w/);
});

test('init, list, add, edit, remove, import, reset-last, validate and completion', async () => {
  const { run, read, puzzles } = folderWith({ 'HMPuzz.dat': PUZZLES, 'new.csv': 'word,clue\r\nyak,3\r\n' });
  await run('hangman init "my set"');
  await run('hangman add zzyzx 2 --data "my set"');
  assert.match(read('my set/HMPuzz.dat'), /"ZZYZX",2\r\n$/);
  await run('hangman add "red kite" 3');
  await run('hangman add owl 3', { code: 1 });
  await run('hangman edit 1 --text "barn owl"');
  await run('hangman remove "big ben"');
  await run('hangman import new.csv');
  await run('hangman reset-last 2');
  await run('hangman validate --strict');
  assert.deepEqual(await puzzles(), ['BARN OWL', 'ROBIN HOOD', 'RED KITE', 'YAK']);
  assert.equal(read('HMPuzz.dat'), '"BARN OWL",3\r\n"ROBIN HOOD",5\r\n"RED KITE",3\r\n"YAK",3\r\n');
  assert.equal(read('LastPuzz.dat').trim(), '2');
  assert.match((await run('hangman completion bash')).stdout, /complete /);
});

test('validate: --fix, GitHub paths, and spelling advice that works when pasted', async () => {
  const { run, read } = folderWith({ 'HMPuzz.dat': '"WEST VIRGINA",2\r\nowl,3\r\n' });
  const { stdout } = await run('hangman validate --strict --format github .\\HMPuzz.dat', { code: 1 });
  assert.match(stdout, /file=HMPuzz\.dat,/);
  await run('hangman validate --fix');
  await run((await run('hangman validate --spelling')).stdout.match(ADVISED_EDIT)[0]);
  assert.equal(read('HMPuzz.dat'), '"WEST VIRGINIA",2\r\n"OWL",3\r\n');
});

test('validate: advice quotes a file name for cmd.exe', async () => {
  const { run, read } = folderWith({ 'a b&c.csv': '"X-RAY",3\r\n' });
  const { stdout } = await run('hangman validate "a b&c.csv"', { code: 1 });
  await run(stdout.match(ADVISED_EDIT)[0]);
  assert.equal(read('a b&c.csv'), '"X RAY",3\r\n');
});

test('a set that another program holds open is left alone, and the message says to close it', async () => {
  const { run, read } = folderWith({ 'HMPuzz.dat': PUZZLES });
  // cmd.exe keeps the file open for the redirection, and does not let it be replaced.
  const { stderr } = await run('hangman add kite 3 < HMPuzz.dat', { code: 2 });
  assert.match(stderr, /close/);
  assert.equal(read('HMPuzz.dat'), PUZZLES);
});

test('eight adds at once lose nothing', async () => {
  const { run, puzzles } = folderWith({ 'HMPuzz.dat': PUZZLES });
  const added = [...'ABCDEFGH'].map((letter) => `WORD ${letter}`);
  await Promise.all(added.map((puzzle) => run(`hangman add "${puzzle}" 3`)));
  assert.deepEqual((await puzzles()).slice(3).sort(), added);
});

test('a workbook is listed, played and imported', async () => {
  const { cwd, run, puzzles } = folderWith({ 'HMPuzz.dat': '"YAK",3\r\n' });
  copyFileSync('words.xlsx', join(cwd, 'words.xlsx'));
  assert.deepEqual(await puzzles('words.xlsx'), ['OWL', 'CAFÉ']);
  await run('hangman play words.xlsx --expect win', { input: 'solve owl\nnew\nsolve cafe\n' });
  await run('hangman import words.xlsx --clue 3 --puzzle-column Word --simplify');
  assert.deepEqual(await puzzles(), ['YAK', 'OWL', 'CAFE']);
});

// This bot guesses its argument's letters in order. If the file `pause` exists, it stays silent in the second game.
const BOT = `import { existsSync, writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
for await (const line of createInterface({ input: process.stdin })) {
  const { board, round } = JSON.parse(line);
  if (round === 2 && existsSync('pause')) {
    writeFileSync('pid', String(process.pid));
  } else if (board?.status === 'playing') {
    console.log([...process.argv[2]].find((letter) => !board.guessed.includes(letter)) ?? 'solve no idea');
  }
}`;

test('arena: hangman bot plays as the built-in bot does, and a missing command is exit 2', async () => {
  const { run, json } = folderWith({ 'HMPuzz.dat': PUZZLES });
  const [{ bots }] = await json('hangman arena --baseline "hangman bot" --jobs 2 --timeout 60');
  assert.equal(bots[0].games.length, 3);
  assert.deepEqual(bots[0].games, bots[1].games);
  assert.match((await run('hangman arena --bot no-such-bot', { code: 2 })).stderr, /made no legal move/);
});

test('arena: a silent bot forfeits, and its input is closed', async () => {
  const { json, read } = folderWith({ 'HMPuzz.dat': PUZZLES, 'bot.mjs': BOT, pause: '' });
  const [{ bots }] = await json('hangman arena --bot "node bot.mjs OWL" --timeout 15 --rounds 2');
  assert.deepEqual(
    bots[0].games.map(({ status, forfeit }) => forfeit ?? status),
    ['won', 'timeout'],
  );
  await waitUntil(() => !isRunning(Number(read('pid'))));
});

test('arena: taskkill is not run for a bot that has exited', async () => {
  const spy = `const processes = require('node:child_process');
    const { spawnSync } = processes;
    processes.spawnSync = (...args) => (console.error('ran', args[0]), spawnSync(...args));`;
  const { run } = folderWith({
    'HMPuzz.dat': PUZZLES,
    'spy.cjs': spy,
    'stays.cjs': 'process.stdin.resume();',
  });
  const arena = `node --require ./spy.cjs "${BINARY}" arena --rounds 1`;
  assert.doesNotMatch((await run(`${arena} --bot "echo e"`)).stderr, /ran taskkill/);
  assert.match((await run(`${arena} --bot "echo e& node stays.cjs" --timeout 2`)).stderr, /ran taskkill/);
});

test('arena: a run that is killed resumes from its log', async () => {
  const whole = folderWith({ 'HMPuzz.dat': PUZZLES, 'bot.mjs': BOT });
  const { cwd, run, read } = folderWith({ 'HMPuzz.dat': PUZZLES, 'bot.mjs': BOT, pause: '' });
  const child = spawn('node', [BINARY, 'arena', '--bot', 'node bot.mjs OWL', '--timeout', '60', '--log', 'log'], {
    cwd,
  });
  await waitUntil(() => existsSync(join(cwd, 'pid')));
  child.kill();
  await once(child, 'exit');
  assert.equal(parseLines(read('log')).length, 1);
  await run('del pause');
  const command = 'hangman arena --bot "node bot.mjs OWL" --timeout 60 --json';
  assert.equal((await run(`${command} --log log`)).stdout, (await whole.run(command)).stdout);
  assert.equal(parseLines(read('log')).length, 3);
});

for (const [puzzle, options] of [
  ['BIG BEN', '--misses 2'],
  ['AÑO NUEVO', '--language es'],
  ["ROCK & ROLL, IT'S (OK)!", ''],
  ['SAY "AH" NOW', ''],
]) {
  test(`arena: the printed command replays a loss of ${puzzle}`, async () => {
    const { run, json } = folderWith({ 'words.json': JSON.stringify([puzzle]), 'bot.mjs': BOT });
    const letters = puzzle.includes('Ñ') ? 'ÑZ' : 'OZ';
    const { stdout } = await run(`hangman arena words.json --bot "node bot.mjs ${letters}" --timeout 60 ${options}`);
    const { board } = (await json(stdout.match(/^ +(node -p .*)/m)[1])).at(-2);
    assert.deepEqual([board.status, board.answer, board.guessed], ['lost', puzzle, letters]);
  });
}

import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { arenaJson, arenaLines } from '../../../src/cli/reports/arena.ts';
import { openGameLog } from '../../../src/tools/arena/game-log.ts';
import { fakeBot, runOn, spelling } from '../../support/bots.ts';
import { entries, folderWith, read, setWith, THREE } from '../../support/folders.ts';
import { hangman, jsonLines, POSIX, start } from '../../support/hangman.ts';

const PUZZLES = ['BIRD', 'AÑO', 'OWL', 'WASTE'];

/** This bot exits, loses, wins and wastes moves on the four puzzles, in that order. */
const answer = (board) => ({ 4: undefined, 3: spelling('OWL')(board), 5: '??' })[board.mask.length];

/** Runs the bot with a log. Returns the reports, and the puzzles that had to be played. */
async function runWithLog(path, { puzzles = PUZZLES, name = 'fake', rules, jobs = 1 } = {}) {
  const log = await openGameLog(
    path,
    puzzles.map((phrase, at) => ({ number: at + 1, phrase, category: null, ...rules })),
  );
  const played = [];
  const onGame = (game) => {
    played.push(game.puzzle);
    log.add(name, game);
  };
  const run = await runOn(puzzles, fakeBot(answer, name), { earlierGames: log.gamesOf(name), onGame, rules, jobs });
  const results = { source: 'a.txt', puzzles: puzzles.length, interrupted: false, runs: [run] };
  const text = arenaLines(results, { bold: String }).join('\n');
  return { played: played.sort(), json: JSON.stringify(arenaJson(results)), text };
}

async function finishedLog(options) {
  const path = join(folderWith(), 'log');
  const first = await runWithLog(path, options);
  return { path, first, text: readFileSync(path, 'utf8') };
}

test('a log that is cut at any byte resumes to the same report', async () => {
  // Three copies finish their games out of order.
  const jobs = 3;
  const { path, first } = await finishedLog({ jobs });
  const bytes = readFileSync(path);
  const withoutTimes = (text) => text.replace(/ +(A move|\S+ ms)$/gm, '');
  for (let size = 0; size <= bytes.length; size++) {
    writeFileSync(path, bytes.subarray(0, size));
    const { json, text, played } = await runWithLog(path, { jobs });
    expect([json, withoutTimes(text)]).toEqual([first.json, withoutTimes(first.text)]);
    expect(played).toHaveLength(4 - bytes.subarray(0, size).toString().split('}').length + 1);
    expect(jsonLines(readFileSync(path, 'utf8'))).toHaveLength(4);
  }
});

test('a finished log gives the very same text, and is not changed', async () => {
  const { path, first, text } = await finishedLog();
  expect(await runWithLog(path)).toEqual({ ...first, played: [] });
  expect(readFileSync(path, 'utf8')).toBe(text);
});

test('a game matches on its bot, number and puzzle', async () => {
  const { path } = await finishedLog();
  expect((await runWithLog(path, { name: 'other' })).played).toHaveLength(4);
  const { played } = await runWithLog(path, { source: 'a.txt', puzzles: ['BIRD', 'OWL', 'OWL', 'WASTE', 'LOW'] });
  expect(played).toEqual(['LOW', 'OWL']);
});

test('a log that an editor saved with a byte order mark, CRLF, blank lines and split accents is read whole', async () => {
  const { path, text } = await finishedLog();
  writeFileSync(path, `\ufeff${text.replaceAll('\n', '\r\n\r\n').normalize('NFD')}`);
  expect((await runWithLog(path)).played).toEqual([]);
});

test.each([
  ['a word list', () => 'owl', /line 1 of .* it reads "owl"/],
  ['another kind of JSON', () => '{"bot":"fake"}', /line 1 of .* "number" is missing/],
  ['a wrong field', (text) => text.replace('"won"', '"win"'), /line 3 of .* "status" is missing or wrong/],
  ['a torn line in the middle', (text) => text.replace('}\n', '\n'), /line 1 of .* is not a game/],
  ['a mistake in the last line', (text) => text.replace(/}\n$/, ',}'), /line 4 of .* is not a game/],
  ['lines that were joined', (text) => text.replaceAll('\n', '\r'), /line 1 of .* is not a game/],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le'), /line 1 of .* not UTF-8/],
  ['Windows-1252', (text) => Buffer.from(text, 'latin1'), /line 1 of .* not UTF-8/],
])('%s is refused with its cause, and stays as it is', async (_, damage, message) => {
  const { path, text } = await finishedLog();
  writeFileSync(path, damage(text));
  await expect(runWithLog(path)).rejects.toThrow(message);
  expect(readFileSync(path)).toEqual(Buffer.from(damage(text)));
});

test('a file past the size limit is refused', async () => {
  const { path } = await finishedLog();
  truncateSync(path, 2 ** 28 + 1);
  await expect(runWithLog(path)).rejects.toThrow('is over the limit of 256 MiB');
});

test.each([
  [{ maxMisses: 3 }, {}, 'played with --misses 3 and --language en, but this run has --misses 6'],
  [{}, { language: 'es' }, '--language en, but this run has --misses 6 and --language es'],
])('a log made with %o is refused for a run with %o', async (before, now, message) => {
  const { path } = await finishedLog({ rules: before });
  await expect(runWithLog(path, { rules: now })).rejects.toThrow(message);
});

test.each([
  ['--log log --shuffle', 'use --seed N'],
  ['--log -', 'needs the name of a file'],
  ['--log .', 'needs an ordinary file'],
  ['--log HMPuzz.dat', 'line 1 of HMPuzz.dat is not a game'],
])('arena %s is exit 2, and writes nothing', async (options, message) => {
  const folder = setWith(THREE);
  const { exitCode, stderr } = await hangman(folder, `arena ${options}`);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect([entries(folder), read(folder)]).toEqual([['HMPuzz.dat'], THREE]);
});

describe.runIf(POSIX)('with real processes', () => {
  // The bot notes each game that it starts. It waits in the game that the file `pause` names.
  const BOT = `while read -r event; do
    case $event in *'"start"'*) ;; *) continue ;; esac
    echo >> started
    if [ $(wc -l < started) -eq $(cat pause) ]; then touch paused; cat > /dev/null; exit; fi
    echo e; echo "solve $1"
  done`;
  const ARGS = ['arena', '--baseline', 'sh bot.sh owl', '--bot', 'sh bot.sh bigben', '--json', '--timeout', '60'];

  test.each([
    ['SIGKILL', 1],
    ['SIGKILL', 3],
    ['SIGKILL', 5],
    ['SIGINT', 1],
    ['SIGINT', 5],
    ['SIGTERM', 4],
  ])('a run that gets %s in game %i and is resumed gives the report of a whole run', async (signal, game) => {
    const whole = await hangman(setWith(THREE, { 'bot.sh': BOT, pause: '0' }), ARGS);
    const folder = setWith(THREE, { 'bot.sh': BOT, pause: String(game) });
    const child = start(folder, [...ARGS, '--log', 'log']);
    await vi.waitFor(() => read(folder, 'paused'), 20_000);
    child.kill(signal);
    await child;
    expect(await hangman(folder, [...ARGS, '--log', 'log'])).toMatchObject({ exitCode: 0, stdout: whole.stdout });
    // Only the game that was cut short is started twice.
    expect(read(folder, 'started')).toHaveLength(7);
    const { bots } = JSON.parse(whole.stdout);
    const games = bots.flatMap(({ bot, games }) =>
      games.map((one) => ({ bot, ...one, milliseconds: expect.any(Number) })),
    );
    expect(jsonLines(read(folder, 'log'))).toMatchObject(games);
  });
});

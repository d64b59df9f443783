import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { describe, expect, test, vi } from 'vitest';
import { entries, folderWith, manyRecords, read, setWith, THREE } from '../../support/folders.ts';
import { BINARY, hangman, isolated, jsonLines, POSIX, start } from '../../support/hangman.ts';

const SOLVER = `"${process.execPath}" "${BINARY}" bot`;
const arena = (folder, bots, options = '') =>
  hangman(folder, ['arena', ...bots.flatMap((bot) => ['--bot', bot]), ...options.split(' ').filter(Boolean)]);

test('the solver plays the same games built in and as copies of a process, and they replay', async () => {
  const folder = folderWith({ 'list.txt': "año\nNewton's 3rd law\nzzyzx\n" });
  const [inside, outside] = await Promise.all(
    [[], [SOLVER]].map((bots) => arena(folder, bots, 'list.txt --json --jobs 2')),
  );
  const report = JSON.parse(inside.stdout);
  expect(report).toMatchObject({ puzzles: 3, bots: [{ bot: 'built-in', forfeits: 0 }] });
  expect(JSON.parse(outside.stdout).bots).toEqual([{ ...report.bots[0], bot: SOLVER }]);
  const { puzzle, moves, status, misses } = report.bots[0].games[1];
  const replay = await hangman(folder, ['play', '--answer', puzzle, '--json'], moves.join('\n'));
  expect(jsonLines(replay.stdout).at(-2).board).toMatchObject({ status, misses });
});

test.each(['--timeout 0', '--timeout soon', '--jobs 0', '--min-win-rate 101', '--min-win-rate 1e1'])(
  '%s is exit 2',
  async (option) => {
    const { exitCode, stderr } = await arena(setWith(THREE), [], option);
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining(`${option.split(' ')[0]} must be`)]);
  },
);

test.each([
  ['--language es', 'Spanish'],
  ['russian.txt', 'Russian'],
  ['greek.txt --baseline other', 'Greek'],
])('the built-in bot is exit 2 with %s', async (options, language) => {
  const folder = setWith(THREE, { 'russian.txt': 'кот\nсова\n', 'greek.txt': 'σοφός\n' });
  const { exitCode, stdout, stderr } = await arena(folder, [], options);
  expect([exitCode, stdout, stderr]).toEqual([2, '', expect.stringContaining(`only English, not ${language}`)]);
});

describe.runIf(POSIX)('with real processes', () => {
  const WINS_ONE = 'echo solve owl; echo giveup';

  test('--min-win-rate fails only below the rate, and still reports', async () => {
    const gate = (least) => arena(setWith(THREE), [WINS_ONE], `--rounds 2 --min-win-rate ${least}`);
    const [met, missed] = await Promise.all([gate('50%'), gate('50.1')]);
    expect([met.exitCode, missed.exitCode]).toEqual([0, 1]);
    expect([missed.stdout, missed.stderr]).toEqual([
      expect.stringContaining('50.0%'),
      expect.stringContaining('won 1 of 2'),
    ]);
  });

  test('the baseline is reported first and compared with, but is not held to --min-win-rate', async () => {
    const gate = (baseline, ...others) =>
      hangman(setWith('"OWL",3\n'), ['arena', ...others, '--baseline', baseline, '--min-win-rate', '100', '--json']);
    const [better, worse, solver] = await Promise.all([
      gate('echo giveup', '--bot', 'echo solve owl'),
      gate('echo solve owl', '--bot', 'echo giveup'),
      gate('echo giveup'),
    ]);
    expect([better.exitCode, worse.exitCode]).toEqual([0, 1]);
    expect(JSON.parse(better.stdout).bots).toMatchObject([
      { bot: 'echo giveup', baseline: true },
      { bot: 'echo solve owl', comparison: { onlyFirstWon: 0, onlyThisWon: 1 } },
    ]);
    expect(JSON.parse(solver.stdout).bots).toMatchObject([{ bot: 'echo giveup' }, { bot: 'built-in' }]);
  });

  test("a game's number is its place in the set, whatever is selected", async () => {
    const { stdout } = await arena(setWith(THREE), ['echo giveup'], '--clue 2 --json');
    expect(JSON.parse(stdout).bots[0].games).toMatchObject([{ number: 2, puzzle: 'BIG BEN', clue: 'PLACE' }]);
  });

  test('a dozen bots are all reported, with nothing on stderr', async () => {
    const { stdout, stderr } = await arena(setWith(THREE), Array(12).fill('echo giveup'), '--rounds 1 --json');
    expect([JSON.parse(stdout).bots.length, stderr]).toEqual([12, '']);
  });

  test('too few file descriptors for --jobs is one sentence and exit 2', async () => {
    const command = `ulimit -n 60; "${process.execPath}" "${BINARY}" arena --jobs 64 --bot 'cat > /dev/null'`;
    const { exitCode, stderr } = await execa('sh', ['-c', command], isolated(setWith(manyRecords(64))));
    expect([exitCode, stderr]).toEqual([2, expect.stringMatching(/^hangman: cannot start .* lower --jobs.*\n$/)]);
  });

  test('Ctrl-C reports the games that have ended, and exits 130 without applying --min-win-rate', async () => {
    const folder = setWith(THREE);
    const slow = 'echo giveup; head -n 3 > /dev/null; touch waiting; sleep 60';
    const bots = ['echo solve owl; echo giveup; echo giveup', slow, 'touch started'].flatMap((bot) => ['--bot', bot]);
    const child = start(folder, ['arena', ...bots, '--json', '--min-win-rate', '90', '--timeout', '60']);
    await vi.waitFor(() => read(folder, 'waiting'), 20_000);
    // A parent such as npx passes the signal on, so it can arrive twice.
    child.kill('SIGINT');
    child.kill('SIGINT');
    const { exitCode, stdout, stderr } = await child;
    expect([exitCode, stderr]).toEqual([130, expect.not.stringContaining('below')]);
    expect(JSON.parse(stdout)).toMatchObject({
      puzzles: 3,
      interrupted: true,
      bots: [
        { won: 1, lost: 2 },
        { won: 0, lost: 1, forfeits: 0, comparison: { onlyFirstWon: 1 } },
      ],
    });
    expect(entries(folder)).not.toContain('started');
  });

  test.each([
    ['no-such-bot', 'command was not found'],
    ['exit 3', 'exited with code 3'],
    ['sleep 60 & exit 4', 'exited with code 4'],
    ['yes "$(printf "\\033[2J")"', 'wasted 20 moves in a row, starting with "\\u001b[2J"'],
  ])('the bot %s is exit 2 with its cause, and the other bot keeps its score', async (bot, cause) => {
    const { exitCode, stdout, stderr } = await arena(setWith(THREE), [bot, 'echo solve owl'], '--json');
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining(cause)]);
    expect(JSON.parse(stdout).bots).toMatchObject([{ bot: 'echo solve owl', won: 1 }]);
  });

  test.each(['sleep 60', 'cat /dev/zero', "yes ''"])('the bot %s times out, in a small heap', async (bot) => {
    const args = ['arena', '--bot', bot, '--timeout', '0.5', '--jobs', '3'];
    const result = await hangman(setWith(THREE), args, '', { env: { NODE_OPTIONS: '--max-old-space-size=32' } });
    expect([result.exitCode, result.stderr]).toEqual([2, expect.stringContaining('timed out')]);
  });

  test("a bot's stderr passes through, and it has time to finish after the end", async () => {
    const bot = 'echo giveup; tail -n 1 > last; sleep 0.1; echo bye >&2';
    const folder = setWith(THREE);
    expect(await arena(folder, [bot], '--rounds 1')).toMatchObject({ exitCode: 0, stderr: 'bye\n' });
    expect(JSON.parse(read(folder, 'last'))).toMatchObject({ event: 'end', lost: 1 });
  });

  // A child, a grandchild and, on Linux, a child in a session of its own, none of which a polite signal would end.
  const FAMILY = `trap '' INT TERM HUP; exec 2>&-; echo $$ >> pids; (sleep 60 & echo $! >> pids)
    ${process.platform === 'linux' ? 'setsid' : ''} sleep 60 & echo $! >> pids`;
  const pidsIn = (folder) => read(folder, 'pids').trim().split('\n');
  const expectNoneLeft = (folder) =>
    vi.waitFor(async () => {
      const { stdout } = await execa('ps', ['-o', 'stat=', '-p', pidsIn(folder).join()], { reject: false });
      expect(stdout.match(/^\s*[^Z\s]/gm)).toBeNull();
    }, 5000);

  test.each([
    ['the end', 'echo giveup; cat > /dev/null'],
    ['a forfeit', 'yes'],
  ])('nothing that a bot started outlives %s', async (_, play) => {
    const folder = setWith(THREE);
    expect((await arena(folder, [`${FAMILY}; ${play}`], '--rounds 1')).exitCode).toBe(0);
    expect(pidsIn(folder)).toHaveLength(3);
    await expectNoneLeft(folder);
  });

  test.each(['SIGINT', 'SIGTERM', 'SIGHUP'])('nothing that a bot started outlives %s', async (signal) => {
    const folder = setWith(THREE);
    const child = start(folder, ['arena', '--bot', `${FAMILY}; wait`, '--jobs', '2', '--timeout', '60']);
    await vi.waitFor(() => expect(pidsIn(folder)).toHaveLength(6), 20_000);
    child.kill(signal);
    expect((await child).exitCode).toBeGreaterThan(128);
    await expectNoneLeft(folder);
  });

  test("a terminal's stderr gets a progress bar, which is erased", async () => {
    const folder = setWith(THREE, { 'terminal.cjs': 'process.stderr.isTTY = true;' });
    const bot = 'echo giveup; until [ -e go ]; do sleep 0.1; done; echo giveup; echo giveup';
    const child = start(folder, ['arena', '--bot', bot], { env: { NODE_OPTIONS: '--require ./terminal.cjs' } });
    while (!String(await once(child.stderr, 'data')).includes('Bot A [######--------------] 1/3'));
    await execa('touch', ['go'], { cwd: folder });
    expect((await child).stderr.endsWith('\r\x1b[K\r')).toBe(true);
  });
});

test('the report names what was played, and how much came from the log', async () => {
  const folder = folderWith({ 'data/HMPuzz.dat': THREE, 'a.txt': 'owl\n' });
  expect((await hangman(folder, 'arena a.txt')).stdout).toMatch(/^Played a.txt.\n1 puzzle/);
  await hangman(folder, 'arena --rounds 2 --log log');
  expect((await hangman(folder, 'arena --log log')).stdout).toMatch(
    /^Played data.HMPuzz.dat.\n2 of A's 3 games came from the log/,
  );
});

test.each([
  ['0.9', 2, /write 90, or 0\.9%/],
  ['1', 2, /write 100, or 1%/],
  ['0.9%', 0, /^$/],
  ['1.5', 0, /^$/],
])('--min-win-rate %s exits %i', async (rate, exitCode, stderr) => {
  expect(await hangman(folderWith(), `arena --rounds 3 --min-win-rate ${rate}`)).toMatchObject({
    exitCode,
    stderr: expect.stringMatching(stderr),
  });
});

test.runIf(POSIX)('under --min-win-rate no game is taken from the log, so a bot that is gone fails', async () => {
  const folder = folderWith({ 'HMPuzz.dat': '"OWL",3\n', 'my.sh': 'echo solve owl' });
  const args = ['arena', '--bot', 'sh my.sh', '--log', 'games.jsonl'];
  expect((await hangman(folder, [...args, '--min-win-rate', '80'])).exitCode).toBe(0);
  rmSync(join(folder, 'my.sh'));
  expect((await hangman(folder, [...args, '--min-win-rate', '80'])).exitCode).toBe(2);
  expect((await hangman(folder, args)).exitCode).toBe(0);
});

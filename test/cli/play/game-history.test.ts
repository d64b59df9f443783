import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  symlinkSync,
  truncateSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { describe, expect, test } from 'vitest';
import { folderWith, read, setWith, THREE } from '../../support/folders.ts';
import { events, hangman, jsonLines, POSIX, personalFolder } from '../../support/hangman.ts';
import { historyOf, line, saved, withHistory } from '../../support/history.ts';
import { inTerminal, playing } from '../../support/terminal.ts';

const stats = async (folder, env) => JSON.parse((await hangman(folder, 'stats --json', '', { env })).stdout);

/** Two time zones that are always exactly a day apart. */
const [TODAY, TOMORROW] = [{ TZ: 'Etc/GMT+12' }, { TZ: 'Etc/GMT-12' }];

describe.runIf(POSIX)('the history', () => {
  test('a history that is a link to /dev/null is empty', async () => {
    const folder = withHistory([]);
    unlinkSync(historyOf(folder));
    symlinkSync('/dev/null', historyOf(folder));
    expect((await stats(folder)).hangman.played).toBe(0);
  });

  test('a daily game is resumed, then shown, and makes a streak on the next day', async () => {
    const folder = folderWith();
    const answer = async (env) =>
      jsonLines((await hangman(folder, 'play --daily --json', 'giveup', { env })).stdout)[1].board.answer;
    let game = await playing(folder, 'play --daily', { env: TODAY });
    await game.type('hint', 'Here is');
    await game.quit('\x03');
    game = await playing(folder, 'play --daily', { env: TODAY });
    await game.type(`solve ${await answer(TODAY)}`, /Daily streak 1[\s\S]*won, 1 miss\s+\? ✓/);
    await game.quit();
    await (await playing(folder, 'play --daily', { env: TODAY })).sees('You won!');
    game = await playing(folder, 'play --daily', { env: TOMORROW });
    await game.type(`solve ${await answer(TOMORROW)}`, 'Daily streak 2');
    expect((await stats(folder, TOMORROW)).hangman).toEqual({
      played: 2,
      won: 2,
      streak: 2,
      bestStreak: 2,
      dailyStreak: 2,
      winsByMisses: [1, 1, 0, 0, 0, 0],
    });
    expect((await hangman(folder, 'stats', '', { env: TOMORROW })).stdout).toMatch(
      /Daily streak 2 days[\s\S]*■ 1[\s\S]*by clue/,
    );
  });

  test('a start deals the next puzzle and offers the one left midway, and new then comes back to it', async () => {
    const folder = setWith(THREE);
    let game = await playing(folder, 'play');
    await game.type('z', 'No Z');
    game.child.kill('SIGHUP');
    await game.exited;
    game = await playing(folder, 'play');
    await game.sees(/Puzzle 2[\s\S]*Type resume/);
    await game.type('resume', /Puzzle 1[\s\S]* Z\n/);
    await game.type('solve owl', 'You won!');
    expect(await game.type('', 'Puzzle 2')).not.toContain('resume');
    await game.type('b', 'Yes, there');
    await game.type('new', 'You passed over');
    await game.type('resume', 'no game to go back to');
    await game.quit();
    expect(saved(folder).map(({ version, outcome, moves }) => [version, outcome, moves])).toEqual([
      [1, 'left', ['Z']],
      [1, 'won', ['Z', 'SOLVE OWL']],
      [1, 'passed', ['B']],
    ]);
  });

  test('new after a miss is a loss and ends the streak, but in a pipe it is still unfinished', async () => {
    const folder = setWith(THREE);
    expect((await events(folder, 'play --no-save', 'z\nnew\n')).at(-1)).toMatchObject({ lost: 0, unfinished: 2 });
    const game = await playing(folder, 'play');
    await game.type('solve owl', 'streak 1');
    await game.type('new', 'Puzzle 2');
    await game.type('z', 'No Z');
    await game.type('new', /Won 1, lost 1, streak 0[\s\S]*BIG BEN\. That counts as a loss/);
    expect(saved(folder).at(-1)).toMatchObject({ outcome: 'lost', misses: 1 });
  });

  test('a list, pictures, missed words and other misses are counted, and leave the streak alone', async () => {
    const folder = setWith(THREE, { 'french.txt': 'hibou\n' });
    await (await playing(folder, 'play')).type('solve owl', 'streak 1');
    for (const args of ['french.txt', '--pictures', '--missed', '--misses 3']) {
      await (await playing(folder, `play ${args}`)).type('giveup', 'You lost.');
    }
    expect(saved(folder).map(({ practice }) => practice)).toEqual([undefined, 'list', 'pictures', 'missed', 'misses']);
    expect((await stats(folder)).hangman).toMatchObject({ played: 5, won: 1, streak: 1 });
  });

  test('resume reaches every game that was left, the latest first, each with its own rules', async () => {
    const folder = setWith(THREE, { 'tr.txt': 'incir\n' });
    for (const args of ['tr.txt --language tr --misses 9', '--puzzle 2', '--puzzle 3']) {
      const game = await playing(folder, `play ${args}`);
      await game.type('i', 'Yes, there');
      await game.quit();
    }
    const game = await playing(folder, 'play --puzzle 1');
    await game.type('z', 'No Z');
    for (const title of ['Puzzle 3', 'Puzzle 2', 'ğ', 'Clue: THING', 'Puzzle 3']) await game.type('resume', title);
    await game.quit();

    const resumed = await playing(folder, 'play --resume --plain');
    await resumed.type('giveup', 'ROBIN HOOD');
    await resumed.type('', 'Clue: THING');
    await resumed.type('giveup', 'OWL');
    await resumed.type('', 'Word 1: İ, blank, blank, İ, blank. 9 misses left.');
    await resumed.type('giveup', 'İNCİR');
    expect(saved(folder).at(-1)).toMatchObject({ outcome: 'lost', practice: 'list' });
    await resumed.type('', 'Clue: PLACE');
    await resumed.type('giveup', 'Type q to quit.');
    const none = inTerminal(folder, 'play --resume');
    expect([await none.exited, none.screen()]).toEqual([2, expect.stringContaining('no game to resume')]);
  });

  test('new gives up a resumed daily game, because it shows the answer', async () => {
    const folder = setWith(THREE);
    let game = await playing(folder, 'play --date 2026-12-25');
    await game.type('e', 'Yes, there');
    await game.quit();
    game = await playing(folder, 'play');
    await game.type('resume', 'Daily 2026-12-25');
    await game.type('new', 'THE UGLY DUCKLING');
    await game.quit();
    expect(saved(folder).at(-1)).toMatchObject({ daily: '2026-12-25', outcome: 'lost', moves: ['E', 'GIVEUP'] });
    await (await playing(folder, 'play --date 2026-12-25')).sees('You lost.');
  });

  test('hidden words is resumed with its own seed and length', async () => {
    const folder = folderWith();
    let game = await playing(folder, 'hidden-words --seed 5 --length 10');
    await game.type('hint 1', 'Row 1 is in');
    await game.quit();
    const [, { board }] = await events(folder, 'hidden-words --seed 5 --length 10', 'giveup');
    game = await playing(folder, 'hidden-words --seed 99 --plain');
    await game.type('resume', 'Seed 5, 0 misses, 1 hint');
    await game.type(board.answer, 'A wrong answer is one miss');
    await game.type('', 'You won!');
    expect(await stats(folder)).toMatchObject({ hangman: { played: 0 }, hiddenWords: { played: 1, won: 1 } });
  });

  test('nothing is kept of a pipe, a check, an answer of your own, --no-save, --auto or a game with no move', async () => {
    const folder = setWith(THREE);
    await hangman(folder, 'play', 'giveup\n');
    for (const args of ['play --no-save', 'play --expect loss', 'play --answer emu', 'hidden-words --word platypus']) {
      const game = await playing(folder, args);
      await game.type('giveup', 'You lost.');
      await game.quit();
    }
    await (await playing(folder, 'play')).quit();
    await (await playing(folder, 'play --auto')).exited;
    expect(existsSync(historyOf(folder))).toBe(false);
  });

  test('damaged lines are skipped and kept, and two terminals at once lose nothing', async () => {
    const folder = setWith(THREE);
    const debris = 'null\n\0\0\xff\n{"version":2}\n{"version":1,"game":"hangm';
    mkdirSync(personalFolder(folder), { recursive: true });
    appendFileSync(historyOf(folder), debris);
    const games = await Promise.all([1, 2].map(() => playing(folder, 'play --puzzle 1')));
    await Promise.all(games.map((game) => game.type('solve owl', 'You won!')));
    const { stdout, stderr } = await hangman(folder, 'stats --json');
    expect([JSON.parse(stdout).hangman.won, stderr]).toEqual([2, expect.stringContaining('skipped 4 lines')]);
    expect(read(personalFolder(folder), 'history.jsonl').startsWith(debris)).toBe(true);
  });

  test('one that cannot be written gets one warning, and play goes on', async () => {
    const game = await playing(setWith(THREE, { home: 'a file' }), 'play --plain');
    await game.type('solve owl', 'You won!');
    await game.type('new', 'Puzzle 2');
    await game.type('giveup', 'You lost.');
    expect(game.raw.match(/history\.jsonl/g)).toHaveLength(1);
    await game.quit();
    await game.sees('Your games were not saved');
  });

  test('one that an editor saved as UTF-16 is read, and the player is told that nothing can be added', async () => {
    const folder = withHistory([]);
    const bytes = Buffer.from(`\ufeff${line('OWL')}\r\n`, 'utf16le');
    writeFileSync(historyOf(folder), bytes);
    await (await playing(folder, 'play')).type('giveup', 'save it as UTF-8');
    expect([(await stats(folder)).hangman.won, readFileSync(historyOf(folder))]).toEqual([1, bytes]);
  });

  test('one of 600 MB is refused with the limit', async () => {
    const folder = withHistory([]);
    truncateSync(historyOf(folder), 600e6);
    expect(await hangman(folder, 'stats')).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('256 MiB') });
  });
});

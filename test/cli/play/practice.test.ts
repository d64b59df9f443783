import { symlinkSync, unlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { folderWith, read } from '../../support/folders.ts';
import { events, hangman, jsonLines, POSIX, personalFolder } from '../../support/hangman.ts';
import { historyOf, line, saved, withHistory } from '../../support/history.ts';
import { DOWN, ESC, inTerminal, playing } from '../../support/terminal.ts';

const RIGHT = '\x1b[C';
const SMALL = { columns: 40, rows: 16 };

test.each([
  ['--quiz', 'needs a terminal'],
  ['--practice --speak', 'needs a terminal'],
  ['--speak', 'needs --practice or --quiz'],
  ['--practice --quiz', '--practice and --quiz'],
])('play %s in a pipe exits 2', async (options, message) => {
  expect(await hangman(folderWith(), `play ${options}`)).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining(message),
  });
});

test.each(['--daily', '--date 2027-01-01', '--answer owl', '--puzzle 2', '--versus', '--resume', '--missed', '--auto'])(
  '--practice with %s exits 2',
  async (option) => {
    const { exitCode, stderr } = await hangman(folderWith(), `play --practice ${option}`);
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining('--practice and')]);
  },
);

test("a pipe deals each player's own order, with no spelling step, no repeat and no new history", async () => {
  const folder = withHistory([line('SAID', { outcome: 'lost', player: 'Maya' }), line('FRIEND'), '{"torn']);
  const before = read(personalFolder(folder), 'history.jsonl');
  const order = async (args, env) => {
    const { stdout } = await hangman(
      folder,
      ['play', 'week.txt', '--practice', '--json', ...args],
      'giveup\nnew\n'.repeat(4),
      { env },
    );
    return jsonLines(stdout).at(-1).missed;
  };
  expect(await order([], { HANGMAN_PLAYER: 'MAYA' })).toEqual(['SAID', 'BECAUSE', 'FRIEND']);
  expect(await order(['--player', ''], { HANGMAN_PLAYER: 'Maya' })).toEqual(['FRIEND', 'BECAUSE', 'SAID']);
  expect(read(personalFolder(folder), 'history.jsonl')).toBe(before);
  expect((await events(folder, 'play --practice'))[0].rounds).toBe(10);
});

test('each name has its own stats, however it is written, and a name has at most 30 characters', async () => {
  const names = ['Zoë', 'ZOË', "O'Neil", 'İpek', 'Νίκος', 'Ann  Lee', undefined];
  const folder = withHistory([...names.map((player) => line('OWL', { player })), line('OWL', { recalled: 'owl' })]);
  const played = async (name) =>
    JSON.parse((await hangman(folder, ['stats', '--json', '--player', name])).stdout).hangman.played;
  const asked = ['zoë', 'O’Neil', 'ipek', 'ΝΙΚΟΣ', 'Ann Lee', '', 'Zoe'];
  expect(await Promise.all(asked.map(played))).toEqual([2, 1, 1, 1, 1, 1, 0]);
  expect((await hangman(folder, `play --player ${'x'.repeat(31)}`)).exitCode).toBe(2);
});

test.each([
  ['pt-PT', 'Portuguese of Brazil'],
  ['en-GB', 'American English'],
  ['pt-BR', /^$/],
])('the pictures in %s say whose words they are, if those differ', async (tag, note) => {
  expect((await hangman(folderWith(), `play --pictures --language ${tag}`)).stderr).toMatch(note);
});

describe.runIf(POSIX)('at a terminal', () => {
  test('a slip is marked and saved, the word comes once more, and the end says when to come back', async () => {
    const folder = withHistory([], 'friend\n');
    const game = await playing(folder, 'play week.txt --practice --player Maya', SMALL);
    expect(await game.type('solve friend', 'Enter covers it')).not.toContain('solver');
    expect(await game.press('\r', 'Now write it')).not.toMatch(/friend|f r i e n d/i);
    // The up arrow must not bring back the line that solved the game.
    expect(await game.type('\x1b[Afreind', 'Not yet')).toMatch(/F R E I N D\n +\^ \^[\s\S]*F R I E N D/);
    expect(await game.press('f', '> f')).not.toContain('F R I E N D');
    await game.type('riend', 'That is right!');
    await game.press('\r', '2 of 2');
    await game.type('friend', /Look at these again: FRIEND[\s\S]*0 of 1 word[\s\S]*Come back tomorrow/);
    expect(await game.quit('\r')).toBe(0);
    expect(saved(folder)).toMatchObject([
      { spelled: 'freind', player: 'Maya', practice: 'practice', list: { file: `${folder}/week.txt` } },
      { recalled: 'friend', moves: [] },
    ]);
    expect((await events(folder, 'play --missed --player maya'))[0].rounds).toBe(1);
  });

  test('a word that has been seen is asked first, and words that are due today are still waiting', async () => {
    const earlier = ['FRIEND', 'SAID', 'BECAUSE'].map((phrase) => line(phrase, { recalled: phrase }));
    const folder = withHistory(earlier, 'word,hint\nfriend,A friend helps\nsaid,\nbecause,\n');
    const game = await playing(folder, 'play week.txt --practice --no-shuffle', SMALL);
    await game.sees('Clue: A ___ helps');
    await game.type('friend', /FRIEND is right[\s\S]*starts with S[\s\S]*A.*D.*I.*S/);
    await game.type('quit', 'It starts with S, and has 4 letters.');
    await game.type('', 'Unused');
    expect(await game.type('new', 'You lost.')).not.toContain('solver');
    await game.press('\r', 'Now write it');
    await game.type('said', 'That is right!');
    await game.press('\r', 'Word 3 of 4');
    expect(await game.quit('\x04')).toBe(0);
    expect(game.screen()).toMatch(/Right: FRIEND[\s\S]*again: SAID[\s\S]*1 of 3 words.*\n1 word is still waiting/);
    expect(game.screen()).not.toContain('Come back');
    expect(saved(folder).slice(3)).toMatchObject([
      { recalled: 'friend' },
      { recalled: '', spelled: 'said', outcome: 'lost' },
    ]);
  });

  test('a misspelt solve is marked, and is among the slips', async () => {
    const folder = withHistory([], 'separate\n');
    const game = await playing(folder, 'play week.txt --practice');
    await game.type('solve seperate', /S E P E R A T E\n +\^/);
    await game.quit('\x04');
    expect((await hangman(folder, 'list week.txt --progress')).stdout).toContain('seperate');
  });

  test.each([[''], [' --plain']])(
    'a quiz%s asks each word once, and marks the slips only at its end',
    async (plain) => {
      const folder = withHistory([]);
      const quiz = await playing(folder, `play week.txt --quiz --no-shuffle${plain}`, SMALL);
      await quiz.type('because', 'Word 2 of 3');
      expect(await quiz.type('freind', 'Word 3 of 3')).not.toMatch(/right|Not yet/);
      await quiz.type('', plain ? 'It has I as letter 3 and E as letter 4.' : /FREIND +FRIEND\n +\^\^ +\^\^/);
      expect(await quiz.quit('\r')).toBe(0);
      expect(quiz.screen()).toMatch(/1 of 3 right[\s\S]*Skipped: SAID/);
      expect(saved(folder)).toMatchObject(
        ['because', 'freind', ''].map((recalled) => ({ recalled, practice: 'quiz' })),
      );
      expect(JSON.parse((await hangman(folder, 'stats --json')).stdout).hangman.played).toBe(0);
    },
  );

  test('a quiz on the set has 20 words', async () => {
    expect((await playing(folderWith(), 'play --quiz')).screen()).toContain('Word 1 of 20');
  });

  test('--missed asks a misspelt word first, and plays a lost one as a game alone', async () => {
    const lines = [line('SAID', { outcome: 'lost' }), line('FRIEND', { spelled: 'frend' })];
    const folder = withHistory([...lines, line('OWL', { outcome: 'lost', deal: { language: 'en_GB' } })]);
    const game = await playing(folder, 'play --missed --no-shuffle');
    await game.type('solve said', /You won![\s\S]*Press Enter to go on/);
    await game.press('\r', 'It starts with F');
    await game.type('friend', 'Right: SAID, FRIEND');
    expect((await hangman(folder, 'play --missed')).stderr).toContain('no missed puzzles');
  });

  test('if the history cannot be written, the last screen says so, and the exit code is 2', async () => {
    const folder = withHistory([], 'owl\n');
    unlinkSync(historyOf(folder));
    symlinkSync('no/such/folder', historyOf(folder));
    const game = await playing(folder, 'play week.txt --practice');
    await game.type('solve owl', 'Enter covers it');
    await game.press('\r', 'Now write it');
    await game.type('owl', 'That is right!');
    expect(await game.press('\r', 'This was not saved')).not.toContain('Come back');
    expect(await game.quit('\r')).toBe(2);
  });

  test('in a Russian word, Latin keys type their like letters', async () => {
    const folder = withHistory([], 'кошка\n');
    await (await playing(folder, 'play week.txt --quiz')).type('kos\tka', '1 of 1 right');
    expect(saved(folder)[0].recalled).toBe('кошка');
  });

  test('in --plain the word scrolls out of sight, and Tab gives an accent', async () => {
    const folder = withHistory([], 'été\n');
    const game = await playing(folder, 'play week.txt --practice --plain --language fr', SMALL);
    await game.type('solve ete', 'It is spelt É, T, É.');
    const screen = await game.press('\r', 'Now write it');
    expect(screen.split('\n').slice(-SMALL.rows).join('\n')).not.toContain('É');
    await game.type('e\tte\t', 'That is right!');
    expect(await game.quit('\r')).toBe(0);
    expect(game.screen()).toContain('Right: ÉTÉ');
  });

  test('a Russian word is won and spelt with the arrows and Space', async () => {
    const folder = withHistory([], 'баба\n');
    const game = inTerminal(folder, 'play week.txt --practice --keys', SMALL);
    await game.sees('arrows and Space');
    await game.press(DOWN, 'Space guesses А.');
    await game.press(' ', "two А's");
    await game.press(RIGHT, 'Space guesses Б.');
    await game.press(' ', 'Enter covers it');
    await game.press('\r', 'Now write it');
    await game.press(RIGHT + RIGHT, '[б]');
    await game.type(` \x1b[D ${RIGHT} \x1b[D `, 'That is right!');
    expect(saved(folder)[0].spelled).toBe('баба');
  });

  test('a game that is quit before its spelling is saved without one, and two players lose no line', async () => {
    const folder = withHistory([], 'owl\n');
    const games = await Promise.all(
      ['Maya', 'Sam'].map((name) => playing(folder, `play week.txt --practice --player ${name}`)),
    );
    await Promise.all(games.map((game) => game.type('solve owl', 'Enter covers it')));
    expect(await Promise.all([games[0].quit(ESC), games[1].quit('\x03')])).toEqual([0, 130]);
    expect(
      saved(folder)
        .map(({ player, spelled }) => [player, spelled])
        .sort(),
    ).toEqual([
      ['Maya', undefined],
      ['Sam', undefined],
    ]);
  });

  test('a missed word keeps its limit of misses, which a pipe does not', async () => {
    const folder = withHistory([line('OWL', { outcome: 'lost', deal: { maxMisses: 10 } })]);
    await (await playing(folder, 'play --missed --plain')).sees('10 misses left');
    expect((await events(folder, 'play --missed'))[0].board.maxMisses).toBe(6);
  });
});

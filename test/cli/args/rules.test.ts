import { expect, test } from 'vitest';
import { folderWith } from '../../support/folders.ts';
import { events, hangman, personalFolder } from '../../support/hangman.ts';

test('--language gives the board its alphabet, and German spells out its umlauts', async () => {
  const [start, solved] = await events(folderWith(), 'play --answer Größe --language de-AT', 'solve groesse\n');
  expect(start.board).toMatchObject({ alphabet: 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', language: 'de' });
  expect(solved.board).toMatchObject({ status: 'won', answer: 'GRÖßE' });
});

test('an answer in Greek plays with no option, and says which alphabet it took', async () => {
  const { stderr, exitCode } = await hangman(folderWith(), 'play --answer σοφός --expect win', 'σ\nΟ\nφ\n');
  expect([exitCode, stderr]).toEqual([0, expect.stringContaining('--language el')]);
});

test.each(['', '--answer owl', '--rounds 2', '--puzzle 3', '--pictures'])('--misses reaches play %s', async (args) => {
  const [start] = await events(folderWith(), `play --misses 9 ${args}`.trim());
  expect(start.board.maxMisses).toBe(9);
});

test.each([
  ['--language xx', 'es (Spanish)'],
  ['--language ru', '--pictures'],
  ['--language es --auto', 'only English'],
  ['--answer кот --auto', 'only English'],
  ['--answer שלום', 'Hebrew'],
  ['--answer 猫', 'Chinese'],
  ['--answer owl --language el', 'nothing to guess'],
  ['--misses 0', 'from 1 to 10'],
  ['--misses 11', 'from 1 to 10'],
  ['--misses 6 --daily', 'leave out --misses'],
  ['--misses 3 --date 2026-12-25', 'leave out --misses'],
  ['--missed', 'no missed puzzles'],
  ['--pictures words.txt', 'leave one out'],
  ['--pictures --clue planets', 'animals'],
])('play %s cannot run, and says "%s"', async (args, words) => {
  const { exitCode, stdout, stderr } = await hangman(folderWith({ 'words.txt': 'owl\n' }), `play ${args}`);
  expect([exitCode, stdout, stderr]).toEqual([2, '', expect.stringContaining(words)]);
});

test('a picture game has the emoji as its clue, and gives the English name only at its end', async () => {
  const [start, end] = await events(folderWith(), 'play --pictures --language ru --clue animals', 'giveup\n');
  expect(start.board).toMatchObject({ clue: expect.stringMatching(/^\p{Emoji}/u), category: 'animals', picture: true });
  expect(start.board).not.toHaveProperty('english');
  expect(end.board).toMatchObject({
    answer: expect.stringMatching(/^[А-ЯЁ ]+$/),
    english: expect.stringMatching(/^[A-Z ]+$/),
  });
});

test('--missed plays what was last lost, with its clue and language, and with a FILE only its words', async () => {
  const line = (phrase, outcome, rest) => {
    const deal = { number: 1, phrase, clue: `clue ${phrase.length}`, category: null, ...rest };
    return `${JSON.stringify({ version: 1, game: 'hangman', on: '2026-01-01', deal, moves: [], outcome, misses: 0 })}\n`;
  };
  const history = [
    line('OWL', 'lost'),
    line('EMU', 'won'),
    line('NIÑO', 'lost', { language: 'es', maxMisses: 2 }),
    line('OWL', 'won'),
    line('EMU', 'lost'),
    line('EMU', 'left'),
  ];
  const folder = folderWith({ [`${personalFolder('.')}/history.jsonl`]: history.join(''), 'w.txt': 'owl\nemu\nyak\n' });
  const all = await events(folder, 'play --missed', 'giveup\nnew\ngiveup\n');
  expect(all[0].board).toMatchObject({ clue: 'clue 4', language: 'es', maxMisses: 6 });
  expect(all.at(-1).missed).toEqual(['NIÑO', 'EMU']);
  expect((await events(folder, 'play w.txt --missed', 'giveup\n'))[1].board).toMatchObject({
    number: 2,
    answer: 'EMU',
  });
});

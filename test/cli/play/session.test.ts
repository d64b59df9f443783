import { describe, expect, test } from 'vitest';
import { folderWith, setWith, THREE } from '../../support/folders.ts';
import { POSIX } from '../../support/hangman.ts';
import { inTerminal, playing } from '../../support/terminal.ts';

describe.runIf(POSIX)('at a terminal', () => {
  test('a person can play by typing what comes naturally', async () => {
    const game = await playing(setWith(THREE), 'play');
    await game.type('?', 'get a letter, for one miss');
    await game.type('x\x7fó', 'Yes, there is an O.');
    await game.type('owls', 'as an answer it is a letter too long');
    await game.type('owl', /A wrong answer loses the game[\s\S]*> solve owl/);
    expect(await game.type('', 'You won!')).toMatch(/Won 1, lost 0, streak 1[\s\S]*The solver (needed \d|lost)/);
    await game.type('', 'Clue: PLACE');
    await game.type('new', 'You passed over BIG BEN.');
    await game.type('give up', 'The answer was ROBIN HOOD.');
    expect(await game.quit('q\r')).toBe(0);
    expect(game.screen().trim()).toBe('You lost. The answer was ROBIN HOOD.\nWon 1, lost 1, unfinished 1.');
  });

  test('a solve that cannot fit is put back with the reason, and counts if it is sent again', async () => {
    const game = await playing(folderWith(), 'play --puzzle 2');
    await game.type('solve mary tyler more', /a letter short[\s\S]*> solve mary tyler more/);
    await game.type('\x7f\x7fore', 'You won!');
    await game.type('y', 'Puzzle 3');
    await game.type('solve ohio', 'letters short');
    await game.type('', 'You lost.');
  });

  test('no screen offers a move that would be refused', async () => {
    const game = await playing(folderWith(), 'play --answer ox');
    await game.sees('hint');
    expect(await game.type('hint', 'Here is O.')).not.toContain('hint');
    expect(await game.type('help', 'list these moves')).not.toMatch(/hint|new|resume/);
    expect(await game.type('x', 'You won!')).not.toMatch(/new|Enter/);
  });

  test('a selection is shuffled, and ends with what was missed', async () => {
    const game = await playing(folderWith({ 'words.csv': 'año\nowl\n' }), 'play words.csv --rounds 2');
    expect(await game.sees('Round 1 of 2')).not.toContain('seed');
    await game.type('new', 'Round 2 of 2');
    await game.type('giveup', /you won 0 of 2 rounds\. Missed: .*AÑO/);
    await game.quit();
    expect(game.screen()).toMatch(/Missed:\n( {2}OWL\n)? {2}AÑO[\s\S]*add --seed \d+/);
  });

  test('after a game there is one prompt, and the share text is the last thing printed', async () => {
    const game = await playing(folderWith(), 'play --date 2026-12-25');
    await game.type('giveup', 'You lost.');
    expect((await game.type('e', 'This game is over.')).match(/quit/g)).toHaveLength(1);
    await game.quit();
    expect(game.screen().trim()).toMatch(/Won 0, lost 1, unfinished 0\.\nhangman 2026-12-25: lost, 0 misses\n⚑$/);
  });

  test('in hidden words, hint needs no row, a name that cannot fit is put back once, and the score is shared', async () => {
    const game = await playing(folderWith(), 'hidden-words --date 2026-12-25 --plain');
    await game.type('hint', 'Row 1 is in');
    await game.type('hnit 2', 'Did you mean hint?');
    await game.type('1 central african republic', 'Enter alone sends: 1 central african republic');
    await game.type('', 'Row 1 is not CENTRAL AFRICAN REPUBLIC');
    await game.type('giveup', 'lost, 1 miss, 1 hint, score 0');
  });

  test('--versus takes a phrase in the chosen language, with the chosen misses', async () => {
    const game = await playing(folderWith(), 'play --versus --language tr --misses 2 --plain');
    await game.type('incir', '1 word, of 5 letters.');
    await game.type('', 'give a clue');
    await game.type('', '2 misses left.');
    await game.type('incir', 'Enter alone sends: solve incir');
    await game.type('', 'The answer is İNCİR.');
  });

  test('the screen follows a resize, and a long line never scrolls it', async () => {
    const game = await playing(folderWith(), 'play --puzzle 1');
    await game.sees('━━━━━ ━━━━━');
    game.resize(40, 16);
    await game.sees(/^.*Puzzle 1.*Won 0[\s\S]*_ _ _ _ {3}_ _/);
    game.child.write(`${'x'.repeat(70)}end`);
    expect(await game.sees('xxend')).toMatch(/^.*Puzzle 1/);
  });

  test('pasted lines guess nothing, and a flood of text does not hold up Ctrl-C', async () => {
    const game = await playing(setWith(THREE), 'play');
    expect(game.emulator.modes.bracketedPasteMode).toBe(true);
    expect(await game.press('\x1b[200~z\rq\rx\r\x1b[201~', '> z q x')).not.toContain('No Z');
    await game.type(`\x15${'x'.repeat(20_000)}`, 'it is 497 letters too long');
    expect(await game.quit('\x03')).toBe(130);
  });

  test('colour is used unless NO_COLOR is set', async () => {
    const raw = async (env) => (await playing(setWith(THREE), 'play', { env })).raw;
    expect(await raw({})).toMatch(/\[[\d;]+m/);
    expect(await raw({ NO_COLOR: '1' })).not.toMatch(/\[[\d;]+m/);
  });

  test('a warning is shown on the screen that would cover it', async () => {
    await inTerminal(setWith(`R2D2,5\n${THREE}`), 'play').sees(/HANGMAN[\s\S]*bad record passed over/);
  });

  test.each([
    ['play --plain', {}],
    ['play', { TERM: 'dumb' }],
  ])('"%s" with %j speaks in sentences, with a prompt and no escape code', async (args, env) => {
    const game = await playing(setWith(THREE), args, { env });
    await game.type('w', /> w\nW is letter 2 of word 1\. 6 misses left\.\n>/);
    await game.type('owl', 'Enter alone sends: solve owl');
    await game.type('', 'You won!');
    await game.quit();
    expect(game.raw).not.toContain('\x1b');
  });

  test.each(['play --versus', 'play --versus --plain'])(
    '"%s" hides the phrase, swaps the players and keeps both scores',
    async (args) => {
      const game = await playing(folderWith(), args);
      await game.type('12345', 'A phrase needs a letter');
      await game.press('zebrra', '> ••••••');
      await game.type('', '1 word, of 6 letters.');
      await game.type('no', /type a phrase[^•]*$/);
      await game.type('zebra', '1 word, of 5 letters.');
      await game.type('', 'give a clue');
      await game.type('has stripes', /Player 2 guesses[\s\S]*Clue: has stripes/);
      if (!args.endsWith('plain')) await game.type('\x1b[A\x1b[A\x1b[A\x1b[A\x1f\x15z', 'there is a Z');
      expect(game.raw).not.toMatch(/zebr|12345/i);
      await game.type('solve zebra', 'Player 1: 0, Player 2: 1');
      await game.type('new', 'Player 2, type a phrase for Player 1');
      await game.type('emu', 'Player 2, is this your phrase?');
      await game.type('show', 'EMU');
      await game.type('', 'Player 2, give a clue');
      await game.type('a bird', /Player 1 guesses[\s\S]*Clue: a bird/);
      await game.type('giveup', 'Player 1: 0, Player 2: 2');
    },
  );
});

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith, setWith, THREE } from '../../support/folders.ts';
import { POSIX, personalFolder } from '../../support/hangman.ts';
import { line, withHistory } from '../../support/history.ts';
import { ESC, inTerminal, playing, UP } from '../../support/terminal.ts';

const HOME = 'Daily hidden words';

async function openMenu(folder, options = {}, args = []) {
  const menu = inTerminal(folder, args, options);
  await menu.sees(HOME);
  return menu;
}

describe.runIf(POSIX)('the home menu', () => {
  test('Enter plays Hangman by keys, and the game returns to a menu that shows what has changed', async () => {
    const menu = await openMenu(setWith(THREE));
    expect(await menu.sees('$ hangman play --keys')).not.toContain('Resume');
    await menu.press('\r', 'Clue: THING');
    await menu.guess('owl');
    await menu.sees('You won!');
    await menu.press('\r', 'Clue: PLACE');
    await menu.press('z', 'No Z');
    await menu.press(ESC, /Play Hangman +streak 1[\s\S]*Resume +Hangman/);
    await menu.press('r', '$ hangman play --resume --keys');
    await menu.press('\r', /Puzzle 2[\s\S]* Z\n/);
    await menu.type('', 'Type the answer');
    await menu.type('giveup', 'Press Enter or Esc to quit.');
    expect(await menu.press('\r', /Missed words +1/)).not.toContain('Resume');
    await menu.press('9', '$ hangman play --missed --keys');
    await menu.press('\r', /Round 1 of 1[\s\S]*Clue: PLACE/);
    await menu.press(ESC, HOME);
    expect(await menu.quit('q')).toBe(0);
    expect(menu.screen()).toMatch(/^\$ hangman play --keys\nYour game is saved/);
  });

  test('a topic and a level make a command, and Esc goes back one step', async () => {
    const menu = await openMenu(folderWith());
    await menu.type('5', 'Choose a topic');
    await menu.type('3', '$ hangman play --clue place --level easy --keys');
    await menu.press(ESC, /▸ 3 +Place/);
    await menu.type('', 'Choose a level');
    await menu.press(`${UP}${UP}`, '--clue place --level hard');
    await menu.press('\r', 'Clue: PLACE');
  });

  test('picture words ask for a language and a topic at 40x16, and the language is remembered', async () => {
    const menu = await openMenu(folderWith(), { columns: 40, rows: 16 });
    await menu.type('6', /Choose a language[\s\S]*↓ \d+ more/);
    await menu.press('15', /▸ 15 Русский/);
    await menu.type('', 'Everything');
    await menu.press('2', '$ hangman play --pictures --language ru --clue animals --rounds 10 --misses 10 --keys');
    await menu.press('\r', 'Press a letter');
    await menu.press('щ', /(No|one) Щ|Щ's/);
    await menu.press(ESC, /▸ 6 Picture words/);
    await menu.press('\r', /▸ 15 Русский/);
  });

  test('the daily games show their state, and Esc leaves hidden words', async () => {
    const menu = await openMenu(folderWith());
    await menu.sees(/Daily hidden words +ready/);
    await menu.type('4', 'Name the countries');
    await menu.type('hint 1', 'Row 1 is in');
    await menu.press(ESC, /Daily hidden words +begun[\s\S]*Resume +hidden words/);
    await menu.type('r', '1 hint');
    await menu.type('giveup', 'You lost.');
    await menu.press(ESC, /Daily hidden words +lost/);
    await menu.type('s', 'Hidden words: won 0 of 1');
    await menu.press(ESC, HOME);
  });

  test('it offers the word lists in the folder, and shows why one cannot be played', async () => {
    const menu = await openMenu(folderWith({ 'my words.txt': 'kite\n', 'empty.csv': '', 'README.md': 'Hello' }));
    const files = await menu.type('2', 'Choose a word list');
    const keyOf = (name) => new RegExp(`(\\d) +${name}`).exec(files)[1];
    expect(files).not.toContain('README');
    await menu.type(keyOf('empty'), 'Quiz');
    await menu.type('', /Stats[\s\S]*empty\.csv/);
    await menu.type('', 'Another list');
    await menu.type('8', 'Choose a word list');
    await menu.type(keyOf('my words'), 'Quiz');
    await menu.press('3', '$ hangman play "my words.txt" --keys');
    await menu.press('\r', 'Round 1 of 1');
  });

  test('a new child types a name, chooses a list, a direction and a language, and sees their progress', async () => {
    const menu = await openMenu(withHistory([line('OWL', { player: 'Sam' })], 'dog\tperro\ncat\tgato\n'), {
      columns: 40,
      rows: 16,
    });
    await menu.type('2', 'Who is playing?');
    await menu.press('3', 'Type your name');
    await menu.type('Maya', 'Choose a word list');
    await menu.type('', 'Maya: week.txt');
    await menu.type('8', /DOG +clue: perro\n.*PERRO +clue: dog/);
    await menu.type('2', /Direction +write the right/);
    await menu.type('7', 'Spanish');
    await menu.type('3', /Language +Spanish/);
    await menu.type('2', /QUIZ.*Maya[\s\S]*Clue: (dog|cat)/);
    await menu.type('', 'Word 2 of 2');
    await menu.press(ESC, /Who is playing +Maya/);
    await menu.type('', 'Who is playing?');
    await menu.type('', /Language +Spanish\n.*Direction +write the right/);
    await menu.type('4', /2 words of Maya: 1 learning[\s\S]*go back to the menu/);
    await menu.press('\r', HOME);
  });

  test("four keys reach a child's last list from any folder, read as before only while the file is unchanged", async () => {
    const folder = withHistory([line('OWL', { player: 'Ada' })], 'dog\tperro\ncat\tgato\n');
    const quiz = await playing(folder, 'play week.txt --quiz --player Sam --language es --puzzle-column 2');
    await quiz.type('', 'Word 2 of 2');
    await quiz.quit('\x04');
    mkdirSync(join(folder, 'other'));
    const threeKeys = async () => {
      const menu = await openMenu(folder, { shell: 'cd other; exec "$@"' });
      await menu.type('2', 'Who is playing?');
      await menu.press('2', 'Sam: week.txt');
      return menu;
    };
    await (await threeKeys()).press('\r', /Word 1 of 2.*Sam[\s\S]*Clue: (dog|cat)[\s\S]*ñ/);
    writeFileSync(join(folder, 'week.txt'), 'uno\ndos\n');
    await (await threeKeys()).sees('week.txt --practice --language es --keys --player Sam');
  });

  test('a question about a list is asked once, for every player, until the file changes', async () => {
    const folder = withHistory([line('OWL', { player: 'Ada' })], 'Paris, Texas\nRome, Italy\n');
    const menu = await openMenu(folder, {}, ['--player', 'Sam']);
    const practise = async (playerKey, wanted) => {
      await menu.type('2', 'Who is playing?');
      await menu.press(playerKey, wanted);
    };
    await practise('2', 'Choose a word list');
    await menu.type('', /Which is right\?[\s\S]*PARIS +clue: Texas *\n.*PARIS, TEXAS/);
    await menu.type('2', /▸ 1 +Practise/);
    expect(await menu.type('', 'Word 1 of 2')).not.toContain('no question');
    await menu.press(ESC, HOME);
    await practise('1', 'Choose a word list');
    await menu.type('', /Ada: week.txt[\s\S]*--practice --delimiter/);
    await menu.type('4', 'PARIS, TEXAS new');
    writeFileSync(join(folder, 'week.txt'), 'Oslo, Norway\nRome, Italy\n');
    await menu.press('\r', HOME);
    await practise('1', 'OSLO, NORWAY');
    await menu.type('', /Ada: week.txt[\s\S]*Direction +write the left/);
  });

  test('a direction that cannot be played is refused, and the list stays as it was', async () => {
    const menu = await openMenu(withHistory([], 'dog\t狗\ncat\t猫\n'));
    await menu.type('2', 'Choose a word list');
    await menu.type('', 'write the left');
    await menu.type('7', 'Which do you write?');
    await menu.type('2', 'cannot be played');
    expect(await menu.press(ESC, 'write the left')).not.toContain('--puzzle-column');
  });

  test('hidden words has an easy level', async () => {
    const menu = await openMenu(folderWith());
    await menu.type('7', 'Every country');
    await menu.type('2', '(easy)');
  });

  test('a choice with nothing to play says why, and a history that cannot be read does not stop the menu', async () => {
    const menu = await openMenu(folderWith({ [`${personalFolder('.')}/history.jsonl/file`]: '' }));
    await menu.sees('cannot read');
    await menu.type('9', 'When you lose a puzzle');
    await menu.type('2', 'save a .txt list');
  });

  test('the plain form has no escape code, and passes --plain on', async () => {
    const menu = await openMenu(setWith(THREE), {}, ['--plain']);
    await menu.type('77', 'That is not one of the choices.');
    await menu.type('s', /no game finished yet[\s\S]*1: Play Hangman\. Command: hangman play --keys --plain/);
    await menu.type('', 'Clue: THING.');
    await menu.press('w', 'W is letter 2 of word 1.');
    await menu.press(ESC, /r: Resume, Hangman[\s\S]*>/);
    expect(await menu.quit('q\r')).toBe(0);
    expect(menu.raw).not.toContain('\x1b');
  });

  test('a dumb terminal plays a line at a time, and the end of its input ends the menu too', async () => {
    const menu = await openMenu(setWith(THREE), { env: { TERM: 'dumb' } });
    await menu.type('', /\$ hangman play\n[\s\S]*Clue: THING/);
    expect(await menu.quit('\x04')).toBe(0);
  });
});

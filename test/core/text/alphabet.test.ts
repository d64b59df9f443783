import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hangman, restartHangman, startHangman } from '../../../src/core/hangman/game.ts';
import { GameLoop } from '../../../src/core/play/game-loop.ts';
import { startRound } from '../../../src/core/play/round.ts';
import { parsePhrase } from '../../../src/core/rules.ts';
import { alphabetOf, detectLanguage, findLanguage, LANGUAGES, scriptOf } from '../../../src/core/text/languages.ts';
import { playLines } from '../../support/games.ts';

const dealOf = (language, text) => ({
  number: null,
  phrase: parsePhrase(text, alphabetOf(language)).value,
  clue: null,
  category: null,
  language,
});
const play = (language, text, lines) => playLines(hangman, startHangman(dealOf(language, text)), lines);

test.each([
  ['es', 'añón', 'n', '___N'],
  ['es', 'añón', 'ño', '_ÑÓ_'],
  ['es', 'an\u0303o', 'ñ', '_Ñ_'],
  [undefined, 'añón', 'n', '_Ñ_N'],
  ['pl', 'łolqx', 'l', '__LQX'],
  ['sv', 'åaé', 'ae', '_AÉ'],
  ['tr', 'kırık iş', 'i', '_____ İ_'],
  ['tr', 'kırık iş', 'I', '_I_I_ __'],
  ['tr', 'millî', 'İ', '_İ__Î'],
  ['hu', 'őoö', 'ö', 'Ő_Ö'],
  ['de', 'Größe', 'so', '__Öß_'],
  ['fr', 'cœur', 'o', '_Œ__'],
  ['ru', 'ёжей', 'еи', 'Ё_Е_'],
  ['ru', 'и\u0306од', 'й', 'Й__'],
  ['ru', 'за\u0301мок B12', 'а', '_А\u0301___ B12'],
  ['uk', 'мʼяї', 'і', '_ʼ__'],
  ['el', 'σοφός', 'σο', 'ΣΟ_ΟΣ'],
  ['el', 'τσάι', 'ι', '___Ϊ'],
])('in %s, %s with %s guessed shows %s', (language, text, letters, mask) => {
  expect(play(language, text, [...letters]).board.mask).toBe(mask);
});

test.each([
  ['es', 'año', 'ano', 'lost'],
  ['es', 'camión', 'camion', 'won'],
  ['de', 'Größe', 'groesse', 'won'],
  ['de', 'Größe', 'GROSSE', 'won'],
  ['de', 'Groesse', 'größe', 'won'],
  [undefined, 'Größe', 'groesse', 'lost'],
  ['sv', 'öl', 'oel', 'lost'],
  ['tr', 'incir', 'incir', 'won'],
  ['tr', 'kır', 'kir', 'lost'],
  ['tr', 'kır', 'KIR', 'won'],
  ['ru', 'ёлка', 'Елка', 'won'],
  ['ru', 'мой', 'мои', 'lost'],
  ['uk', 'мʼяч', "м'яч", 'won'],
  ['el', 'σοφός', 'σοφοσ', 'won'],
])('in %s, %s solved as %s is %s', (language, text, answer, status) => {
  expect(play(language, text, [`solve ${answer}`]).board.status).toBe(status);
});

test.each([
  ['es', 'á', 'Guess A'],
  ['el', 'ά', 'Guess Α'],
  ['ru', 'ё', 'Guess Е'],
  ['ru', 'a', 'not in the Russian alphabet'],
  ['pl', 'q', 'not in the Polish alphabet'],
  [undefined, 'ñ', 'Guess N'],
])('in %s, %s is a free unknown move that says "%s"', (language, letter, why) => {
  const [turn] = play(
    language,
    'abc абв αβγ'.split(' ').find((text) => dealOf(language, text).phrase),
    [letter],
  ).turns;
  expect(turn).toMatchObject({ reason: 'unknown-move', message: expect.stringContaining(why), board: { misses: 0 } });
});

test('the word moves keep working in Turkish, where their i is another letter', () => {
  expect(play('tr', 'incir', ['hint', 'giveup']).events).toEqual(['hint', 'giveup']);
});

test('in every language, a word is won by its letters in either case, and its saved moves replay it', () => {
  const words = fc
    .constantFrom(...LANGUAGES)
    .chain(({ language, letters }) =>
      fc.tuple(
        fc.constant(language),
        fc.array(fc.constantFrom(...letters), { minLength: 1, maxLength: 12 }),
        fc.boolean(),
      ),
    );
  fc.assert(
    fc.property(words, ([language, letters, lower]) => {
      const typed = letters.map((letter) => (lower ? letter.toLocaleLowerCase(language) : letter));
      const deal = dealOf(language, typed.join('').normalize('NFD'));
      const loop = new GameLoop(hangman, { games: 1 });
      loop.round = startRound(hangman, { deal, first: startHangman(deal) });
      for (const line of typed) loop.play(line);
      const { round } = loop;
      expect(hangman.view(round.state)).toMatchObject({ status: 'won', misses: 0, answer: letters.join('') });
      const first = restartHangman(JSON.parse(JSON.stringify(deal)));
      expect(startRound(hangman, { deal, first }, round.moves).state).toEqual(round.state);
    }),
    { numRuns: 400 },
  );
});

test('no alphabet has a letter twice, and the well-known ones have their usual sizes', () => {
  expect(LANGUAGES.filter(({ letters }) => new Set(letters).size !== letters.length)).toEqual([]);
  const sizes = Object.fromEntries(LANGUAGES.map(({ language, letters }) => [language, letters.length]));
  expect(sizes).toMatchObject({ es: 27, fr: 26, de: 26, pl: 32, tr: 29, sv: 29, ru: 32, uk: 33, el: 24 });
});

test('a tag is matched by its language alone', () => {
  const found = ['pt-BR', 'DE', 'es_419', 'xx', 'english', 'es-'].map((tag) => findLanguage(tag)?.language);
  expect(found).toEqual(['pt', 'de', 'es', undefined, undefined, undefined]);
});

test.each([
  [['кот', 'ёж'], 'ru'],
  [['сова', 'кіт'], 'uk'],
  [['σοφός', 'ΐ'], 'el'],
  [['ђак'], undefined],
  [['owl'], undefined],
])('%j is detected as %s', (texts, language) => {
  expect(detectLanguage(texts)?.language).toBe(language);
});

test('a script is named by most of its letters', () => {
  const texts = ['año', 'витамин C', 'שלום', 'قطة', '猫', '猫です', '고양이', 'बिल्ली', '42'];
  expect(texts.map(scriptOf).join()).toBe('Latin,Cyrillic,Hebrew,Arabic,Chinese,Japanese,Korean,other,');
});

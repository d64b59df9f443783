import { expect, test } from 'vitest';
import { hangman, startHangman } from '../../../src/core/hangman/game.ts';
import { dealFromList } from '../../../src/core/hangman/list-entry.ts';
import { parsePhrase } from '../../../src/core/rules.ts';
import { playLines } from '../../support/games.ts';

const play = (text, lines) => playLines(hangman, startHangman({ phrase: parsePhrase(text).value }), lines);

test.each([
  ['año', 'n', '_Ñ_'],
  ['an\u0303o', 'n', '_Ñ_'],
  ['Straße', 's', 'S___ß_'],
  ['Ærø', 'ao', 'Æ_Ø'],
  ['ẹ\u0301ja', 'e', 'Ẹ\u0301__'],
  ["Newton's 3rd_law!", 'w', "__W___'_ 3__ __W!"],
])('%s with %s guessed shows %s', (text, letters, mask) => {
  expect(play(text, [...letters]).board.mask).toBe(mask);
});

test.each([
  ['1984', 'empty-puzzle'],
  ['Москва', 'bad-character'],
  ['caf\ufffd', 'bad-character'],
  ['a\x1b[2J', 'bad-character'],
  ['a'.repeat(61), 'too-long'],
])('%j is no phrase: %s', (text, code) => {
  expect(parsePhrase(text).problems).toMatchObject([{ code }]);
});

test.each([
  ['X RAY', 'x-ray', 'won'],
  ['CAFE', '“Café!”', 'won'],
  ['Straße', 'strasse', 'won'],
  ["Newton's law", 'newtons law', 'won'],
  ['R&B', 'r and b', 'won'],
  ['R AND B', 'r&b', 'won'],
  ['R2-D2', 'r3d3', 'lost'],
  ['OWL', 'owlя', 'lost'],
])('%s solved as %s is %s', (text, answer, status) => {
  expect(play(text, [`solve ${answer}`]).board.status).toBe(status);
});

test('a hint uncovers the leftmost covered letter everywhere, for one miss', () => {
  expect(play('banana', ['b', 'hint']).board).toMatchObject({ mask: 'BA_A_A', guessed: 'BA', misses: 1, hintsUsed: 1 });
});

test('a hint never ends a game, either way', () => {
  expect(play('banana', ['b', 'a', 'hint']).events.at(-1)).toBe('no-hint');
  expect(play('banana', [...'vwxy', 'hint', 'hint']).events.slice(-2)).toEqual(['hint', 'no-hint']);
});

test.each([
  ['OWL', 'An owl hoots; an owlet, or a bowl, does not. OWL!', 'An ___ hoots; an owlet, or a bowl, does not. ___!'],
  ['X RAY', "an x-ray's use", "an ___'s use"],
  ['AÑO', 'Un año', 'Un ___'],
])('the hint for %s does not give it away', (phrase, hint, clue) => {
  expect(dealFromList({ phrase, hint, category: phrase }, 1)).toMatchObject({ clue, category: '___' });
});

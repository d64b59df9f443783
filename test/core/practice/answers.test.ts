import { expect, test } from 'vitest';
import { hangman, startHangman } from '../../../src/core/hangman/game.ts';
import { replay, respond } from '../../../src/core/play/referee.ts';
import { isSpeltRight } from '../../../src/core/practice/answers.ts';
import { markSlip } from '../../../src/core/practice/slip.ts';
import { alphabetOf } from '../../../src/core/text/languages.ts';

test.each([
  ['FRIEND', ' Friend ', undefined],
  ["DON'T", 'don’t', undefined],
  ['WE’RE', "we're", undefined],
  ['ROJO/A', 'roja', 'es'],
  ['ROJO/A', 'rojo', 'es'],
  ['PROFESOR/A', 'profesora', 'es'],
  ['INGLÉS/A', 'inglesa', 'es'],
  ['EL/LA PROFESOR/A', 'la profesora', 'es'],
  ['SOFA; COUCH', 'couch', undefined],
  ['BIG/LARGE/HUGE', 'huge', undefined],
  ['ICE CREAM/GELATO', 'gelato', undefined],
  ['TO RUN/JOG', 'to jog', undefined],
  ['БОБЁР', 'бобер', 'ru'],
  ['CŒUR', 'coeur', 'fr'],
  ['STRAßE', 'STRASSE', 'de'],
  ['DAS HAUS, -\u0308ER', 'das Haus', 'de'],
  ['CAFÉ', 'cafe\u0301', 'fr'],
  ['ΣΟΦΟΣ', 'σοφός', 'el'],
  ['STRAßE', 'Straße', 'de'],
  ['IŞIK', 'ışık', 'tr'],
  ['(TO) RUN', 'run', undefined],
  ['(TO) RUN', 'to run', undefined],
  ['LAUFEN (UGS.)', 'laufen', 'de'],
  ['DIE GABEL, -N', 'die Gabel', 'de'],
  ['BIG/LARGE', 'large', undefined],
  ['BIG/LARGE', 'big / large', undefined],
])('%s may be spelt %j', (phrase, typed, language) => {
  expect(isSpeltRight(typed, phrase, alphabetOf(language))).toBe(true);
});

test.each([
  ['CAFÉ', 'cafe', 'fr'],
  ["WE'RE", 'were', undefined],
  ["DON'T", "do'nt", undefined],
  ['WERE', 'we’re', undefined],
  ['ROJO/A', 'a', 'es'],
  ['EL/LA ESTUDIANTE', 'el', 'es'],
  ['A/AN', 'a', undefined],
  ['МОЙ', 'мои', 'ru'],
  ['STRAßE', 'strasse', 'de'],
  ['ICE CREAM', 'icecream', undefined],
  ['T-SHIRT', 't shirt', undefined],
  ['(TO) RUN', 'to', undefined],
])('%s may not be spelt %j', (phrase, typed, language) => {
  expect(isSpeltRight(typed, phrase, alphabetOf(language))).toBe(false);
});

test.each([
  ['FRIEND', 'freind', 'frEInd', 'frIEnd'],
  ['BECAUSE', 'becuse', 'becuse', 'becAuse'],
  ['UNTIL', 'untill', 'untilL', 'until'],
  ['BIG/LARGE', 'larje', 'larJe', 'larGe'],
])('a slip in %s, %s, is marked as %s and %s', (phrase, typed, ...marked) => {
  const show = (letters) => letters.map(({ letter, isMarked }) => (isMarked ? letter : letter.toLowerCase())).join('');
  expect(Object.values(markSlip(typed, { phrase })).map(show)).toEqual(marked);
});

test('in practice a note shows from the start, and neither its letters nor its absence cost anything', () => {
  const deal = { number: 1, phrase: '(TO) RUN', clue: null, category: null };
  const state = startHangman({ ...deal, showsNotes: true });
  expect([startHangman(deal).mask, state.mask]).toEqual(['(__) ___', '(TO) ___']);
  expect(respond(hangman, state, 't', false).state).toBe(state);
  expect([['r', 'u', 'n'], ['solve run']].map((moves) => replay(hangman, state, moves).status)).toEqual(['won', 'won']);
});

test.each([
  ['hu', 'SZŐLŐ', 'ö', "Yes, there are two Ő's."],
  ['ru', 'ЁЖ', 'е', 'Yes, there is one Ё.'],
  ['de', 'SPAß', 's', 'Yes, there are an S and one ß.'],
  ['ru', 'ЁЖИК', 'hint', 'Here is Ё.'],
  ['hu', 'KUTYA', 'ty', 'TY is two guesses here: T, and then Y.'],
  ['nl', 'IJS', 'ij', 'IJ is two guesses here: I, and then J.'],
])('in %s, with %s, the reply to %s teaches the right spelling', (language, phrase, move, message) => {
  expect(respond(hangman, startHangman({ phrase, language }), move, false).reply.message).toBe(message);
});

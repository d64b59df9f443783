import { describe, expect, test } from 'vitest';
import { played, reading } from '../../../support/word-lists.ts';

const BOTH = 'OWL (night bird); YAK (hairy ox)';

describe('a numbered or bulleted list', () => {
  test.each(['- ', '* ', '• ', '1. ', '1) ', '- [ ] ', '  - [x] '])('loses its mark %j', async (mark) => {
    expect(await played(`${mark}owl\n${mark}yak`)).toBe('OWL; YAK');
  });

  test.each([
    ['has a title', 'Week 3 spellings\n\n1. owl\n2. yak', 'OWL; YAK'],
    ['has categories', 'Birds\n- owl\n- emu\nFish:\n- cod', 'OWL <Birds>; EMU <Birds>; COD <Fish>'],
    ['keeps a line whose mark was forgotten', '- owl\nyak\n- emu\n- ant', 'OWL; YAK; EMU; ANT'],
    ['has hints', '1. owl: night bird\n2. yak: hairy ox', BOTH],
    [
      'keeps a first item that has no hint, or is a heading word',
      '- word\n- a - b\n- c - d\n- e - f',
      'WORD; A (b); C (d); E (f)',
    ],
    ['may have several items on a line', '1. owl   2. yak\n3) emu, 4) sea lion', 'OWL; YAK; EMU; SEA LION'],
    [
      'keeps the numbered senses of a hint',
      '1. run - a race 2. a tear\n2. set - a kit 2. a stage',
      'RUN (a race 2. a tear); SET (a kit 2. a stage)',
    ],
    ['may have bare numbers that count up', '1 owl\n2 yak\n3 emu', 'OWL; YAK; EMU'],
    ['is not a list of titles with numbers', '7 dwarfs\n101 dogs\n12 monkeys', '7 DWARFS; 101 DOGS; 12 MONKEYS'],
  ])('%s', async (_, text, entries) => expect(await played(text)).toBe(entries));
});

describe('a puzzle and its hint', () => {
  test.each([' - ', ' – ', ' — ', ' = ', '=', ' -> ', ' -- ', '\xa0-\xa0'])('are divided by %j', async (dash) => {
    expect(await played(`owl${dash}night bird\nyak${dash}hairy ox`)).toBe(BOTH);
  });

  test.each([
    [
      'with hyphens, commas and more dashes',
      'x-ray - big, bright\nyo-yo – up, down - up',
      'X-RAY (big, bright); YO-YO (up, down - up)',
    ],
    ['in brackets', '[Owl] (night bird)\n[Yak] (hairy ox)', BOTH],
    [
      'as in a dictionary',
      'owl n. bird; sage\nhunt (v): chase; seek\nsly  adj. wily; smart',
      'OWL (n. bird; sage); HUNT ((v): chase; seek); SLY (adj. wily; smart)',
    ],
    ['with keys', 'term:owl\ndef:night bird\nterm:yak\ndef:hairy ox', BOTH],
    ['on two lines', 'owl\nA bird.\nyak\nAn ox.', 'OWL (A bird.); YAK (An ox.)'],
    [
      'on two lines, with a title and numbers',
      'Week 1\n\n1. owl\nA bird.\n\n2. yak\nAn ox.',
      'OWL (A bird.); YAK (An ox.)',
    ],
  ])('are read %s', async (_, text, entries) => expect(await played(text)).toBe(entries));

  test('stay in step after a word that has no hint', async () => {
    const pairs = (words) => words.map((word) => `${word}\nIt is a ${word}.\n`).join('');
    const { entries } = await reading(`${pairs([...'abcdef'])}owl\n${pairs([...'ghijkl'])}`);
    expect(entries.map(({ phrase }) => phrase).join('')).toBe('ABCDEFOWLGHIJKL');
  });

  test.each([
    [{ arrangement: 'pairs' }, 'owl\nnight bird\nyak\nhairy ox', BOTH],
    [{ delimiter: 'space' }, 'owl night bird\nyak hairy ox', BOTH],
    [{ delimiter: 'none' }, 'owl\nA bird.\nyak\nAn ox.', 'OWL; A BIRD.; YAK; AN OX.'],
    [{ delimiter: 'none' }, '- owl - bird', '- OWL - BIRD'],
  ])('are read as %j says', async (options, text, entries) => expect(await played(text, options)).toBe(entries));
});

describe('every cell is a puzzle', () => {
  test.each([
    ['on one line', 'owl, yak, word, clue, big ben', {}, 'OWL; YAK; WORD; CLUE; BIG BEN'],
    ['on a line that is longer than a row may be', `owl,${'"yak",'.repeat(900)}ant`, {}, 'OWL; YAK; ANT'],
    [
      'on a long line of words, when asked',
      `owl ${'yak '.repeat(20)}emu`,
      { arrangement: 'every-cell' },
      'OWL; YAK; EMU',
    ],
    ['on wrapped lines', 'a1, b1, c1, d1, e1, f1,\ng1', {}, 'A1; B1; C1; D1; E1; F1; G1'],
    [
      'below several names',
      'Pets:\ncat, dog, rat\nFish:\ncod, eel, ray',
      {},
      'CAT <Pets>; DOG <Pets>; RAT <Pets>; COD <Fish>; EEL <Fish>; RAY <Fish>',
    ],
    ['below their names', 'Pets:\ncat, dog, rat, hen', {}, 'CAT <Pets>; DOG <Pets>; RAT <Pets>; HEN <Pets>'],
    ['when asked', 'owl yak\nemu', { arrangement: 'every-cell' }, 'OWL; YAK; EMU'],
    [
      'at spaces when asked',
      'owl yak emu ant bee',
      { delimiter: 'space', arrangement: 'every-cell' },
      'OWL; YAK; EMU; ANT; BEE',
    ],
  ])('%s', async (_, text, options, entries) => expect(await played(text, options)).toBe(entries));

  test.each([
    ['the quick brown fox', 'THE QUICK BROWN FOX'],
    ['owl,3,hoots', 'OWL (hoots)'],
  ])('but not in %j', async (text, entries) => expect(await played(text)).toBe(entries));
});

test.each([
  ['#separator:tab\n#html:true\nowl\t<b>night</b>&nbsp;bird\nyak\thairy<br>ox [sound:a.mp3]', BOTH],
  ['#separator:tab\n#guid column:1\n#notetype column:2\nq\tBasic\towl\tnight bird\nr\tBasic\tyak\thairy ox', BOTH],
  ['#separator:tab\n#html:true\nword\tWort\nowl\tEule', 'WORD (Wort); OWL (Eule)'],
  ['#separator:tab\n<b>owl</b>\tEule<hr>Vogel\nyak\tYak', 'OWL (Eule Vogel); YAK (Yak)'],
  ['#separator:Semicolon\n#columns:Hint;Word\nnight bird;owl\nhairy ox;yak', BOTH],
  ['#separator:|\n#html:false\n#deck column:1\n#tags column:4\nEn::Birds|owl|a <b>|x', 'OWL <Birds> (a <b>)'],
])("Anki's headers are obeyed in %j", async (text, entries) => expect(await played(text)).toBe(entries));

test.each([
  ['=== Birds ===\nowl\n-- Fish --\ncod', 'OWL <Birds>; COD <Fish>'],
  ['Q: Who hoots?\nA: owl\nQ: Who purrs?\nA: cat', 'OWL (Who hoots?); CAT (Who purrs?)'],
  ['a: ant\na: ape\nb: bee\nb: bat\nq: quail\nq: queen', 'ANT <a>; APE <a>; BEE <b>; BAT <b>; QUAIL <q>; QUEEN <q>'],
])('%j is read as %s', async (text, entries) => expect(await played(text)).toBe(entries));

import fc from 'fast-check';

export const ALPHABET = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

export const legalPuzzle = fc.stringMatching(/^[A-Z]{1,6}( [A-Z]{1,6}){0,2}$/);

export const clueCode = fc.integer({ min: 1, max: 5 });

export const anyText = fc.oneof(fc.string(), fc.string({ unit: 'binary' }));

const scrap = fc.constantFrom(
  '"',
  '""',
  ',',
  ';',
  '\t',
  ' ',
  'OWL',
  'owl',
  'É',
  '-',
  '3',
  '4.0',
  '9',
  'puzzle',
  'clue',
  'sep=;',
);

/** A puzzle file as nobody should save it: good records in any dialect, among headings and debris. */
export const messyFile = fc
  .tuple(
    fc.constantFrom(',', ';', '\t'),
    fc.constantFrom('\n', '\r\n', '\r'),
    fc.constantFrom('', '\n', '\x1a', '\n\x1a\n\x1a\n'),
  )
  .chain(([separator, ending, tail]) => {
    const record = fc
      .tuple(legalPuzzle, clueCode, fc.boolean())
      .map(([puzzle, code, quoted]) => `${quoted ? `"${puzzle}"` : puzzle.toLowerCase()}${separator}${code}`);
    const special = fc.constantFrom('', `puzzle${separator}clue`, `sep=${separator}`, 'A,1', 'B;2');
    const debris = fc.array(scrap, { maxLength: 5 }).map((scraps) => scraps.join(''));
    return fc.array(fc.oneof(record, special, debris), { maxLength: 8 }).map((lines) => lines.join(ending) + tail);
  });

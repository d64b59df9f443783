import { expect, test } from 'vitest';
import { setIn } from '../../../src/tools/set/data-folder.ts';
import { listPuzzles } from '../../../src/tools/set/list.ts';
import { addPuzzle } from '../../../src/tools/set/write-record.ts';
import { folderWith, THREE } from '../../support/folders.ts';

const CLEAN = {
  'HMPuzz.dat': THREE,
  'HMClues.dat': '2,"PLACE"\n3,"THING"\n5,"FICTIONAL CHARACTER"\n',
  'LastPuzz.dat': '2\n',
};
const HEADINGS = { 'HMPuzz.dat': 'Phrase,Clue Code\n', 'HMClues.dat': 'Code,Description\n', 'LastPuzz.dat': '' };

const FORMS = {
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  CR: (text) => text.replaceAll('\n', '\r'),
  'mixed line ends': (text) => text.replace('\n', '\r\n').replace(/\n$/, '\r'),
  'no final newline': (text) => text.trimEnd(),
  'a closing Ctrl-Z': (text) => `${text}\x1a`,
  'Ctrl-Z straight after the last line': (text) => `${text.trimEnd()}\x1a\r\n`,
  'a UTF-8 byte-order mark': (text) => `\ufeff${text}`,
  'UTF-16LE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16BE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'blank lines': (text) => `\n \t\n${text.replaceAll('\n', '\n\n')}`,
  'rows of bare separators': (text) => `;;\n${text},,\n"",""\n`,
  semicolons: (text) => text.replaceAll(',', ';'),
  tabs: (text) => text.replaceAll(',', '\t'),
  'a sep= line': (text) => `sep=|\n${text.replaceAll(',', '|')}`,
  'quotes on all fields': (text) => text.replace(/\d/g, '"$&"'),
  'no quotes': (text) => text.replaceAll('"', ''),
  'spaces around fields': (text) => text.replace(/^.+$/gm, ' $& ').replaceAll(',', ' , '),
  'no-break spaces': (text) => text.replaceAll(' ', '\u00a0'),
  'empty trailing fields': (text) => text.replaceAll('\n', ',,\n'),
  'lower case': (text) => text.toLowerCase(),
  '4.0 for 4': (text) => text.replace(/\d/g, '$&.0'),
  'a heading row': (text, name) => HEADINGS[name] + text,
};

test.each(Object.entries(FORMS))(
  'with %s, all three files read as clean ones, and add keeps every record',
  async (_, save) => {
    const saved = Object.entries(CLEAN).map(([name, text]) => [name, save(text, name)]);
    const set = setIn(folderWith(Object.fromEntries(saved)), {});
    const puzzles = [
      { number: 1, puzzle: 'OWL', clueCode: 3, clue: 'THING' },
      { number: 2, puzzle: 'BIG BEN', clueCode: 2, clue: 'PLACE' },
      { number: 3, puzzle: 'ROBIN HOOD', clueCode: 5, clue: 'FICTIONAL CHARACTER' },
    ];
    expect(await listPuzzles(set)).toMatchObject({ puzzles, next: 3, warnings: [] });
    await addPuzzle(set, 'kite', 'thing');
    expect((await listPuzzles(set)).puzzles).toMatchObject([
      ...puzzles,
      { number: 4, puzzle: 'KITE', clueCode: 3, clue: 'THING' },
    ]);
  },
);

import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';

const TOPICS = ['Animals', 'Useful tools'];

// No word has a vowel, so none is a heading, a clue, a title or part of a hint.
const word = fc.stringMatching(/^[bcdfgh]{3,4}$/);
const spelling = fc.constantFrom(
  (one) => one,
  (one) => one,
  (one, other) => `${one} ${other}`,
  (one, other) => `${one}-${other}`,
  (one, other) => `${one}.${other}`,
  (one, other) => `${one} "${other}"`,
  (one, other) => `"${one}" ${other}`,
);
const hint = fc.constantFrom('a note', 'it says "so"', 'one, two', 'this; that', 'see: there', 'on\ntwo lines');

/** The first entry of every five may hold a comma. `puzzle` is what a set should make of it. */
const entries = fc
  .uniqueArray(fc.tuple(word, word, spelling, hint, fc.boolean()), {
    minLength: 5,
    maxLength: 10,
    selector: ([one]) => one,
  })
  .map((parts) =>
    parts.map(([one, other, spell, note, comma], index) => {
      const text = comma && index % 5 === 0 ? `${one}, ${other}` : spell(one, other);
      const puzzle = text.match(/\w+/g).join(' ').toUpperCase();
      return {
        text,
        puzzle,
        topic: TOPICS[index < 3 ? 0 : 1],
        hint: `${note} ${'aeiou'[index % 5].repeat(index + 1)}`,
      };
    }),
  );

const topics = (list) => TOPICS.map((name) => [name, list.filter(({ topic }) => topic === name)]);
const comments = fc.subarray(['# my list', '# saved, at last, by me, today', '# the "best']);

const plain = fc
  .record({ list: entries, comments, heading: fc.subarray(['Word']), sections: fc.boolean() })
  .map(({ list, comments, heading, sections }) => {
    const lines = topics(list).flatMap(([topic, some]) => [
      sections ? `[${topic}]` : '',
      ...some.map(({ text }) => text),
    ]);
    return { list, text: [...comments, ...heading, ...lines].join('\n') };
  });

const HEADINGS = {
  none: undefined,
  known: { number: 'No', text: 'Word', topic: 'Category', hint: 'Hint' },
  gained: { number: 'Id', text: 'Answer', topic: 'Topic', hint: 'Definition' },
  unknown: { number: 'Nummer', text: 'Wort', topic: 'Art', hint: 'Hinweis' },
};

const table = fc
  .record({
    list: entries,
    comments,
    delimiter: fc.constantFrom('\t', ';', ',', '|', ':'),
    columns: fc.constantFrom('text hint', 'text topic', 'topic text', 'number text hint', 'topic text hint'),
    heading: fc.constantFrom(...Object.values(HEADINGS)),
    titles: fc.subarray(['Quiz night', 'The "best" of week one']),
    padded: fc.boolean(),
    again: fc.boolean(),
    quoted: fc.boolean(),
  })
  .map(({ list, comments, delimiter, columns, heading, titles, padded, again, quoted }) => {
    const keys = columns.split(' ');
    const rows = [
      ...titles.map((title) =>
        padded && heading === HEADINGS.known ? keys.map((_, index) => (index ? '' : title)) : [title],
      ),
      ...[heading, ...list.slice(0, 4), again && heading, ...list.slice(4)]
        .filter(Boolean)
        .map((row, number) => keys.map((key) => row[key] ?? String(number))),
    ];
    return { list, text: [...comments, stringify(rows, { delimiter, quoted })].join('\n') };
  });

const marked = fc
  .tuple(entries, comments, fc.constantFrom('/////', ' - ', '=', ' => '))
  .map(([list, comments, mark]) => ({
    list,
    text: [...comments, ...list.map(({ text }, index) => `${text}${mark}a ${'e'.repeat(index + 1)}`)].join('\n'),
  }));

const json = fc
  .tuple(
    entries,
    fc.constantFrom(0, 2),
    fc.constantFrom(
      (list) => list.map(({ text }) => text),
      (list) => list.map(({ text, hint }) => ({ hint, word: text })),
      (list) => list.map(({ text, topic }, id) => ({ id, kind: topic, name: text })),
      (list) => Object.fromEntries(topics(list).map(([topic, some]) => [topic, some.map(({ text }) => text)])),
      (list) => topics(list).map(([category, some]) => ({ category, words: some.map(({ text }) => text) })),
    ),
  )
  .map(([list, indent, shape]) => ({ list, text: JSON.stringify(shape(list), null, indent) }));

/** A word list's text in any shape, and the entries that are truly in it. */
export const wordList = fc.oneof(plain, table, table, marked, json);

import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { readPlayable } from '../../src/tools/lists/playable.ts';

export const reading = (text, { path = 'list.txt', ...options } = {}) => readPlayable({ path, text }, options);

/** Each entry as `PHRASE`, `PHRASE <category>` or `PHRASE (hint)`. */
export async function played(text, options) {
  const { entries } = await reading(text, options);
  return entries
    .map(({ phrase, category, hint }) => [phrase, category && `<${category}>`, hint && `(${hint})`])
    .map((parts) => parts.filter(Boolean).join(' '))
    .join('; ');
}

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
    return { list, linesPerRow: 1, text: [...comments, ...heading, ...lines].join('\n') };
  });

const HEADINGS = {
  none: undefined,
  known: { number: 'No', text: 'Word', topic: 'Category', hint: 'Hint' },
  gained: { number: 'Id', text: 'Answer', topic: 'Topic', hint: 'Definition' },
  german: { number: 'Nummer', text: 'Wort', topic: 'Thema', hint: 'Hinweis' },
  unknown: { number: 'Row', text: 'Beast', topic: 'Sort', hint: 'Remark' },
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
      ...titles.map((title) => (padded ? keys.map((_, index) => (index ? '' : title)) : [title])),
      ...[heading, ...list.slice(0, 4), again && heading, ...list.slice(4)]
        .filter(Boolean)
        .map((row, number) => keys.map((key) => row[key] ?? String(number))),
    ];
    return { list, linesPerRow: 1, text: [...comments, stringify(rows, { delimiter, quoted })].join('\n') };
  });

const marked = fc
  .tuple(entries, comments, fc.constantFrom('/////', ' - ', '=', ' => '))
  .map(([list, comments, mark]) => ({
    list,
    linesPerRow: 1,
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

const numbered = fc
  .tuple(
    entries,
    fc.constantFrom('- ', '* ', '• ', 'N. ', 'N) ', '- [ ] '),
    fc.constantFrom('list.txt', 'list.md'),
    fc.boolean(),
    fc.boolean(),
  )
  .map(([list, mark, path, grouped, hinted]) => {
    const item = ({ text }, index) =>
      `${mark.replace('N', index + 1)}${text}${hinted ? ` - a ${'e'.repeat(index + 1)}` : ''}`;
    const groups = grouped ? topics(list) : [['Week one', list]];
    const lines = groups.flatMap(([name, some]) => [
      path === 'list.md' ? `## ${name}` : name,
      '',
      ...some.map(item),
      '',
    ]);
    return { list, path, linesPerRow: 1, text: lines.join('\n') };
  });

const markdownTable = entries.map((list) => {
  const rows = list.map(({ text, topic }) => `| ${topic} | **${text}** |`);
  const text = ['# Week one', 'These are the words to learn.', '', '| Topic | Word |', '| --- | --- |', ...rows].join(
    '\n',
  );
  return { list, path: 'list.md', linesPerRow: 1, text };
});

const twoLines = fc.tuple(entries, fc.constantFrom(['', ''], ['term: ', 'def: '])).map(([list, [term, def]]) => {
  const lines = list.flatMap(({ text }, index) => [term + text, `${def}It is a long ${'e'.repeat(index + 1)}.`]);
  return { list, linesPerRow: 2, text: lines.join('\n') };
});

const oneLine = entries.map((list) => ({ list, text: stringify([list.map(({ text }) => text)]) }));

const code = fc
  .tuple(
    entries,
    fc.constantFrom(
      [
        'list.py',
        (list) =>
          `# the list's words\nword_list = [\n${list.map(({ text }) => `  '${text}',\n`).join('')}]\nprint("go on")`,
      ],
      [
        'list.txt',
        (list) => `const list = [\n${list.map(({ text }) => `{\nword: '${text}',\nhint: "a note"\n},\n`).join('')}];`,
      ],
      ['list.yml', (list) => `words:\n${list.map(({ text }) => `  - word: '${text}'\n    hint: a note\n`).join('')}`],
    ),
  )
  .map(([list, [path, write]]) => ({ list, path, text: write(list) }));

/** A word list's text in any shape, and the entries that are truly in it. `linesPerRow` is set if its rows are lines. */
export const wordList = fc.oneof(plain, table, table, marked, json, numbered, markdownTable, twoLines, oneLine, code);

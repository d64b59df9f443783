// Makes word lists whose true puzzles and clues are known, in the shapes and under the file names that people use.
import { readFileSync } from 'node:fs';
import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import * as yaml from 'yaml';

const POOLS = yaml.parse(readFileSync(new URL('entries.yaml', import.meta.url), 'utf8'));
export const TOPICS = ['Easy ones', 'Harder', 'Bonus round'];
const pick = (...values) => fc.constantFrom(...values);
const maybe = (...values) => fc.oneof({ weight: 2, arbitrary: fc.constant(undefined) }, pick(...values));
const capitalise = (text) => text[0].toUpperCase() + text.slice(1);
const lines = (...parts) =>
  `${parts
    .flat(Infinity)
    .filter((line) => line !== undefined)
    .join('\n')}\n`;

/** Lists of 1, 2, 3, 8 or 30 entries from one of these pools. `half` is "tuning" or "held-out". */
function entriesFrom(half, ...names) {
  const pools = names.map((name) =>
    name.split('+').flatMap((part) =>
      POOLS[half][part]
        .trim()
        .split('\n')
        .map((line) => line.split(' = ')),
    ),
  );
  return fc
    .tuple(pick(...pools), pick(1, 2, 3, 8, 8, 30))
    .chain(([pool, size]) => fc.shuffledSubarray(pool, { minLength: size, maxLength: size }))
    .map((chosen) =>
      chosen.map(([text, hint], index) => ({ text, hint, topic: TOPICS[Math.floor(index / 4) % TOPICS.length] })),
    );
}

/** Writes the hints as they are, or as sentences. Some people begin every cell with a capital. */
function styled(entries) {
  const styles = [
    (entry) => entry,
    (entry) => entry,
    (entry) => ({ ...entry, hint: capitalise(entry.hint) }),
    (entry) => ({ ...entry, text: capitalise(entry.text), hint: `${capitalise(entry.hint)}.` }),
  ];
  return fc.tuple(entries, pick(...styles)).map(([list, style]) => list.map(style));
}

function byTopic(list) {
  return TOPICS.map((topic) => [topic, list.filter((entry) => entry.topic === topic)]).filter(([, some]) => some[0]);
}

const mark = pick('N. ', 'N. ', 'N) ', '- ', '* ', '• ');
const withMark = (sign, texts) => texts.map((text, index) => sign.replace('N', index + 1) + text);
/** With no quotes, nothing could show where a puzzle ends if it held the separator. */
const isDivisible = ({ list, between }) =>
  !between || !list.some(({ text }) => text.replace('–', '-').includes(between.replace('–', '-')));
const textsOf = (list) => list.map(({ text }) => text);

/** The entries as a file shows them: with their hints, with only their topics, or with neither. */
const withTopics = (list) => list.map(({ text, topic }) => ({ text, topic }));
const withHints = (list) => list.map(({ text, hint }) => ({ text, hint }));
const alone = (list) => list.map(({ text }) => ({ text }));
const inColumns = (list, keys) => list.map((entry) => Object.fromEntries(keys.map((key) => [key, entry[key]])));

const KNOWN_HEADINGS = [
  { number: 'No', text: 'Word', topic: 'Category', hint: 'Hint' },
  { number: 'id', text: 'answer', topic: 'topic', hint: 'definition' },
  { number: '#', text: 'Term', topic: 'Theme', hint: 'Meaning' },
  { number: 'Nr', text: 'Wort', topic: 'Thema', hint: 'Bedeutung' },
];
const UNKNOWN_HEADINGS = [
  { number: 'Row', text: 'Word', hint: 'About' },
  { number: 'Row', text: 'Learn', hint: 'Hint' },
  { number: 'Row', text: 'Item', hint: 'Help' },
];

/** Each shape gives the file's `name` and `text`, and its true entries as `truth`. */
function shapes(half) {
  const phrases = entriesFrom(half, 'titles', 'titles', 'sayings', 'places', 'words', 'titles+sayings+places+words');
  const words = entriesFrom(half, 'words');
  const hinted = styled(entriesFrom(half, 'words', 'words', 'vocabulary'));
  const described = fc
    .tuple(entriesFrom(half, 'titles', 'places'), styled(words))
    .map(([list, hints]) => list.map((entry, index) => ({ ...entry, hint: hints[index % hints.length].hint })));
  const rows = fc.oneof(hinted, hinted, described);
  const title = maybe('Week 4 spellings', 'Words for Friday', 'Unit 2 vocabulary', 'Autumn Term 2', 'Name: ________');
  const tableFile = pick(['list.csv', ','], ['list.csv', ';'], ['list.tsv', '\t'], ['list.txt', ',']);
  const shape = (parts, write, isFair = () => true) => fc.record(parts).filter(isDivisible).filter(isFair).map(write);
  const table = ({ list, file: [name, delimiter], columns, heading, title }) => {
    const keys = columns.split(' ');
    const more = (index) => ({
      number: index + 1,
      level: ['A1', 'A2', 'B1'][index % 3],
      date: `2027-01-${10 + (index % 9)}`,
    });
    const body = [...(heading ? [heading] : []), ...list.map((entry, index) => ({ ...more(index), ...entry }))];
    const above = title ? [heading ? keys.map((_, index) => (index ? '' : title)) : [title]] : [];
    const text = stringify([...above, ...body.map((entry) => keys.map((key) => entry[key]))], { delimiter });
    return { name, text, truth: inColumns(list, keys) };
  };
  const joined = ({ list, between, title }) => ({
    name: 'vocab.txt',
    text: lines(
      title && [title, ''],
      list.map(({ text, hint }) => (hint ? text + between + hint : text)),
    ),
    truth: withHints(list),
  });

  return {
    plain: shape({ list: phrases, name: pick('list.txt', 'list.txt', 'words', 'list.md') }, ({ list, name }) => ({
      name,
      text: lines(textsOf(list)),
      truth: alone(list),
    })),
    'short and long by turns': shape({ list: phrases }, ({ list }) => {
      const sorted = list.toSorted((one, other) => one.text.length - other.text.length);
      const turns = sorted.map((_, index) => sorted.at(index % 2 ? -(index + 1) / 2 : index / 2));
      return { name: 'films.txt', text: lines(textsOf(turns)), truth: alone(turns) };
    }),
    'plain with a title': shape({ list: words, title, gap: maybe('') }, ({ list, title = 'Spellings', gap }) => ({
      name: 'week.txt',
      text: lines(title, gap, textsOf(list)),
      truth: alone(list),
    })),
    'plain with categories': shape({ list: phrases, form: pick('[X]', 'X:', '== X ==') }, ({ list, form }) => {
      const groups = byTopic(list);
      return {
        name: 'quiz.txt',
        text: lines(groups.map(([topic, some]) => [form.replace('X', topic), textsOf(some), ''])),
        truth: withTopics(groups.flatMap(([, some]) => some)),
      };
    }),
    'sheet of one column': shape(
      { list: phrases, heading: maybe('Word', 'Phrase') },
      ({ list, heading }) => ({
        name: 'list.csv',
        text: stringify([heading ?? [], textsOf(list)].flat().map((text) => [text])),
        truth: alone(list),
      }),
      // By convention, `word` at the top of a sheet is its heading, and a semicolon on most lines of a .csv divides them.
      ({ list, heading }) =>
        (heading || list[0].text !== 'word') &&
        list.filter(({ text }) => /^[^,]*;[^,]*$/.test(text)).length * 2 < list.length,
    ),
    marked: shape({ list: phrases, mark, title }, ({ list, mark, title }) => ({
      name: 'list.txt',
      text: lines(title, withMark(mark, textsOf(list))),
      truth: alone(list),
    })),
    'Markdown list': shape({ list: phrases, mark: pick('N. ', '- ', '- [ ] '), title }, ({ list, mark, title }) => ({
      name: 'list.md',
      text: lines(title && [`# ${title}`, ''], withMark(mark, textsOf(list))),
      truth: alone(list),
    })),
    'with hints': shape({ list: rows, between: pick(' - ', ' - ', ' – ', ': ', ' = ', '\t'), title }, joined),
    'with some hints': shape(
      { list: words, between: pick(' - ', ' – '), every: pick(2, 3, 5), title },
      ({ list, every, ...rest }) =>
        // By convention, only a word in lower case may have a hint where most have none.
        joined({
          ...rest,
          list: list.map((entry, index) =>
            index % every === 1 && /^[a-z]/.test(entry.text) ? entry : { text: entry.text },
          ),
        }),
    ),
    'other separators': shape(
      { list: rows, between: pick(' ~ ', '~', ' | ', '|', ' // ', ' :: ', '::', '=', ' => ', ':', ';', ' / '), title },
      joined,
    ),
    'other alphabets': shape(
      { list: entriesFrom(half, 'russian', 'greek'), between: pick('\t', ' - ', ' = ', ';', ': ') },
      joined,
    ),
    'marked with hints': shape(
      { list: hinted, mark, between: pick(' - ', ' - ', ': ', ', ', ' = '), name: pick('vocab.txt', 'vocab.md') },
      ({ list, mark, between, name }) => ({
        name,
        text: lines(
          withMark(
            mark,
            list.map(({ text, hint }) => text + between + hint),
          ),
        ),
        truth: withHints(list),
      }),
    ),
    'hints in parentheses': shape({ list: hinted }, ({ list }) => ({
      name: 'vocab.txt',
      text: lines(list.map(({ text, hint }) => `${text} (${hint})`)),
      truth: withHints(list),
    })),
    'pairs of lines': shape({ list: rows, gap: maybe('') }, ({ list, gap }) => {
      const truth = list.map(({ text, hint }) => ({ text, hint: `It means ${hint.replace(/\.$/, '')}.` }));
      return { name: 'terms.txt', text: lines(truth.map(({ text, hint }) => [text, hint, gap])), truth };
    }),
    'keys by turns': shape(
      { list: hinted, keys: pick(['term', 'def'], ['Word', 'Hint'], ['T', 'D']) },
      ({ list, keys }) => ({
        name: 'terms.txt',
        text: lines(list.map(({ text, hint }) => [`${keys[0]}: ${text}`, `${keys[1]}: ${hint}`])),
        truth: withHints(list),
      }),
    ),
    'across the page': shape(
      { list: words, title: maybe('Week 4 spellings', 'Words for Friday'), across: pick(6, 30) },
      ({ list, title, across }) => {
        const runs = list.flatMap((_, index) =>
          index % across ? [] : textsOf(list.slice(index, index + across)).join(', '),
        );
        const text = title ? lines(`${title}: ${textsOf(list).join(', ')}`) : lines(runs);
        return { name: 'week.txt', text, truth: list.map(({ text }) => ({ text, topic: title })) };
      },
    ),
    table: shape(
      {
        list: rows,
        file: tableFile,
        columns: pick('text hint', 'text topic', 'number text hint', 'text topic hint'),
        title,
      },
      table,
    ),
    'category first': shape(
      { list: phrases, file: tableFile, columns: pick('topic text', 'number topic text') },
      table,
      ({ list }) => list.length > 1,
    ),
    'table with a heading': shape(
      {
        list: rows,
        file: tableFile,
        columns: pick('text hint', 'hint text', 'topic text', 'number text hint', 'topic text hint'),
        heading: pick(...KNOWN_HEADINGS),
        title,
      },
      table,
    ),
    // By convention, a first row that looks like the rest is an entry. These have capitals, and the rest have none.
    'unknown headings': shape(
      {
        list: words.map((list) => list.map(({ text, hint }) => ({ text: text.toLowerCase(), hint }))),
        file: tableFile,
        columns: pick('text hint', 'number text hint'),
        heading: pick(...UNKNOWN_HEADINGS),
        title,
      },
      table,
    ),
    'wide table': shape(
      {
        list: rows,
        file: tableFile,
        columns: pick('number level topic text hint date', 'date text level hint topic'),
        heading: fc
          .oneof(
            { weight: 7, arbitrary: pick(...KNOWN_HEADINGS) },
            pick({ ...KNOWN_HEADINGS[0], topic: 'Set', hint: 'About' }),
          )
          .map((known) => ({ ...known, level: 'Stage', date: 'Added' })),
      },
      table,
    ),
    'Markdown table': shape({ list: rows, heading: pick('Word | Hint', 'Term | Meaning') }, ({ list, heading }) => ({
      name: 'list.md',
      text: lines(
        `| ${heading} |`,
        '| --- | --- |',
        list.map(({ text, hint }) => `| ${text} | ${hint} |`),
      ),
      truth: withHints(list),
    })),
    data: shape(
      {
        list: rows,
        form: pick(
          [textsOf, alone],
          [(list) => ({ words: textsOf(list) }), alone],
          [(list) => list.map(({ text, hint }) => ({ word: text, hint })), withHints],
        ),
        file: pick(
          ['words.json', (value) => JSON.stringify(value, null, 2)],
          ['words.jsonl', (value) => lines([value].flat().map((one) => JSON.stringify(one)))],
          ['words.yaml', (value) => yaml.stringify(value)],
          ['words.js', (value) => `const list = ${JSON.stringify(value, null, 1).replace(/^ *"(\w+)":/gm, '$1:')};\n`],
          ['words.py', (value) => `words = ${JSON.stringify(value)}\n`],
        ),
      },
      ({ list, form: [value, truth], file: [name, write] }) => ({ name, text: write(value(list)), truth: truth(list) }),
    ),
  };
}

/** The same number of lists of each shape. The same arguments always give the same lists. */
export function generateLists(count, half, seed) {
  const all = Object.entries(shapes(half));
  return all.flatMap(([shape, arbitrary], index) =>
    fc
      .sample(arbitrary, { seed: seed + index, numRuns: Math.ceil(count / all.length), unbiased: true })
      .map((list) => ({ shape, ...list })),
  );
}

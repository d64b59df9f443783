import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { played, reading } from '../../../support/word-lists.ts';

const PETS = 'CAT <Pets>; DOG <Pets>';

test.each([
  [['owl', 'Stop, Thief'], 'OWL; STOP, THIEF'],
  [[{ word: 'owl' }, { id: 2, hint: 'purrs', word: 'cat', tags: ['pet'] }], 'OWL; CAT (purrs)'],
  [[{ id: 1, name: 'owl', about: 'night\nbird' }], 'OWL (night bird)'],
  [[{ number: 1, puzzle: 'OWL', clueCode: 3, clue: 'THING', level: 'hard' }], 'OWL <THING>'],
  [{ Pets: ['cat'], Birds: [{ word: 'owl', hint: 'hoots' }] }, 'CAT <Pets>; OWL <Birds> (hoots)'],
  [{ words: ['owl'] }, 'OWL'],
  [{ palabras: ['gato'] }, 'GATO'],
  [{ Phrases: ['oh no'], Places: ['Rome'] }, 'OH NO <Phrases>; ROME <Places>'],
  [[{ term: 'owl', definitions: ['a bird', 'a sage'] }], 'OWL (a bird; a sage)'],
  [{ category: 'Pets', words: ['cat', 'dog'] }, PETS],
  [[{ id: 1, name: 'Pets', items: ['cat', 'dog'] }], PETS],
  [{ categories: [{ about: 'tame', topic: 'Pets', words: [{ word: 'cat' }, 'dog'] }] }, PETS],
  [{ lives: 6, words: ['owl'] }, 'OWL'],
  [{ version: 2, meta: { author: 'me' }, data: { words: ['owl'] } }, 'OWL'],
  [{ easy: { Pets: ['cat', 'dog'] } }, PETS],
  [{ words: ['owl'], hints: ['hoots'] }, 'OWL (hoots)'],
  [[{ palavra: 'gato', dica1: 'mia', dica2: 'caça' }], 'GATO (mia)'],
  [{ owl: { hints: ['hoots'], tags: ['night'] }, yak: { hints: ['grunts'] } }, 'OWL (hoots); YAK (grunts)'],
  [{ Hints: ['nudge'], Places: ['Rome'] }, 'NUDGE <Hints>; ROME <Places>'],
  [[{ word: 'owl', category: 'Birds', description: 'It hoots' }], 'OWL <Birds> (It hoots)'],
  [[{ german: 'Eule', english: 'owl', tags: ['night'] }], 'EULE (owl)'],
  [[[{ word: 'owl' }], [{ word: 'yak' }]], 'OWL; YAK'],
  [{ owl: 'night bird' }, 'OWL (night bird)'],
  [{ Birds: { owl: 'hoots' } }, 'OWL <Birds> (hoots)'],
  [{ owl: { hint: 'hoots' } }, 'OWL (hoots)'],
  [
    [
      ['owl', 'hoots'],
      ['yak', 'grunts'],
    ],
    'OWL (hoots); YAK (grunts)',
  ],
])('%j is read alike as JSON, as YAML and as code', async (value, entries) => {
  expect(await played(JSON.stringify(value))).toBe(entries);
  expect(await played(JSON.stringify(value, null, 2))).toBe(entries);
  expect(await played(stringify(value), { path: 'a.yml' })).toBe(entries);
  expect(await played(`export const list = ${JSON.stringify(value, null, 2).replaceAll('"', "'")};`)).toBe(entries);
});

describe('JSON', () => {
  test.each([
    '```json\n["owl", "yak"]\n```\n',
    "['owl', 'yak',]",
    '{"word": "owl"}\n{"word": "yak"}',
    '["owl", // night\n"yak"]',
    '["owl"]\n["yak"]\n',
    '[{word: "owl"}, {word: "yak"}]',
  ])('may be as loose as %j', async (text) => {
    expect(await played(text)).toBe('OWL; YAK');
  });

  test.each([
    ['["owl", 3]', 'not-text', '[1]'],
    ['{"pets": ["cat", null]}', 'not-text', 'pets[1]'],
    ['{"pets": ["cat"], "wild things": {"owl": 1}}', 'other', '["wild things"].owl'],
    [JSON.stringify([{ word: 'cat' }, { word: 'owl', hint: 'o'.repeat(4097) }]), 'long-row', '[1]'],
  ])('gives the cause and the place of what it passes over (%#)', async (text, cause, place) => {
    const { entries, passedOver } = await reading(text);
    expect(entries).toHaveLength(1);
    expect(passedOver.get(cause).sample).toMatchObject([{ place }]);
  });

  test.each([
    ['[{"name": "owl", "kind": "bird", "tags": ["night"]}]', '[0] is not one category'],
    ['[{"owl": "hoots"}, {"cat": "purrs"}]', 'share no key'],
    ['[{"name": "Peru", "languages": ["Spanish"]}]', '[0] is not one category'],
    ['{"owl": {"de": "Eule"}, "yak": {"de": "Jak"}}', 'owl does not say which is the word'],
    ["['owl', 'bird']\n['yak', 'ox']", 'has no array of words'],
    ["['owl']\nyak", 'has no array of words'],
    ['{}', 'holds no list of words'],
    ['["owl",\n"cat"\n"hen"]', 'list.txt:3: this is not valid JSON'],
    ['["owl", "cat"', 'not valid JSON'],
    ['['.repeat(100_000), 'nested over 32 deep'],
    [`[${'"",'.repeat(2_000_000)}""]`, 'over the limit of 2,000,000 entries'],
    // The end is cut off, so this can only be found before the text is parsed.
    [`[${Array.from({ length: 201 }, (_, index) => `{"k${index}": 1}`)}`, 'over 200 keys'],
  ])('of another shape, or past a limit, is refused with the place (%#)', async (text, cause) => {
    await expect(reading(text)).rejects.toThrow(cause);
  });

  test('may be one string on each line', async () => {
    expect(await played('"ni\\u00f1o"\n"owl"', { path: 'a.jsonl' })).toBe('NIÑO; OWL');
  });

  test('brackets inside strings are not nesting', async () => {
    expect(await played(JSON.stringify([{ word: 'owl', note: [`"${'['.repeat(99)}`] }]))).toBe('OWL');
  });
});

describe('YAML', () => {
  test.each([
    ['a.yml', 'pets: [cat, no, true]', 'CAT <pets>; NO <pets>; TRUE <pets>'],
    ['a.txt', '- word: cat\n  hint: purrs', 'CAT (purrs)'],
    ['a.txt', 'pets:\n  - cat', 'CAT <pets>'],
    ['a.yml', 'owl\nyak', 'OWL; YAK'],
    ['a.yaml', 'owl: null\nyak: an ox', 'OWL; YAK (an ox)'],
    ['a.yaml', '- Jaws\n- "Alien: Covenant"', 'JAWS; ALIEN: COVENANT'],
    ['a.yml', '- word: null\n  hint: null\n- word: yak\n  hint: ~', 'NULL; YAK'],
    ['a.yml', '[Pets]\ncat\ndog', PETS],
  ])('in %s, %j is read', async (path, text, entries) => expect(await played(text, { path })).toBe(entries));

  const multiplying = Array.from({ length: 9 }, (_, n) => `a${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`)}]`);
  test.each([
    [['a0: &a0 [owl]', ...multiplying].join('\n'), /aliases cannot be expanded/],
    ['a: &a\n  b: *a', /nested over 32 deep/],
    ['['.repeat(100_000), /a.yml:1: .*nested over 32 deep/],
    ['pets:\n  - cat\n - "dog', /a.yml:3: this is not valid YAML/],
    ['- owl\n'.repeat(800_000), /over the limit of .* for YAML/],
  ])('that is damaged or past a limit is refused (%#)', (text, cause) =>
    expect(reading(text, { path: 'a.yml' })).rejects.toThrow(cause),
  );
});

describe('source code', () => {
  test.each([
    ['a.txt', "word_list = [\n'owl',\n'yak'\n]"],
    ['a.txt', "'owl',\n'yak',\n"],
    [
      'a.py',
      `# the game's art\nstages = ['''\n O |\n''']\nwords = "owl yak".split()\nif x in ["yes", "no"]: print("a b", "c d")`,
    ],
    ['a.java', 'class A { static final String[] WORDS = {"owl", "yak"}; void f() { g("no", "way"); } }'],
    ['a.java', 'List<String> all = Arrays.asList("owl", "yak");'],
    ['a.c', 'const char *all[] = {\n"owl", /* "no" */ "yak"\n};\nint main() { return 0; }'],
    ['a.go', 'words := []string{"owl", "yak"}'],
    ['a.rs', 'let words = vec!["owl", "yak"];'],
    ['a.php', '<?php\n$words = array("owl", "yak");'],
    ['a.ts', 'export default [`\\u006fwl`, "yak"]; process.exit(9)'],
    ['a.py', 'owl\nyak'],
  ])('in %s, %j is OWL and YAK', async (path, text) => expect(await played(text, { path })).toBe('OWL; YAK'));

  test.each([
    ['const list = [\n{\nword: "owl",\nhint: "Hoots"\n}\n];', 'OWL (Hoots)'],
    ["pets = ['cat', 'it\\'s']\nfruit = ('fig', 'plum')", "CAT <pets>; IT'S <pets>; FIG <fruit>; PLUM <fruit>"],
  ])('%j is read under any name', async (text, entries) => {
    for (const path of ['list.txt', 'words.js']) expect(await played(text, { path })).toBe(entries);
  });

  test.each([
    ['x = 1\nwords = ["owl", "ya', /a.py:2: .*cut off/],
    ['print("hello")', /has no array of words/],
    [`words = ${'['.repeat(99)}"owl"`, /nested over 32 deep/],
  ])('%j is refused', (text, cause) => expect(reading(text, { path: 'a.py' })).rejects.toThrow(cause));
});

test.each([
  ['a.json', '{"words": ["owl"], "words": ["yak"]}'],
  ['a.json', '[{"word": "owl", "word": "yak"}]'],
  ['a.yaml', 'words:\n  - owl\nwords:\n  - yak'],
  ['a.yaml', 'word: owl\nhint: hoots\nword: yak\nhint: grunts'],
  ['a.js', 'const all = { pets: ["cat"], pets: ["dog"] };'],
])('a key that would hide a list or a puzzle in %s is refused: %j', async (path, text) => {
  await expect(reading(text, { path })).rejects.toThrow(/has the key "\w+" twice/);
});

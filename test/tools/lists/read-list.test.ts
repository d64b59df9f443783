import { describe, expect, test } from 'vitest';
import { playableEntries } from '../../../src/tools/lists/playable.ts';

const reading = (text, { path = 'list.txt', ...options } = {}) => playableEntries({ path, text }, options);

/** Each entry as `PHRASE`, `PHRASE <category>` or `PHRASE (hint)`. */
async function played(text, options) {
  const { entries } = await reading(text, options);
  return entries
    .map(({ phrase, category, hint }) => [phrase, category && `<${category}>`, hint && `(${hint})`])
    .map((parts) => parts.filter(Boolean).join(' '))
    .join('; ');
}

describe('a plain list', () => {
  test.each([
    ['keeps its spelling', "año\nNewton's third law\nroute_66", "AÑO; NEWTON'S THIRD LAW; ROUTE 66"],
    ['is not cut at one comma', 'Kite\nRed Barn\nStop, Thief\nOwl', 'KITE; RED BARN; STOP, THIEF; OWL'],
    ['is not cut at commas on its last lines', 'Kite\nStop, Thief\nGo, Dog', 'KITE; STOP, THIEF; GO, DOG'],
    ['is not cut in a number', 'Kite\n1,000 years', 'KITE; 1,000 YEARS'],
    ['may be all hyphens or apostrophes', "x-ray\nyo-yo's\nt-shirt", "X-RAY; YO-YO'S; T-SHIRT"],
    ['has comments and sections', '# mine, all\nowl\n[Pets]\ncat\nTools:\nsaw', 'OWL; CAT <Pets>; SAW <Tools>'],
    ['may open with a section of digits', '[1990s]\nyoyo', 'YOYO <1990s>'],
    ['may be a sheet of one column', 'Word\n"Stop, Thief"\n"The ""Owl"""', 'STOP, THIEF; THE "OWL"'],
  ])('%s', async (_, text, entries) => expect(await played(text)).toBe(entries));
});

describe('a table', () => {
  test.each(['\t', ';', ',', '|', ':'])('is divided by %j', async (separator) => {
    expect(await played(`owl${separator}night bird\ncat${separator}purrs`)).toBe('OWL (night bird); CAT (purrs)');
  });

  test.each([
    ['takes the first separator that divides it', 'owl;big, brown\ncat;soft, sly', 'OWL (big, brown); CAT (soft, sly)'],
    ['is not judged on its first line', 'Birds; or not\nowl,hoots\ncat,purrs', 'OWL (hoots); CAT (purrs)'],
    ['is judged by its heading', 'word,hint\nowl,a; b\ncat,c; d\nhen,e; f', 'OWL (a; b); CAT (c; d); HEN (e; f)'],
    ['obeys a sep= line', 'sep=~\nowl~hoots, loudly', 'OWL (hoots, loudly)'],
    ['has a category where cells repeat', 'owl,bird\nhen,bird\ncat,pet', 'OWL <bird>; HEN <bird>; CAT <pet>'],
    ['may have its category first', 'bird,owl\nbird,hen', 'OWL <bird>; HEN <bird>'],
    ['may be numbered', '1,owl\n2,cat', 'OWL; CAT'],
    ['has no clue in a bare number', '"OWL",3\n"WORD",2', 'OWL; WORD'],
    ['may open with the puzzle WORD', '"WORD",3\n"OWL",2', 'WORD; OWL'],
    ['has both kinds of clue by heading', 'Definition,Topic,Answer\nhoots,Birds,owl', 'OWL <Birds> (hoots)'],
    ["ranks a puzzle file's headings first", 'answer,topic,word,category\nno,x,owl,bird', 'OWL <bird>'],
    ['reads "clue" as the hint beside a topic', 'word,topic,clue\nowl,Birds,hoots', 'OWL <Birds> (hoots)'],
    ['has a heading if one cell is known', 'Animal,Hint\nowl,hoots', 'OWL (hoots)'],
    ['may head a column with #', '#,Word\n1,owl', 'OWL'],
    ['has titles above a heading', 'Quiz night,week one\n\nby me\npuzzle,category\nRome,place', 'ROME <place>'],
    ['has titles above its rows', 'My list,\nby "me",\nowl,hoots\ncat,purrs\nhen,', 'OWL (hoots); CAT (purrs); HEN'],
    ['may have its heading again', 'Mine\nword,hint\nowl,a\nMine\nWORD,HINT\ncat,b', 'OWL (a); CAT (b)'],
    ['may be two tables with titles', 'One,\nword,hint\nowl,a\nTwo,\nword,hint\ncat,b\nhen,', 'OWL (a); CAT (b); HEN'],
    ['loses only a first line that is too long', `owl,${'o'.repeat(5000)}\ncat,purrs`, 'CAT (purrs)'],
    ['has comments', '# a "list\nowl,hoots\n# a, b, c\n#1 fan,cheers', 'OWL (hoots); #1 FAN (cheers)'],
    ['has sections', '[Birds],\nowl,flies\nhen,flies', 'OWL <Birds> (flies); HEN <Birds> (flies)'],
    ['may have a heading of two lines', '"Wort\n(de; at)",Hint\nEule,ruft', 'EULE (ruft)'],
    [
      'may have quotes as people type them',
      'owl,says "hoo"\n"Jaws" shark,bites',
      'OWL (says "hoo"); "JAWS" SHARK (bites)',
    ],
    ['loses a row with text under no heading', 'clue,puzzle,\n2,Rome,\n2,Paris, Texas', 'ROME'],
    ['loses a first row that is too wide', 'Paris, Texas,city\nRome,old\nOslo,cold', 'ROME (old); OSLO (cold)'],
    ['loses a row that hides its comma', 'Rome,old\nOslo,cold\nParis, Texas,', 'ROME (old); OSLO (cold)'],
  ])('%s', async (_, text, entries) => expect(await played(text)).toBe(entries));

  test.each([
    [{ delimiter: '/////' }, 'owl/////night, bird', 'OWL (night, bird)'],
    [{ delimiter: ' - ' }, 'x-ray - sees bones\nyo-yo - spins', 'X-RAY (sees bones); YO-YO (spins)'],
    [{ delimiter: null }, 'Stop, Thief\nGo, Dog', 'STOP, THIEF; GO, DOG'],
    [{ header: true }, 'Meine Liste\nWort,Art\nEule,Vogel\nHuhn,Vogel', 'EULE <Vogel>; HUHN <Vogel>'],
    [{ header: false }, 'word,definition\nowl,bird', 'WORD (definition); OWL (bird)'],
    [{ puzzleColumn: '3', clueColumn: '2' }, 'a,b,owl', 'OWL <b>'],
    [{ puzzleColumn: 'wort' }, 'Liste,eins\nArt,Wort\nVogel,Eule', 'EULE (Vogel)'],
    [{ byColumn: true }, 'Week 1,,\nNo,Pets,Tools\n1,cat,saw\n2,dog,', 'CAT <Pets>; DOG <Pets>; SAW <Tools>'],
  ])('is read as %j says', async (options, text, entries) => expect(await played(text, options)).toBe(entries));

  test('says where its first row is taken as a puzzle', async () => {
    expect((await reading('\nPets,Tools\ncat,saw')).layout.firstRow.number).toBe(2);
    expect((await reading('word,hint\ncat,purrs')).layout.firstRow).toBeUndefined();
  });
});

describe('JSON', () => {
  const PETS = 'CAT <Pets>; DOG <Pets>';
  test.each([
    [['owl', 'Stop, Thief'], 'OWL; STOP, THIEF'],
    [[{ word: 'owl' }, { id: 2, hint: 'purrs', word: 'cat', tags: ['pet'] }], 'OWL; CAT (purrs)'],
    [[{ id: 1, name: 'owl', about: 'night\nbird' }], 'OWL (night bird)'],
    [[{ number: 1, puzzle: 'OWL', clueCode: 3, clue: 'THING', level: 'hard' }], 'OWL <THING>'],
    [{ Pets: ['cat'], Birds: [{ word: 'owl', hint: 'hoots' }] }, 'CAT <Pets>; OWL <Birds> (hoots)'],
    [{ words: ['owl'] }, 'OWL'],
    [{ Phrases: ['oh no'], Places: ['Rome'] }, 'OH NO <Phrases>; ROME <Places>'],
    [[{ term: 'owl', definitions: ['a bird'] }], 'OWL'],
    [{ category: 'Pets', words: ['cat', 'dog'] }, PETS],
    [[{ id: 1, name: 'Pets', items: ['cat', 'dog'] }], PETS],
    [{ categories: [{ about: 'tame', topic: 'Pets', words: [{ word: 'cat' }, 'dog'] }] }, PETS],
  ])('%j is read, on one line or on many', async (value, entries) => {
    expect(await played(JSON.stringify(value))).toBe(entries);
    expect(await played(JSON.stringify(value, null, 2))).toBe(entries);
  });

  test.each([
    ['["owl", 3]', '[1] is a number'],
    ['[["owl", "bird"]]', '[0] is an array'],
    ['{"pets": ["cat"], "wild things": {"owl": 1}}', '["wild things"] is an object'],
    ['{"pets": ["cat", null]}', 'pets[1] is null'],
    ['{"owl": "night bird"}', 'owl is a string'],
    ['[{"name": "owl", "kind": "bird", "tags": ["night"]}]', '[0] is not one category'],
    ['[{"owl": "hoots"}, {"cat": "purrs"}]', 'cannot tell which column'],
    ['["owl",\n"cat"\n"hen"]', 'list.txt:3: this is not valid JSON'],
    ['const list = [\n{\n"word": "owl"\n}]', 'not valid JSON'],
    ['['.repeat(100_000), 'nested over 32 deep'],
    [`[${'"",'.repeat(2_000_000)}""]`, 'over the limit of 2,000,000 entries'],
  ])('of another shape, or past a limit, is refused with the place (%#)', async (text, cause) => {
    await expect(reading(text)).rejects.toThrow(cause);
  });

  test('brackets inside strings are not nesting', async () => {
    expect(await played(JSON.stringify([{ word: 'owl', note: [`"${'['.repeat(99)}`] }]))).toBe('OWL');
  });
});

test.each([
  ['YAML by its name', 'pets: [cat]', { path: 'a.yml' }, /is YAML.*save it as CSV/],
  ['YAML by its text', 'pets:\n  - cat', {}, /is YAML/],
  ['a YAML list of keys', '- word: cat\n  hint: purrs', {}, /is YAML/],
  ['XML', '<words>\n<word>cat</word>\n</words>', {}, /is XML/],
  ['a run of another mark', 'owl/////hoots\ncat/////purrs', {}, /--delimiter "\/{5}".*--delimiter none/],
  ['a spaced dash', 'owl - hoots\ncat - purrs', {}, /--delimiter " - "/],
  ['a dash before commas', 'owl - big, brown\ncat - soft, sly', {}, /--delimiter " - "/],
  ['three columns of words', 'Pets,Tools,Fruit\ncat,saw,fig\ndog,,', {}, /--puzzle-column.*--by-column/],
  ['no column of words', '1,20\n2,30', {}, /--puzzle-column.*--by-column/],
  ['a second table in other columns', 'word,hint\nowl,a\nhint,word\nb,cat', {}, /list.txt:3: another table/],
  ['text that is mostly undecodable', 'K\ufffdse\nB\ufffdr\nowl', {}, /--encoding windows-1252/],
])('%s is refused, with what would settle it', async (_, text, options, message) => {
  await expect(reading(text, options)).rejects.toThrow(message);
});

test('what cannot be played is counted by cause, with its lines', async () => {
  const { entries, leftOut } = await reading(`owl\nOWL\n1984\nМосква\n${'x'.repeat(61)}\nB\ufffdr\na\tb\nowl`);
  expect(entries).toHaveLength(1);
  expect(Object.fromEntries([...leftOut].map(([code, { sample }]) => [code, sample]))).toEqual({
    duplicate: [2, 8],
    'empty-puzzle': [3],
    'bad-character': [4],
    'too-long': [5],
    'bad-encoding': [6],
    'extra-field': [7],
  });
});

import { describe, expect, test } from 'vitest';
import { findLanguage } from '../../../src/core/text/languages.ts';
import { played, reading } from '../../support/word-lists.ts';

describe('a plain list', () => {
  test.each([
    ['keeps its spelling', "año\nNewton's third law\nroute_66", "AÑO; NEWTON'S THIRD LAW; ROUTE 66"],
    ['is not cut at one comma', 'Kite\nRed Barn\nStop, Thief\nOwl', 'KITE; RED BARN; STOP, THIEF; OWL'],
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
    ['may have its heading again', 'Mine\nword,hint\nowl,a\nMine\nWORD,HINT\ncat,b', 'OWL (a); CAT (b)'],
    ['may be two tables with titles', 'One,\nword,hint\nowl,a\nTwo,\nword,hint\ncat,b\nhen,', 'OWL (a); CAT (b); HEN'],
    ['loses only a first line that is too long', `owl,${'o'.repeat(5000)}\ncat,purrs`, 'CAT (purrs)'],
    ['has comments', '# a "list\nowl,hoots\n# a, b, c\n#1 fan,cheers', 'OWL (hoots); #1 FAN (cheers)'],
    ['has sections', '[Birds],\nowl,flies\nhen,flies', 'OWL <Birds> (flies); HEN <Birds> (flies)'],
    [
      'may have quotes as people type them',
      'owl,says "hoo"\n"Jaws" shark,bites',
      'OWL (says "hoo"); "JAWS" SHARK (bites)',
    ],
    ['has its comma before a semicolon', 'owl,a;b\nyak,c;d', 'OWL (a;b); YAK (c;d)'],
    [
      'has commas in the sentences after its colons',
      'owl: a big, brown bird\ncat: a soft, sly pet',
      'OWL (a big, brown bird); CAT (a soft, sly pet)',
    ],
    ['has no heading in a cell that comes again', 'puzzle,toy\nkite,toy', 'PUZZLE <toy>; KITE <toy>'],
    ['has headings in Spanish', 'PALABRA,PISTA\ngato,maúlla\nperro,ladra', 'GATO (maúlla); PERRO (ladra)'],
    ['has headings in Turkish, in any order', 'İpucu;Konu;Kelime\nmiyav;Ev;kedi', 'KEDI <Ev> (miyav)'],
    ['has languages as headings', 'English,Spanish\ncat,gato', 'CAT (gato)'],
    ['has a heading above its numbers', 'id,name\n1,owl\n2,yak', 'OWL; YAK'],
    ['was saved from one column', '"word,hint"\n"owl,Hoots"\n"yak,Grunts"', 'OWL (Hoots); YAK (Grunts)'],
    ['has backslashes before its quotes', '"say \\"ah\\"",doctor\nowl,bird', 'SAY "AH" (doctor); OWL (bird)'],
    ['loses a row with text under no heading', 'clue,puzzle,\n2,Rome,\n2,Paris, Texas', 'ROME'],
    ['loses a row that hides its comma', 'Rome,old\nOslo,cold\nParis, Texas,', 'ROME (old); OSLO (cold)'],
  ])('%s', async (_, text, entries) => expect(await played(text)).toBe(entries));

  test.each([
    [{ delimiter: '/////' }, 'owl/////night, bird', 'OWL (night, bird)'],
    [{ delimiter: ' - ' }, 'x-ray - sees bones\nyo-yo - spins', 'X-RAY (sees bones); YO-YO (spins)'],
    [{ delimiter: 'none' }, 'Stop, Thief\nGo, Dog', 'STOP, THIEF; GO, DOG'],
    [{ header: true }, 'Meine Liste\nWort,Art\nEule,Vogel\nHuhn,Vogel', 'EULE <Vogel>; HUHN <Vogel>'],
    [{ header: false }, 'word,definition\nowl,bird', 'WORD (definition); OWL (bird)'],
    [{ puzzleColumn: '3', clueColumn: '2' }, 'a,b,owl', 'OWL <b>'],
    [{ puzzleColumn: 'wort' }, 'Liste,eins\nArt,Wort\nVogel,Eule', 'EULE (Vogel)'],
    [{ arrangement: 'by-row' }, 'Birds,owl,emu\nFish,pike', 'OWL <Birds>; EMU <Birds>; PIKE <Fish>'],
    [{ arrangement: 'by-row' }, 'Birds: owl, emu, hen', 'OWL <Birds>; EMU <Birds>; HEN <Birds>'],
    [{ arrangement: 'every-cell' }, 'word,clue,emu,\nant', 'WORD; CLUE; EMU; ANT'],
    [{ puzzleColumn: '1' }, 'owl,\nyak,y\nemu,z', 'OWL; YAK (y); EMU (z)'],
    [{ arrangement: 'by-column' }, 'Week 1,,\nNo,Pets,Tools\n1,cat,saw\n2,dog,', 'CAT <Pets>; DOG <Pets>; SAW <Tools>'],
  ])('is read as %j says', async (options, text, entries) => expect(await played(text, options)).toBe(entries));
});

test.each([
  ['XML', '<words>\n<word>cat</word>\n</words>', {}, /is XML/],
  ['a sheet of something that is no workbook', 'owl', { sheet: 'Words' }, /--sheet is for an .xlsx/],
  ['no column of words', '1,20\n2,30', {}, /list.txt:1: .* has no letter/],
  ['a second table in other columns', 'word,hint\nowl,a\nhint,word\nb,cat', {}, /list.txt:3: another table/],
])('%s is refused, with what would settle it', async (_, text, options, message) => {
  await expect(reading(text, options)).rejects.toThrow(message);
});

test('what cannot be played is counted by cause, with its lines', async () => {
  const { entries, passedOver } = await reading(`owl\nOWL\n1984\nМосква\n${'x'.repeat(61)}\nB\ufffdr\na\tb\nowl`, {
    delimiter: 'items',
  });
  expect(entries).toHaveLength(1);
  expect(
    Object.fromEntries([...passedOver].map(([code, { sample }]) => [code, sample.map(({ place }) => place)])),
  ).toEqual({
    duplicate: [2, 8],
    'empty-puzzle': [3],
    'bad-character': [4],
    'too-long': [5],
    'bad-encoding': [6],
    'extra-field': [7],
  });
});

describe('the alphabet', () => {
  test.each([
    ['кот\nсова', 'ru', 'КОТ; СОВА'],
    ['їжак\nкіт', 'uk', 'ЇЖАК; КІТ'],
    ['Λέξη,Κατηγορία\nσοφός,Άλλα', 'el', 'ΣΟΦΟΣ <Άλλα>'],
    ['кот,noun\nсова,noun', 'ru', 'КОТ <noun>; СОВА <noun>'],
    ['кот,cat\nсова,owl', 'ru', 'КОТ (cat); СОВА (owl)'],
    ['кот\nсова\nDVD', 'ru', 'КОТ; СОВА'],
  ])('of %j is %s', async (text, tag, entries) => {
    expect((await reading(text)).language?.language).toBe(tag);
    expect(await played(text)).toBe(entries);
  });

  test.each([
    ['ru', 'cat,кот\nowl,сова', 'КОТ (cat); СОВА (owl)'],
    ['ru', 'word,hint\nкот,cat', 'КОТ (cat)'],
    ['ru', 'word,hint\ncat,кот', 'КОТ (cat)'],
    ['es', 'English,Spanish\nyear,año', 'AÑO (year)'],
    ['tr', 'kır\nkir\nincir', 'KIR; KİR; İNCİR'],
  ])('%s chooses the column and judges the repeats of %j', async (tag, text, entries) => {
    expect(await played(text, { language: findLanguage(tag) })).toBe(entries);
  });

  test.each([
    ['שלום', 'Hebrew'],
    ['قطة', 'Arabic'],
    ['猫\n狗', 'Chinese'],
    ['ねこ\n犬', 'Japanese'],
    ['고양이', 'Korean'],
  ])('of %j is refused as %s', (text, name) => expect(reading(text)).rejects.toThrow(name));
});

test.each([
  ['a.txt', `a,b,c,d,e,f${'\u0301'.repeat(100_000)}`, 5],
  ['a.py', `words = ["owl"]\nx = ${'\\"'.repeat(50_000)}`, 1],
  ['a.md', `- owl\n\n${'yak\n'.repeat(60_000)}`, 2],
])('a long run of one mark in %s does not stop the other words', async (path, text, words) => {
  expect((await reading(text, { path })).entries).toHaveLength(words);
});

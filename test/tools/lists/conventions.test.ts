// The conventions of docs/word-lists.md. A list is read with no question, is asked about, or is refused with its line.
import { describe, expect, test } from 'vitest';
import { readList } from '../../../src/tools/lists/read.ts';
import { offered, played, reading } from '../../support/word-lists.ts';

const repeat = (times, line) =>
  Array.from({ length: times }, (_, index) => line('abcdefghijklmnopqrstuvwxyz'[index], index)).join('\n');

describe('one layout fits', () => {
  test.each([
    // The forms that the manual names.
    ['a.txt', 'because\nanimals:\ncat\ndog', 'BECAUSE; CAT <animals>; DOG <animals>'],
    ['a.txt', 'owl: a bird\nyak:\nemu: a runner', 'OWL (a bird); YAK; EMU (a runner)'],
    [
      'a.txt',
      'T: otter\nD: A river swimmer.\nT: heron\nD: A tall bird.',
      'OTTER (A river swimmer.); HERON (A tall bird.)',
    ],
    ['a.txt', 'term: owl\ndef: A night bird', 'OWL (A night bird)'],
    ['a.txt', 'Q: Who hoots?\nA: owl', 'OWL (Who hoots?)'],
    ['a.txt', 'abate (v.) to lessen', 'ABATE ((v.) to lessen)'],
    ['a.txt', 'run (v) - to go fast', 'RUN ((v) - to go fast)'],
    ['a.md', '- *owl* a bird\n- `yak` an ox', 'OWL (a bird); YAK (an ox)'],
    ['a.txt', 'owl, yak, emu', 'OWL; YAK; EMU'],
    ['a.txt', 'said, where, friend, school\nanswer, Monday', 'SAID; WHERE; FRIEND; SCHOOL; ANSWER; MONDAY'],
    ['a.txt', 'Week 5 words: because, answer', 'BECAUSE <Week 5 words>; ANSWER <Week 5 words>'],
    [
      'a.txt',
      'Acme, Inc.\nA firm that sells anvils.\nOwl\nA bird.\nYak\nAn ox.',
      'ACME, INC. (A firm that sells anvils.); OWL (A bird.); YAK (An ox.)',
    ],
    // The first mark that most lines have.
    ['a.txt', 'Run, Lola, Run\ta film\nowl = hoot\ta bird', 'RUN, LOLA, RUN (a film); OWL = HOOT (a bird)'],
    [
      'a.txt',
      'Hund ~ dog\nKatze ~ cat\nlesen ~ read\nan|rufen ~ phone\nab|holen ~ fetch',
      'HUND (dog); KATZE (cat); LESEN (read); AN|RUFEN (phone); AB|HOLEN (fetch)',
    ],
    ['a.txt', 'Wie // how\nDanke // thanks', 'WIE (how); DANKE (thanks)'],
    ['a.txt', 'Peru | Lima\nKenya | Nairobi\nChad | Ndjamena', 'PERU (Lima); KENYA (Nairobi); CHAD (Ndjamena)'],
    [
      'a.txt',
      'owl,see http://a.example\nyak,see http://b.example',
      'OWL (see http://a.example); YAK (see http://b.example)',
    ],
    ['a.csv', 'Paris, Texas\nRome, Italy', 'PARIS (Texas); ROME (Italy)'],
    ['a.csv', '"palabra,pista"\n"gato,maúlla"\n"perro,ladra"', 'GATO (maúlla); PERRO (ladra)'],
    ['a.csv', 'english;spanish\nA tad;Un poco\nBrisk;Enérgico, rápido', 'A TAD (Un poco); BRISK (Enérgico, rápido)'],
    [
      'a.txt',
      'Hej,Hello\nGod morgon,Good morning\nTack,Thanks',
      'HEJ (Hello); GOD MORGON (Good morning); TACK (Thanks)',
    ],
    ['a.txt', 'owl,night bird, hoots\nyak,hairy ox, grunts', 'OWL (night bird, hoots); YAK (hairy ox, grunts)'],
    [
      'a.txt',
      '# week 3\n[Tools]\nawl:makes holes\nvice:holds work',
      'AWL <Tools> (makes holes); VICE <Tools> (holds work)',
    ],
    ['a.txt', 'Word, Hint\nowl, bird\nyak, ox', 'OWL (bird); YAK (ox)'],
    // Marks that could be a title's own.
    ['a.txt', 'Island - Land in water\nKnight - He wears armour', 'ISLAND (Land in water); KNIGHT (He wears armour)'],
    [
      'a.txt',
      'Hund - Dog\nKatze - Cat\nMaus - Mouse\nKuh - Cow\nEule - Owl',
      'HUND (Dog); KATZE (Cat); MAUS (Mouse); KUH (Cow); EULE (Owl)',
    ],
    ['a.txt', 'Peru: a country\nyak:\nOxford: a city', 'PERU (a country); YAK; OXFORD (a city)'],
    ['a.txt', 'owl [bird]\nyak [ox]', 'OWL (bird); YAK (ox)'],
    ['a.txt', 'owl <-> Eule\nyak <-> Jak', 'OWL (Eule); YAK (Jak)'],
    ['a.txt', 'Hund (dog)\nKatze (cat)', 'HUND (dog); KATZE (cat)'],
    // Any other line is one puzzle, but a hint after a dash is optional.
    [
      'a.txt',
      'Emma\nCry, the Beloved Country\nDune\nMission: Impossible\nJaws',
      'EMMA; CRY, THE BELOVED COUNTRY; DUNE; MISSION: IMPOSSIBLE; JAWS',
    ],
    [
      'a.txt',
      'Jaws\nThe Silence of the Lambs\nAlien\nThe Lord of the Rings',
      'JAWS; THE SILENCE OF THE LAMBS; ALIEN; THE LORD OF THE RINGS',
    ],
    [
      'a.txt',
      'because\nfriend\nisland - land in water\nknight\nTop Gun - Maverick',
      'BECAUSE; FRIEND; ISLAND (land in water); KNIGHT; TOP GUN - MAVERICK',
    ],
    ['a.txt', '* gatto - cat\n* tasso - \n* cane - dog', 'GATTO (cat); TASSO; CANE (dog)'],
    ['a.txt', 'owl\tbird\nemu - tall bird\ncod\tfish', 'OWL (bird); EMU (tall bird); COD (fish)'],
    // The first column of words.
    ['a.txt', 'дом\thouse\nкот\tcat\nсад\tgarden', 'ДОМ (house); КОТ (cat); САД (garden)'],
    ['a.txt', '猫\tcat\n狗\tdog', 'CAT (猫); DOG (狗)'],
    ['a.csv', '1;1;LUBLIN\n1;2;RADOM\n2;1;OPOLE', 'LUBLIN; RADOM; OPOLE'],
    [
      'a.csv',
      'Bird;Grey Heron;\nBird;Wren;\nFish;Pike;\nBird;Swift;',
      'GREY HERON <Bird>; WREN <Bird>; PIKE <Fish>; SWIFT <Bird>',
    ],
    [
      'a.txt',
      'PHRASE:BREAK A LEG\nPHRASE:ON THIN ICE\nPHRASE:EASY DOES IT\nTHING:TEA POT\nTHING:GARDEN HOSE\nPLACE:CITY PARK',
      'BREAK A LEG <PHRASE>; ON THIN ICE <PHRASE>; EASY DOES IT <PHRASE>; TEA POT <THING>; GARDEN HOSE <THING>; CITY PARK <PLACE>',
    ],
    ['a.csv', 'place,Paris\nthing,Kite\ntitle,Jaws', 'PARIS <place>; KITE <thing>; JAWS <title>'],
    [
      'a.csv',
      'Italian,Greek,Category\ncane,σκύλος,Nouns\ngatto,γάτα,Nouns',
      'CANE <Nouns> (σκύλος); GATTO <Nouns> (γάτα)',
    ],
    // Titles and headings.
    ['a.txt', 'owl\nyak\n\nChallenge words\nemu\nant\nName: ____', 'OWL; YAK; EMU; ANT'],
    ['a.txt', 'Jaws\nHeat\n\nFamous Last Words\nAlien\nUp', 'JAWS; HEAT; FAMOUS LAST WORDS; ALIEN; UP'],
    ['a.txt', 'Monday\nbecause\nquestion\nfriend', 'MONDAY; BECAUSE; QUESTION; FRIEND'],
    ['a.txt', 'Week 4 spellings\n\nbecause\nfriend', 'BECAUSE; FRIEND'],
    ['a.txt', 'Autumn Term 2\nbecause\nfriend', 'BECAUSE; FRIEND'],
    ['a.txt', 'Week 1\nowl\nyak\n\nWeek 2\nemu\nant', 'OWL; YAK; EMU; ANT'],
    ['a.txt', 'Name: ________\nbecause\nfriend', 'BECAUSE; FRIEND'],
    ['a.txt', 'Spellings\nanswer\nweight', 'ANSWER; WEIGHT'],
    ['a.txt', 'Spellings\n=========\nowl\nyak', 'OWL; YAK'],
    ['a.txt', 'Name:\nDate:\n\n1. owl\n2. yak', 'OWL; YAK'],
    ['a.csv', ',word\n0,owl\n1,yak', 'OWL; YAK'],
    ['a.json', '[["Word", "Hint"], ["owl", "bird"]]', 'OWL (bird)'],
    [
      'a.csv',
      'Week 1,owl\nWeek 1,yak\nWeek 2,fig\nWeek 2,plum',
      'OWL <Week 1>; YAK <Week 1>; FIG <Week 2>; PLUM <Week 2>',
    ],
    ['a.txt', '3\nMELON\nLEMON\nMANGO', 'MELON; LEMON; MANGO'],
    ['a.txt', 'Word\nOwl\nYak', 'OWL; YAK'],
    ['a.csv', 'word\nowl\nyak', 'OWL; YAK'],
    ['a.txt', 'Answer\nowl\nyak', 'OWL; YAK'],
    ['a.txt', 'answer - A reply\ntitle - A name', 'ANSWER (A reply); TITLE (A name)'],
    [
      'a.csv',
      'German,English\nder Hund,the dog\nDeutsch,German\nEnglisch,English\nenglisch,English',
      'DER HUND (the dog); DEUTSCH (German); ENGLISCH (English)',
    ],
    // What word processors and PDF files put into a text.
    ['a.txt', 'a) owl\nb) yak', 'OWL; YAK'],
    ['a.txt', 'J. R. Ewing\nE. T.', 'J. R. EWING; E. T.'],
    ['a.txt', '1. abate •\n2. bask •\n3. cede •', 'ABATE; BASK; CEDE'],
    ['a.txt', '\uf0b7 owl\v\uf0b7\tyak\u2028\uf0b7 \u200eemu\u200f', 'OWL; YAK; EMU'],
    ['a.txt', 'das Haus, -\u0308er = house\nder Tag, -e = day', 'DAS HAUS, -\u0308ER (house); DER TAG, -E (day)'],
    // A word that comes twice.
    [
      'a.csv',
      'Word,Hint\nbat,Flies at night\nowl,\nbat,Hits a ball\nowl,Hoots\nbat,flies at night',
      'BAT (Flies at night; Hits a ball); OWL (Hoots)',
    ],
  ])('%s with %j is %s', async (path, text, entries) => expect(await played(text, { path })).toBe(entries));

  test('a repeated word in a table of 20 rows does not make its column the categories', async () => {
    const { entries } = await reading(`${repeat(20, (letter) => `${letter}x,${letter}y`)}\nax,again`);
    expect([entries.length, entries[0].hint]).toEqual([20, 'ay; again']);
  });

  test('a layout in which most puzzles are too long is struck out', async () => {
    const long = 'and it goes on for far longer than any puzzle could be allowed to';
    expect(await played(`owl, it hoots ${long}\nyak, it grunts ${long}`)).toMatch(/^OWL \(it hoots.*; YAK \(/);
  });
});

describe('several layouts fit, and one choice gives the truth', () => {
  test.each([
    ['a.txt', 'Paris, Texas\nRome, Italy', 'PARIS, TEXAS; ROME, ITALY', 'PARIS (Texas); ROME (Italy)'],
    ['a.txt', '1. Hund, Dog\n2. Katze, Cat', 'HUND (Dog); KATZE (Cat)', 'HUND, DOG; KATZE, CAT'],
    ['a.txt', '[Places]\nParis, Texas\nRome, Italy', 'PARIS, TEXAS <Places>; ROME, ITALY <Places>'],
    ['a.txt', 'Alien - Covenant\nTron - Legacy', 'ALIEN - COVENANT; TRON - LEGACY', 'ALIEN (Covenant); TRON (Legacy)'],
    [
      'a.txt',
      'Alien - Covenant: a film\nTron - Legacy: a film too',
      'ALIEN - COVENANT (a film); TRON - LEGACY (a film too)',
    ],
    ['a.txt', 'Run, Lola, Run', 'RUN, LOLA, RUN', 'RUN; LOLA'],
    [
      'a.txt',
      'T: otter\nD: It swims.\nT: answer\nT: pike\nD: A fish.\nT: emu\nD: It runs.',
      'OTTER (It swims.); ANSWER; PIKE (A fish.); EMU (It runs.)',
    ],
    ['a.txt', 'dog_kutya\ncat_macska\ncow_tehen', 'DOG (kutya); CAT (macska); COW (tehen)'],
    ['a.txt', 'Hund-dog\nKatze-cat\nKuh-cow', 'HUND (dog); KATZE (cat); KUH (cow)'],
    ['a.txt', 'owl The owl hoots.\nyak. A yak is hairy.', 'OWL (The owl hoots.); YAK (A yak is hairy.)'],
    ['a.csv', 'Week 1,Week 2,Week 3\nowl,fig,saw', 'OWL <Week 1>; FIG <Week 2>; SAW <Week 3>'],
    ['a.txt', 'BIRDS\nowl\nhen\n\nFISH\ncod\neel', 'OWL; HEN; COD; EEL'],
    ['a.txt', 'owl; yak; emu', 'OWL; YAK; EMU'],
    ['a.txt', 'Topic: Birds\nowl\nhen\nemu\nTopic: Fish\ncod\neel\nray\npike', 'OWL; HEN; EMU; COD; EEL; RAY; PIKE'],
    ['a.csv', 'en,fr\nowl,hibou\ncat,chat', 'OWL (hibou); CAT (chat)'],
    ['a.csv', 'english_word,french_word\nowl,hibou\ncat,chat', 'OWL (hibou); CAT (chat)'],
    ['a.csv', 'name\nowl\nyak', 'OWL; YAK'],
    ['a.txt', 'AC/DC\nFace/Off', 'AC/DC; FACE/OFF'],
    ['a.txt', 'owl–night bird\nyak- hairy ox\nemu–tall bird', 'OWL (night bird); YAK (hairy ox); EMU (tall bird)'],
    ['a.txt', 'owl   night bird\nyak   hairy ox', 'OWL (night bird); YAK (hairy ox)'],
    ['a.txt', 'the 5120\nowl 12', 'THE; OWL'],
    ['a.txt', 'because\nisland: land in water\nknight', 'BECAUSE; ISLAND (land in water); KNIGHT'],
    ['a.txt', 'Birds: owl, emu, hen', 'OWL <Birds>; EMU <Birds>; HEN <Birds>', 'BIRDS (owl, emu, hen)'],
    [
      'a.txt',
      'Bird: owl\nFish: cod\nBird: hen\nFish: eel',
      'OWL <Bird>; COD <Fish>; HEN <Bird>; EEL <Fish>',
      'OWL (cod); HEN (eel)',
    ],
    ['a.txt', 'owl\nnight bird\n\nyak\nhairy ox', 'OWL (night bird); YAK (hairy ox)'],
    ['a.txt', 'дом\nhouse\nкот\ncat', 'ДОМ (house); КОТ (cat)'],
    ['a.txt', 'It hoots at night.\nowl\nIt lives in Tibet.\nyak', 'OWL (It hoots at night.); YAK (It lives in Tibet.)'],
    ['a.txt', 'answer\nbecause\nfriend', 'ANSWER; BECAUSE; FRIEND', 'BECAUSE; FRIEND'],
    ['a.txt', 'New York\nrome\noslo', 'NEW YORK; ROME; OSLO', 'ROME; OSLO'],
    ['a.txt', 'Famous Last Words\nJaws\nAlien', 'FAMOUS LAST WORDS; JAWS; ALIEN'],
    ['a.txt', "Week 4\nMrs Smith's class\nowl\nyak", 'OWL; YAK', "MRS SMITH'S CLASS; OWL; YAK"],
    ['a.txt', 'Animals\nowl, yak, emu', 'OWL; YAK; EMU'],
    ['a.md', '- owl\nnight bird\n- yak\nhairy ox', 'OWL (night bird); YAK (hairy ox)'],
    ['a.csv', 'Animal,Home\nowl,tree\nyak,hill', 'OWL (tree); YAK (hill)', 'ANIMAL (Home); OWL (tree); YAK (hill)'],
    ['a.csv', 'Pets,Tools\ncat,saw', 'CAT <Pets>; SAW <Tools>'],
    ['a.csv', 'palabra,word\ngato,cat', 'PALABRA (word); GATO (cat)'],
    ['a.csv', 'Quiz night,week one\nby me\npuzzle,category\nRome,place', 'ROME <place>'],
    ['a.csv', 'bird,owl\nbird,hen\nfish,cod\ninsect,ant', 'OWL (bird); HEN (bird); COD (fish); ANT (insect)'],
    ['a.csv', 'bat,Flies at night\nbat,Hits a ball', 'BAT (Flies at night; Hits a ball)'],
    ['a.csv', 'Word,Example\nnoun,owl\nnoun,cat\nnoun,hen', 'OWL <noun>; CAT <noun>; HEN <noun>'],
    [
      'a.txt',
      'A saying about being late|Better late than never\nA saying about what a day is worth|Time is money',
      'BETTER LATE THAN NEVER (A saying about being late); TIME IS MONEY (A saying about what a day is worth)',
    ],
    [
      'a.csv',
      'word,nature,gender,plural\nun chat,nom,masculin,des chats\nune rose,nom,féminin,des roses',
      'UN CHAT; UNE ROSE',
      'UN CHAT <masculin>; UNE ROSE <féminin>',
    ],
    [
      'a.csv',
      'Birds,owl,emu\nFish,pike,cod',
      'OWL <Birds>; EMU <Birds>; PIKE <Fish>; COD <Fish>',
      'BIRDS <emu>; FISH <cod>',
    ],
    [
      'a.csv',
      'because,people,said\nbeautiful,Wednesday\nfriend,school',
      'BECAUSE; PEOPLE; SAID; BEAUTIFUL; WEDNESDAY; FRIEND; SCHOOL',
    ],
    ['a.md', '|Dutch|French|English|\n|---|---|---|\n|uil|hibou|owl|\n|kat|chat|cat|', 'UIL <owl>; KAT <cat>'],
  ])('%s with %j', async (path, text, ...truths) => {
    expect(await offered(text, { path })).toEqual(expect.arrayContaining(truths));
    expect((await readList({ path, text }, {})).choices.length).toBeLessThanOrEqual(4);
  });

  test('each choice shows the first entry on which they differ', async () => {
    const { choices } = await readList({ path: 'a.txt', text: 'jaws\nStop, Thief\nTora, Tora\nGo, Dog' }, {});
    expect(choices.map(({ examples }) => examples[0])).toEqual([
      { puzzle: 'Stop', clue: 'Thief' },
      { puzzle: 'Stop, Thief', clue: '' },
    ]);
  });
});

test.each([
  ['a.txt', 'Hund:dog;Katze:cat;Maus:mouse', /a.txt:1: .* would still hold a separator/],
  ['a.md', '# Mine\n- The ==otter== swims\n- The ==heron== wades', /a.md:2: .* would still hold markup/],
  ['a.txt', 'The **otter** swims\nThe **heron** wades', /would still hold markup/],
  ['a.txt', 'owl<br>bird\nyak<br>ox', /would still hold markup/],
  ['a.txt', 'owl\n1984\n2001', /a.txt:2: "1984" has no letter to guess.* add --delimiter items/],
  ['a.txt', '#separator:tab\n#html:true\nThe {{c1::otter}} swims\t', /a.txt:3: cloze notes are not read/],
  ['a.yaml', 'chien: dog\nchat: cat\nmaison:\n  one: house\n  many: houses', /maison holds several values/],
  ['a.json', '{"chien": "dog", "chat": "cat", "maison": ["house", "home"]}', /maison holds several values/],
  ['a.yaml', 'dog: chien\nanswer: réponse\nhouse:\n  one: maison\n  many: maisons', /house holds several values/],
  ['a.yaml', '- Jaws\n- Alien: Covenant\n- Heat', /a.yaml:2: .*put quotes round it/],
])('no layout fits %s with %j, and the message has the line and the cause', async (path, text, message) => {
  await expect(reading(text, { path })).rejects.toThrow(message);
});

test.each([
  [{ delimiter: 'none' }, 'apple\nberry\ncherry:\ndate', 'APPLE; BERRY; CHERRY:; DATE'],
  [{ delimiter: 'none', header: false }, 'Week 4 spellings\nWord\nowl - bird', 'WEEK 4 SPELLINGS; WORD; OWL - BIRD'],
  [{ delimiter: 'none', header: false }, 'Name:\nowl', 'NAME:; OWL'],
  [{ delimiter: 'items' }, 'owl\n1984\n2001', 'OWL'],
  [{ delimiter: 'none' }, 'a=b\nc=d', 'A=B; C=D'],
  [{ header: false }, 'Word\nowl', 'WORD; OWL'],
  [{ header: true }, 'animals\nowl', 'OWL'],
  [
    { clueColumn: 'example' },
    'Word,Hint,Example\nowl,bird,It hoots\nyak,ox,It grunts',
    'OWL <It hoots>; YAK <It grunts>',
  ],
  [{ clueColumn: 'none' }, 'Word,Hint\nowl,bird', 'OWL'],
  [{ puzzleColumn: '3' }, 'Word,Topic,Hint\ngato,Pets,cat', 'CAT <Pets> (gato)'],
  [{ puzzleColumn: '2' }, '| Word | Spanish |\n|---|---|\n| owl | buho |', 'BUHO (owl)'],
])('the option %j is never overruled in %j', async (options, text, entries) => {
  expect(await played(text, options)).toBe(entries);
});

test.each([
  ['a.csv', 'Word,Topic,Author\nowl,Birds,Ann', { 'column 3': ['Ann'] }],
  ['a.md', '| Word | Hint |\n|---|---|\n| owl | night | bird |', { 'column 3': ['…'] }],
  ['a.json', '[{"word": "owl", "hint": "a", "tags": ["b"], "note": "c"}]', { '"note"': ['c'], '"tags"': ['…'] }],
])('the cells of %s that are in no entry are reported', async (path, text, unused) => {
  const list = await reading(text, { path });
  expect(Object.fromEntries([...list.unused].map(([name, { sample }]) => [name, sample]))).toEqual(unused);
});

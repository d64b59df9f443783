import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hideWord, letterCueOf } from '../../../src/core/practice/cue.ts';
import * as steps from '../../../src/core/practice/lesson.ts';
import { Schedule } from '../../../src/core/practice/schedule.ts';
import { seededRandom } from '../../../src/core/random.ts';

const WON = { moves: ['SOLVE FRIEND'], outcome: 'won', misses: 0 };
const GO_ON = null;

/** Each input is a typed line, a finished game, or a key that goes on. Returns the lesson and the steps that it took. */
function play(role, inputs, kind = 'practice') {
  let lesson = steps.startLesson(kind, [{ deal: { phrase: 'FRIEND' }, role }], ['FRIEND', 'FIEND']);
  const names = [lesson.step.name];
  for (const input of inputs) {
    if (input === GO_ON) lesson = steps.goOn(lesson);
    else lesson = (typeof input === 'string' ? steps.takeLine : steps.takeGame)(lesson, input);
    names.push(lesson.step.name);
  }
  return { lesson, names: names.join(' '), tries: lesson.attempts.map(({ recalled, spelled }) => [recalled, spelled]) };
}

const _ = undefined;
test.each([
  [
    'a new word is a game and a spelling',
    'new',
    [WON, GO_ON, 'friend', GO_ON],
    'play look write right end',
    [[_, 'friend']],
  ],
  ['a first spelling can be skipped', 'new', [WON, GO_ON, ''], 'play look write end', [[_, _]]],
  ['a right recall is all', 'seen', [' Friend '], 'ask end', [['Friend', _]]],
  [
    'a slip is corrected, and asked once more',
    'seen',
    ['frend', GO_ON, 'friend', GO_ON, 'frend', GO_ON, 'friend', GO_ON],
    'ask slip write right ask slip write right end',
    [
      ['frend', _],
      ['frend', _],
    ],
  ],
  [
    'Enter does not skip a correction, but two wrong ones do',
    'seen',
    ['frend', GO_ON, '', GO_ON, 'x', GO_ON, 'y', GO_ON],
    'ask slip write slip write slip write slip ask',
    [['frend', _]],
  ],
  [
    'help is a game, but not the second time',
    'seen',
    ['', WON, GO_ON, 'friend', GO_ON, '', GO_ON, 'friend', GO_ON],
    'ask play look write right ask look write right end',
    [
      ['', 'friend'],
      ['', 'friend'],
    ],
  ],
  ['another word of the list is forgiven', 'seen', ['fiend', 'friend'], 'ask ask end', [['friend', _]]],
  ['a far word is forgiven only once', 'seen', ['quit', 'buddy'], 'ask ask slip', [['buddy', _]]],
  [
    'a near solve is marked',
    'new',
    [{ ...WON, moves: ['SOLVE FREIND'], outcome: 'lost' }, GO_ON, 'friend', GO_ON],
    'play slip write right ask',
    [[_, 'friend']],
  ],
  ['a lost word of --missed is a game alone', 'lost', [{ ...WON, outcome: 'lost' }, GO_ON], 'play look end', [[_, _]]],
])('%s', (_title, role, inputs, names, tries) => {
  expect(play(role, inputs)).toMatchObject({ names, tries });
});

test.each(['frend', ''])('a quiz takes %j with no marks, help or repeat', (typed) => {
  expect(play('seen', [typed], 'quiz')).toMatchObject({ names: 'ask end', tries: [[typed, undefined]] });
});

test('stopping keeps a call for help and a game, and makes no try', () => {
  const left = { moves: ['E'], outcome: 'left', misses: 0 };
  const stopped = (role, inputs, game) => steps.stopLesson(play(role, inputs).lesson, game).attempts;
  expect([stopped('seen', []), stopped('seen', ['fiend']), stopped('new', [], { ...left, moves: [] })]).toEqual([
    [],
    [],
    [],
  ]);
  expect(stopped('seen', [''], { ...left, moves: [] })).toMatchObject([{ recalled: '', moves: [] }]);
  expect(stopped('seen', [''], left)).toMatchObject([{ recalled: '', outcome: 'left' }]);
  expect(stopped('new', [WON])).toMatchObject([WON]);
});

test('the letters of a cue are the different letters of the word, in an order that does not spell it', () => {
  expect(letterCueOf({ phrase: "(TO) WE'RE/X" })).toMatchObject({ first: 'W', letters: ['E', 'R', 'W'] });
  fc.assert(
    fc.property(fc.stringMatching(/^[A-E]{2,6}$/), (phrase) => {
      const [{ letters }, own] = [letterCueOf({ phrase }), [...new Set(phrase)]];
      expect(letters.toSorted()).toEqual(own.toSorted());
      if (own.length > 1) expect(letters).not.toEqual(own);
    }),
  );
});

test('a hint does not show the word inside a longer one', () => {
  expect(hideWord('Friendly, not unfriendly', { phrase: 'FRIEND' })).toBe('___ly, not un___ly');
});

const LIST =
  'BECAUSE FRIEND SAID ISLAND KNIGHT RHYTHM PEOPLE EIGHT BEAUTIFUL WEDNESDAY SEPARATE ANSWER CASTLE LISTEN'.split(' ');
const misspelt = (word) => word.slice(0, -1);
/** `recall` is what a child types when a word is asked. Each stops after `stamina` words. */
const CHILDREN = {
  strong: { recall: (word, chance) => (chance < 0.95 ? word : misspelt(word)) },
  weak: { recall: (word, chance) => (chance < 0.25 ? word : misspelt(word)) },
  copying: { recall: () => '' },
  tiring: { recall: (word, chance) => (chance < 0.6 ? word : misspelt(word)), stamina: 7 },
};

/** Plays one run a day for two weeks. It keeps its own count of the days on which each word was truly recalled. */
function simulate({ recall, stamina = Infinity }, seed) {
  const random = seededRandom(seed);
  const [history, metOn, recalls] = [[], new Map(), new Map(LIST.map((word) => [word, []]))];
  let known = [];
  for (let day = 1; day <= 14; day++) {
    const on = `2027-01-${String(day).padStart(2, '0')}`;
    const schedule = new Schedule(history, on);
    const deals = schedule.chooseRun(
      LIST.map((phrase) => ({ phrase })),
      false,
    );
    const words = deals.map((deal) => ({ deal, role: schedule.hasSeen(deal.phrase) ? 'seen' : 'new' }));
    const shownToday = new Set();
    let lesson = steps.startLesson('practice', words, LIST);
    while (lesson.step.name !== 'end' && lesson.at < stamina) {
      const word = steps.currentWord(lesson).deal.phrase;
      const { name } = lesson.step;
      if (!metOn.has(word)) metOn.set(word, day);
      const typed = name === 'ask' && !shownToday.has(word) ? recall(word, random()) : word;
      if (name === 'ask' && !shownToday.has(word)) recalls.get(word).push(typed === word);
      shownToday.add(word);
      if (name === 'play') lesson = steps.takeGame(lesson, { ...WON, moves: [`SOLVE ${word}`] });
      else lesson = name === 'ask' || name === 'write' ? steps.takeLine(lesson, typed) : steps.goOn(lesson);
    }
    history.push(...lesson.attempts.map((attempt) => ({ ...attempt, game: 'hangman', on })));
    known = LIST.filter((word) => new Schedule(history, on).standingOf(word).state === 'known');
    expect(known).toEqual(LIST.filter((word) => recalls.get(word).slice(-2).join() === 'true,true'));
  }
  return { allMetOn: metOn.size === LIST.length ? Math.max(...metOn.values()) : Infinity, known: known.length };
}

test.each([
  ['strong', 1, [10, 14]],
  ['weak', 1, [0, 5]],
  ['copying', 1, [0, 0]],
  ['tiring', 4, [1, 14]],
])(
  'in two weeks, a %s speller meets all 14 words by day %i, and knows only those that were recalled',
  (child, day, [fewest, most]) => {
    for (let seed = 1; seed <= 5; seed++) {
      const { allMetOn, known } = simulate(CHILDREN[child], seed);
      expect(allMetOn).toBeLessThanOrEqual(day);
      expect(known).toBeGreaterThanOrEqual(fewest);
      expect(known).toBeLessThanOrEqual(most);
    }
  },
);

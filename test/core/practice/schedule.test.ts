import fc from 'fast-check';
import { createEmptyCard, fsrs, Rating } from 'ts-fsrs';
import { expect, test } from 'vitest';
import { findMissedGames } from '../../../src/core/practice/grades.ts';
import { Schedule } from '../../../src/core/practice/schedule.ts';
import { nthPuzzle } from '../../support/folders.ts';

const noon = (day) => new Date(Date.UTC(2027, 0, day, 12));
const date = (day) => noon(day).toISOString().slice(0, 10);
const line = (phrase, day, rest) => {
  const game = { game: 'hangman', practice: 'practice', moves: ['E'], outcome: 'won', misses: 0 };
  return { ...game, on: date(day), deal: { phrase }, ...rest };
};
const recall = (recalled) => ({ recalled, moves: [], outcome: 'passed' });
const [GOOD, AGAIN, HELP, COPIED] = [recall('friend'), recall('frend'), { recalled: '' }, { spelled: 'friend' }];
const progress = (games, today = 60) => new Schedule(games, date(today)).progressOf('FRIEND');
const daily = (days) => days.flatMap((day, at) => [day].flat().map((rest) => line('FRIEND', at + 1, rest)));

test.each([
  ['never played', [], 'new'],
  ['left midway', [{ outcome: 'left' }], 'new'],
  ['copied rightly on three days', [COPIED, COPIED, COPIED], 'learning'],
  ['recalled on one day, twice', [COPIED, [GOOD, GOOD]], 'learning'],
  ['recalled on two days', [GOOD, GOOD], 'known'],
  ['recalled on two days, with a game between', [GOOD, {}, GOOD], 'known'],
  ['recalled on the second day only after a game had shown it', [GOOD, [{}, GOOD]], 'learning'],
  ['misspelt on the day before the last', [GOOD, [AGAIN, GOOD], GOOD], 'learning'],
  ['known, and then needed help', [GOOD, GOOD, { ...HELP, ...COPIED }], 'learning'],
  ['recalled twice since a slip', [AGAIN, GOOD, GOOD], 'known'],
])('a word that was %s', (_, days, state) => {
  expect(progress(daily(days)).state).toBe(state);
});

test('a word is due on the next day until it is known, even if its spelling is skipped each time', () => {
  for (const days of [[{}], [{}, {}, {}, {}, {}], [COPIED, GOOD]])
    expect(progress(daily(days)).due).toBe(date(days.length + 1));
});

test('a known word is due when a whole FSRS card is, in whatever order the days were saved', () => {
  const review = fc.record({ day: fc.integer({ min: 1, max: 400 }), grade: fc.constantFrom('Good', 'Again') });
  const scheduler = fsrs({ enable_fuzz: false, enable_short_term: false });
  fc.assert(
    fc.property(fc.uniqueArray(review, { selector: ({ day }) => day }), (earlier) => {
      const reviews = [{ day: 405, grade: 'Good' }, ...earlier, { day: 402, grade: 'Good' }];
      const card = reviews
        .toSorted((one, other) => one.day - other.day)
        .reduce(
          (last, { day, grade }) => scheduler.next(last, noon(day), Rating[grade]).card,
          createEmptyCard(noon(1)),
        );
      const games = reviews.map(({ day, grade }) => line('FRIEND', day, grade === 'Good' ? GOOD : AGAIN));
      expect(progress(games, 410).due).toBe(card.due.toISOString().slice(0, 10));
    }),
  );
});

test('a known word that a game has shown today is not due before tomorrow', () => {
  expect(progress([...daily([GOOD, GOOD]), line('FRIEND', 60)]).due).toBe(date(61));
});

test('a date in the future or before 2020 does not count', () => {
  const games = [line('FRIEND', 1, { ...GOOD, on: '2000-01-01' }), line('FRIEND', 1, GOOD), line('FRIEND', 9000, GOOD)];
  expect(progress(games)).toEqual({ state: 'learning', games: 1, lastPlayed: date(1), due: date(2), slips: [] });
});

test('slips come once each, the latest first, and a near solve in practice is one', () => {
  const solve = (answer, practice = 'practice') => ({ moves: [`SOLVE ${answer}`], outcome: 'lost', practice });
  const days = [
    { spelled: 'freind' },
    AGAIN,
    HELP,
    recall('Freind'),
    solve('FRIND'),
    solve('BUDDY'),
    solve('FRAND', 'list'),
  ];
  expect(progress(daily(days)).slips).toEqual(['frind', 'Freind', 'frend']);
});

test('a word is the same in any language and with any apostrophe', () => {
  const games = [
    line("DON'T", 1, recall('don’t')),
    line('DON’T', 2, { ...recall("don't"), deal: { phrase: 'DON’T', language: 'es' } }),
  ];
  const schedule = new Schedule(games, date(2));
  expect(["DON'T", 'DON’T'].map((phrase) => schedule.standingOf(phrase).state)).toEqual(['known', 'known']);
});

const run = (games, phrases, takesAll = false) =>
  new Schedule(games, date(5))
    .chooseRun(
      phrases.map((phrase) => ({ phrase })),
      takesAll,
    )
    .map(({ phrase }) => phrase);

test('due and new words come by turns, the longest due and the wrong ones first, and then the rest', () => {
  const games = [line('DUE', 4), line('LOST', 4, { outcome: 'lost' }), line('OLD', 1), line('DONE', 5)];
  expect(run(games, ['DONE', 'NEW', 'DUE', 'FRESH', 'LOST', 'OLD'])).toEqual([
    'OLD',
    'NEW',
    'LOST',
    'FRESH',
    'DUE',
    'DONE',
  ]);
});

test.each([
  [0, 20, 0, [0, 20, 0]],
  [2, 3, 15, [2, 3, 15]],
  [0, 21, 0, [0, 10, 0]],
  [40, 40, 40, [30, 10, 0]],
  [2, 3, 40, [2, 3, 5]],
])('of %i due, %i new and %i other words, a run takes %j', (...sizes) => {
  const groups = ['DUE', 'NEW', 'REST'].map((name, at) =>
    Array.from({ length: sizes[at] }, (_, index) => name + nthPuzzle(index)),
  );
  const games = [...groups[0].map((phrase) => line(phrase, 1)), ...groups[2].map((phrase) => line(phrase, 5))];
  const taken = run(games, groups.flat());
  expect(groups.map((group) => group.filter((phrase) => taken.includes(phrase)).length)).toEqual(sizes[3]);
  expect(run(games, groups.flat(), true)).toHaveLength(groups.flat().length);
});

test.each([
  ['lost', [{ outcome: 'lost' }], true],
  ['lost, and then left midway', [{ outcome: 'lost' }, { outcome: 'left' }], true],
  ['lost, and then won', [[{ outcome: 'lost' }, {}]], false],
  ['lost, and then recalled', [{ outcome: 'lost' }, GOOD], false],
  ['misspelt, and right later that day', [[AGAIN, GOOD]], true],
  ['misspelt, and then won in a game alone', [{ spelled: 'frend' }, {}], true],
  ['misspelt, and then copied after help', [AGAIN, { ...HELP, ...COPIED }], true],
  ['misspelt, and recalled on a later day', [AGAIN, GOOD], false],
])('is a word missed that was %s', (_, days, isMissed) => {
  expect(findMissedGames(daily(days))).toHaveLength(Number(isMissed));
});

// Properties of the reader on lists whose true puzzles and clues are known. `npm run lists` checks many more.
import { expect, test } from 'vitest';
import { generateLists } from '../../../scripts/lists/generate.js';
import { COMMANDS, judge } from '../../../scripts/lists/judge.js';
import { loadBuild } from '../../../scripts/lists/run-build.js';
import { readList } from '../../../src/tools/lists/read.ts';
import { folderWith } from '../../support/folders.ts';

const run = loadBuild('dist');
const LISTS = generateLists(230, 'tuning', 1000);

test.each(Object.entries(COMMANDS))('%s gives the truth, or asks a question that offers it', async (_, command) => {
  const folder = folderWith();
  for (const list of LISTS) {
    const { verdict, said } = await judge(run, folder, list, command);
    expect(['right', 'asked'], `${list.text}\n${said}`).toContain(verdict);
  }
});

test('the judge fails a wrong puzzle, a wrong clue, and a question without the truth', async () => {
  const verdictOn = async (text, truth) =>
    (await judge(run, folderWith(), { name: 'a.txt', text, truth }, COMMANDS.play)).verdict;
  expect(await verdictOn('owl - a bird', [{ text: 'owl', hint: 'a bird' }])).toBe('right');
  expect(await verdictOn('owl - a bird', [{ text: 'owl - a bird' }])).toBe('wrong');
  expect(await verdictOn('owl - a bird', [{ text: 'owl' }])).toBe('wrong');
  expect(await verdictOn('Paris, Texas', [{ text: 'Texas', hint: 'Paris' }])).toBe('unanswerable');
});

test('at most 7% of the lists of eight or more entries are asked about', async () => {
  const long = generateLists(4600, 'tuning', 3000).filter(({ truth }) => truth.length >= 8);
  let asked = 0;
  for (const { name, text } of long) asked += Number('choices' in (await readList({ path: name, text }, {})));
  expect(asked / long.length).toBeLessThanOrEqual(0.07);
});

test('the options of each choice give the entries that it showed, with no further question', async () => {
  for (const { name, text } of generateLists(1000, 'tuning', 2000)) {
    const { choices = [] } = await readList({ path: name, text }, {});
    for (const { options, examples } of choices.filter(({ isFinal }) => isFinal)) {
      const entries = [];
      const list = await readList({ path: name, text }, options);
      await list.forEachItem(
        ({ label, puzzle, hint, category }) => label || entries.push({ puzzle, clue: hint || category }),
      );
      expect(entries, text).toEqual(expect.arrayContaining(examples));
    }
  }
});

test('every word of the source is in an entry, in a labelled row, or counted as not used', async () => {
  const wordsIn = (text) => text.toUpperCase().match(/\p{L}+/gu) ?? [];
  for (const { name, text } of LISTS.filter(({ shape }) => !/data|keys/.test(shape))) {
    const list = await readList({ path: name, text }, {});
    if (list.choices) continue;
    const kept = [];
    await list.forEachItem((item) =>
      kept.push(...(item.label || item.fault ? [item.text] : [item.puzzle, item.category, item.hint])),
    );
    const unused = [...list.unused.values()];
    const reported = new Set(wordsIn([...kept, ...unused.flatMap(({ sample }) => sample)].join(' ')));
    const isCountedOnly = unused.some(({ total, sample }) => total > sample.length && /\p{L}/u.test(sample));
    if (!isCountedOnly)
      expect(
        wordsIn(text).filter((word) => !reported.has(word)),
        text,
      ).toEqual([]);
  }
});

import { expect, test } from 'vitest';
import { arenaJson, arenaLines, verdict } from '../../../src/cli/reports/arena.ts';
import { fakeBot, HANG, runOn, spelling } from '../../support/bots.ts';

const PLAIN = { bold: (text) => text };

test('a lost game counts six misses, and each later bot is compared with the first', async () => {
  const puzzles = ['OWL', 'CAT', 'ACT'];
  const runs = [await runOn(puzzles, fakeBot(spelling('EOLW'))), await runOn(puzzles, fakeBot(spelling('CAT')))];
  const { bots } = JSON.parse(JSON.stringify(arenaJson(runs)));
  expect(bots[0]).toMatchObject({ won: 1, lost: 2, forfeits: 0, winRate: 1 / 3, meanMisses: 13 / 3 });
  expect(bots[0].games[0]).toEqual({ puzzle: 'OWL', status: 'won', misses: 1, moves: ['E', 'O', 'L', 'W'] });
  expect(bots.map(({ comparison }) => comparison)).toEqual([undefined, { onlyFirstWon: 1, onlyThisWon: 2, pValue: 1 }]);
});

test.each([
  [0, 0, 1, 'A and B are level.'],
  [3, 3, 1, 'A and B are level.'],
  [0, 5, 0.0625, 'B leads A, but it could be chance: luck gives such a gap 6.3% of the time.'],
  [9, 1, 0.0215, 'A is better than B: luck gives such a gap 2.1% of the time.'],
  [2, 90, 1e-20, 'B is better than A: luck gives such a gap under 0.1% of the time.'],
])('%i games against %i, at p = %f, read: %s', (onlyFirstWon, onlyThisWon, pValue, finding) => {
  expect(verdict('A', 'B', { onlyFirstWon, onlyThisWon, pValue })[0]).toBe(finding);
});

test('two bots with every fault, long names and many categories fit 80x24, with no control character', async () => {
  const puzzles = Array.from({ length: 1200 }, (_, at) => ['OWL', `\x1b[2J${at % 40} ${'long '.repeat(20)}`]);
  const faulty = () => {
    const lines = ['z', HANG, undefined, ...Array(20).fill('\x1b[31m'.repeat(50))];
    return fakeBot(() => (lines.length > 0 ? lines.shift() : 'solve owl'), `\x07python3 ${'x/'.repeat(50)}bot.py`);
  };
  const runs = [await runOn(puzzles, faulty(), { timeoutMs: 20 }), await runOn(puzzles, faulty(), { timeoutMs: 20 })];
  const lines = arenaLines(runs, 4294967295, PLAIN);
  expect(lines.length).toBeLessThan(23);
  expect(lines.filter((line) => line.length > 80 || /\p{Cc}/u.test(line))).toEqual([]);
  expect(lines).toContain('B forfeited 3 games: it exited in 1, timed out in 1, wasted moves in 1.');
  expect(lines.join('\n')).toMatch(/^\(35 others\) +1,050 +1,050 +1,050$/m);
});

test('wins are counted by category, whatever its case', async () => {
  const puzzles = [['OWL', 'Birds'], ['CROW', 'BIRDS'], ['LOW']];
  const report = arenaLines([await runOn(puzzles, fakeBot(spelling('OWL')))], undefined, PLAIN).join('\n');
  expect(report).toMatch(/^Birds +2 +1\n\(none\) +1 +1$/m);
});

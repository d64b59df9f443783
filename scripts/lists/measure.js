// Usage: npm run lists [-- COUNT tuning|held-out [SEED]]. Judges the list reader on generated lists, and shows each fault.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { generateLists } from './generate.js';
import { COMMANDS, judge } from './judge.js';
import { loadBuild } from './run-build.js';

const [count = '5000', half = 'held-out', seed = '1'] = process.argv.slice(2);
const run = loadBuild('dist');
const folder = mkdtempSync(join(tmpdir(), 'hangman-lists-'));
const [totals, askedByShape] = [{}, {}];
const long = { lists: 0, asked: 0 };

for (const list of generateLists(Number(count), half, Number(seed))) {
  for (const [name, command] of Object.entries(COMMANDS)) {
    const { verdict, said } = await judge(run, folder, list, command);
    totals[name] ??= { right: 0, asked: 0, refused: 0, unanswerable: 0, wrong: 0 };
    totals[name][verdict]++;
    if (name === 'play' && list.truth.length >= 8) {
      long.lists++;
      long.asked += Number(verdict !== 'right');
      if (verdict !== 'right') askedByShape[list.shape] = (askedByShape[list.shape] ?? 0) + 1;
    }
    if (verdict === 'right' || verdict === 'asked') continue;
    console.log(
      `${verdict}: ${name} ${list.name} ${JSON.stringify(list.text)}\n  ${said.trim().replaceAll('\n', ' ')}`,
    );
    process.exitCode = 1;
  }
}
rmSync(folder, { recursive: true });
console.table(totals);
console.log(`Of ${long.lists} lists of eight or more entries, ${long.asked} were asked about:`, askedByShape);

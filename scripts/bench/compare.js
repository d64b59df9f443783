import { fileURLToPath } from 'node:url';
import { peakMegabytes, timeInTurn } from './measure.js';

export const DIST = fileURLToPath(new URL('../../dist/', import.meta.url));
export const NODE = { name: '`node -e 0`', args: ['-e', '0'] };

export function hangman(command, rest) {
  return { args: [`${DIST}hangman.cjs`, ...command.split(' ').filter(Boolean)], ...rest };
}

export function compare(name, job, baseline, target, rounds) {
  return compareWorst(name, { '': [job, baseline] }, target, rounds);
}

/** Prints one row, for the pair of jobs with the highest ratio. The others go to stderr. */
export async function compareWorst(name, pairs, target, rounds) {
  const results = [];
  for (const [which, [job, baseline]] of Object.entries(pairs)) {
    const [time, base] = await timeInTurn([job, baseline], rounds);
    results.push({ which, job, baseline, time, ratio: time / base });
    if (which) console.error(`  ${which}: ${(time / base).toFixed(2)}`);
  }
  const [{ which, job, baseline, time, ratio }] = results.sort((one, other) => other.ratio - one.ratio);
  row([
    which ? `${name}; worst of ${results.length}: ${which}` : name,
    baseline.name,
    `${Math.round(time * 1000).toLocaleString('en')} ms`,
    `${ratio.toFixed(2)}${ratio > target ? ' (missed)' : ''}`,
    target,
    job.until ? '' : await peak(job),
  ]);
}

export async function peak(job) {
  return `${Math.round(await peakMegabytes(job))} MB`;
}

export function row(cells) {
  console.log(`| ${cells.join(' | ')} |`);
}

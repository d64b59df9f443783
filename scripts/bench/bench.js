// Usage: npm run bench [-- GROUP...]. Inputs are generated in a temporary folder.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { moves, records, SCHEMA, save } from './inputs.js';
import { peakMegabytes, timeInTurn } from './measure.js';

const BINARY = resolve('dist/hangman.cjs');
const BARE_ECHO = resolve('scripts/bench/bare-echo.cjs');
const GROUPS = { start, peer, growth, script };

const folder = mkdtempSync(join(tmpdir(), 'hangman-bench-'));
process.on('exit', () => {
  process.chdir(tmpdir());
  rmSync(folder, { recursive: true });
});
process.chdir(folder);

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}\n`);
console.log('| Case | Time | Baseline | Ratio | Target | Peak memory |\n| --- | --- | --- | --- | --- | --- |');
const chosen = process.argv.slice(2);
for (const name of chosen.length > 0 ? chosen : Object.keys(GROUPS)) await GROUPS[name]();

async function start() {
  const node = { args: ['-e', '0'] };
  const input = save('game', 'e\nz\nb\no\nr\nn\nt\nw\ni\nl\nd\n');
  const flags = save('flags', 'hint 1\nflag 2\nkosovo\n2 kuwait\n3 i\n4 x\nsolve swimsuit\n');
  await timeInTurn([hangman('init bundled')], 1);
  const saving = hangman('play --data bundled', { input, prepare: () => save('bundled/LastPuzz.dat', '0') });
  await compare('scripted game', hangman('play --data bundled --puzzle 1 --expect win', { input }), node, 3, 41);
  await compare('scripted game, saving its place', saving, node, 3, 41);
  await compare('`validate`, bundled set', hangman('validate bundled'), node, 3, 41);
  const inColour = hangman('hidden-words --seed 7 --expect win', { input: flags, env: { FORCE_COLOR: '3' } });
  await compare('scripted `hidden-words`, in colour', inColour, node, 3.5, 41);
}

async function peer() {
  if (spawnSync('qsv', ['--version']).error)
    return console.log('| qsv is not on the PATH: its case is skipped | | | | | |');
  save('peer.csv', `puzzle,clue\n${records(1_000_000)}`);
  const qsv = { program: 'qsv', args: ['validate', 'peer.csv', save('schema.json', SCHEMA)] };
  await compare('`validate` 1,000,000 records, against qsv', hangman('validate peer.csv'), qsv, 3, 11);
}

async function growth() {
  const shapes = {
    clean: (length) => records(length),
    'under a title': (length) => `My puzzles\n${records(length)}`,
    '1 in 100 bad': (length) => records(length, true),
  };
  for (const [shape, make] of Object.entries(shapes)) {
    const [large, small] = [1_000_000, 100_000].map((length) => jobsOn(make(length), shape === 'clean'));
    for (const name of Object.keys(large))
      await compare(`\`${name}\` tenfold, ${shape}`, large[name], small[name], 12, 3);
  }
  const { import: importing, validate } = jobsOn(records(80_000), true);
  await compare('`import` 80,000 rows, against `validate`', importing, validate, 3, 7);
}

function jobsOn(text, clean) {
  const prepare = () => save('set/HMPuzz.dat', text);
  const prepareImport = () => {
    save('set/HMPuzz.dat', '');
    // An unclosed quote would rightly stop an import, so there the quote is merely out of place.
    save('source.csv', text.replace(/^"([A-Z ]+),3$/gm, '$1",3'));
  };
  return {
    validate: hangman('validate set', { prepare, exitCode: clean ? 0 : 1 }),
    add: hangman('add kite 3 --data set', { prepare }),
    import: hangman('import source.csv --skip-invalid --data set', { prepare: prepareImport }),
    play: hangman('play --no-save --data set', { prepare, input: save('giveup', 'giveup\n') }),
  };
}

async function script() {
  await timeInTurn([hangman('init bundled')], 1);
  const play = (length, rest) =>
    hangman('play --json --puzzle 1 --data bundled', { input: save(`moves-${length}`, moves(length)), ...rest });
  const job = play(200_000);
  await compare('200,000 moves, against a bare script', job, { args: [BARE_ECHO], input: job.input }, 2, 21);
  for (const [name, slowReader] of [
    ['2,000,000 moves', false],
    ['2,000,000 moves, slow reader', true],
  ]) {
    console.log(
      `| ${name} | | | | flat memory | ${Math.round(await peakMegabytes(play(2_000_000, { slowReader })))} MB |`,
    );
  }
}

function hangman(command, rest) {
  return { args: [BINARY, ...command.split(' ')], ...rest };
}

async function compare(name, job, baseline, target, rounds) {
  const [time, base] = await timeInTurn([job, baseline], rounds);
  const ratio = `${(time / base).toFixed(2)}${time / base > target ? ' (missed)' : ''}`;
  const ms = (seconds) => `${Math.round(seconds * 1000).toLocaleString('en')} ms`;
  console.log(
    `| ${name} | ${ms(time)} | ${ms(base)} | ${ratio} | ${target} | ${Math.round(await peakMegabytes(job))} MB |`,
  );
}

import { readdirSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { compare, DIST, hangman, NODE, peak, row } from './compare.js';
import { history, moves, save } from './inputs.js';
import { timeInTurn } from './measure.js';

const BARE_ECHO = fileURLToPath(new URL('bare-echo.cjs', import.meta.url));

export async function start() {
  const piped = 'e\nz\nb\no\nr\nn\nt\nw\ni\nl\nd\n';
  const flags = save('flags', 'hint 1\nflag 2\nkosovo\n2 kuwait\n3 i\n4 x\nsolve swimsuit\n');
  await timeInTurn([hangman('init bundled')], 1);
  const saving = hangman('play --data bundled', { piped, prepare: () => save('bundled/LastPuzz.dat', '0') });
  const inColour = hangman('hidden-words --seed 7 --expect win', { input: flags, env: { FORCE_COLOR: '3' } });
  const check = (moves) => hangman('play --data bundled --puzzle 1 --expect win', moves);
  await compare('A scripted game, from a file', check({ input: save('game', piped) }), NODE, 2.3, 101);
  await compare('The same, from a pipe', check({ piped }), NODE, 2.3, 101);
  await compare('From a pipe, saving its place', saving, NODE, 2.6, 61);
  await compare('Scripted hidden words, in colour', inColour, NODE, 2.8, 61);
}

export async function terminal() {
  const env = { XDG_DATA_HOME: resolve('home'), TERM: 'xterm-256color' };
  save('home/hangman/history.jsonl', history(10_000));
  const menu = (data) => hangman('', { env: { ...env, XDG_DATA_HOME: resolve(data) }, until: 'Stats' });
  await compare('The menu, with no history', menu('empty'), NODE, 3, 41);
  await compare('The menu, with 10,000 games', menu('home'), NODE, 5, 41);
  const firstScreen = hangman('play --no-save', { env, until: '> ' });
  await compare('First screen, with 10,000 games in the history', firstScreen, NODE, 5, 21);
  await compare('`stats` of 10,000 games', hangman('stats', { env }), NODE, 5, 21);
  const answers = { kitty: '\x1b_Gi=31;OK\x1b\\\x1b[?62c', sixel: '\x1b[6;19;9t\x1b[?63;4c' };
  for (const [protocol, answer] of Object.entries(answers)) {
    const settings = { env: { ...env, XDG_DATA_HOME: resolve('empty') }, answer, until: '\x1b[?2026l' };
    await compare(
      `First board of ten flags, ${protocol}`,
      hangman('hidden-words --seed 5 --length 10', settings),
      NODE,
      6,
      21,
    );
  }
}

const wordsOf = (length) =>
  Array.from({ length }, (_, index) => `WORD ${String(index).replace(/\d/g, (digit) => 'ABCDEFGHIJ'[digit])}`);

/** The players take turns, and each recalls every word on several days of 2026. One try in seven is a slip. */
function recalls(words, players, length) {
  const list = { file: resolve('words.txt'), stamp: '0 0', reading: [], options: {} };
  const lines = Array.from({ length }, (_, index) => {
    const phrase = words[(Math.floor(index / players.length) * 37) % words.length];
    return {
      version: 1,
      game: 'hangman',
      on: new Date(Date.UTC(2026, 0, 1 + Math.floor((index * 300) / length))).toISOString().slice(0, 10),
      practice: index % 5 ? 'practice' : 'quiz',
      deal: { number: 1, phrase, clue: null, category: null, showsNotes: true },
      moves: [],
      outcome: 'passed',
      misses: 0,
      recalled: phrase.toLowerCase() + (index % 7 === 0 ? 'e' : ''),
      list,
      player: players[index % players.length],
    };
  });
  return lines.map((line) => `${JSON.stringify(line)}\n`).join('');
}

export async function practice() {
  const env = (name) => ({ XDG_DATA_HOME: resolve(name), TERM: 'xterm-256color' });
  const [many, few] = [wordsOf(1000), wordsOf(20)];
  save('learner/hangman/history.jsonl', recalls(many, [undefined], 10_000));
  const first = hangman(`play ${save('words.txt', many.join('\n'))} --practice --no-save`, {
    env: env('learner'),
    until: '> ',
  });
  await compare('First screen of practice: 1,000 words, 10,000 games', first, NODE, 8, 21);
  const children = Array.from({ length: 30 }, (_, index) => `Child ${index}`);
  save('class/hangman/history.jsonl', recalls(few, children, 30_000));
  const report = hangman(`list ${save('week.txt', few.join('\n'))} --progress`, { env: env('class') });
  await compare('The class report: 30 children, 30,000 games', report, NODE, 20, 11);
}

export async function script() {
  await timeInTurn([hangman('init bundled')], 1);
  const play = (length, rest) =>
    hangman('play --json --puzzle 1 --data bundled', { input: save(`moves-${length}`, moves(length)), ...rest });
  const job = play(200_000);
  await compare('200,000 moves', job, { name: 'A bare echo script', args: [BARE_ECHO], input: job.input }, 1.8, 21);
  row(['2,000,000 moves, to a slow reader', '', '', '', '', await peak(play(2_000_000, { slowReader: true }))]);
}

export async function arena() {
  await timeInTurn([hangman('init bundled')], 1);
  await compare('`arena`: the solver on 1,000 puzzles', hangman('arena --data bundled'), NODE, 45, 5);
}

export function sizes() {
  const megabytes = (paths) =>
    `${(paths.reduce((sum, path) => sum + statSync(DIST + path).size, 0) / 1e6).toFixed(2)} MB`;
  const folder = (name) => readdirSync(DIST + name).map((file) => `${name}/${file}`);
  row([`The solver's data: ${megabytes(['solver.bin.gz'])}`, '', '', '', '1.5 MB', '']);
  row([`The flags' data: ${megabytes(folder('flags'))}`, '', '', '', '2.5 MB', '']);
  row([
    `The picture words' data: ${megabytes([...folder('pictures'), 'picture-words.json'])}`,
    '',
    '',
    '',
    '1.5 MB',
    '',
  ]);
}

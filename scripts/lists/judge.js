// Plays and imports a generated list as a script would. Exit 0 with anything but the true puzzles and clues is wrong.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { TOPICS } from './generate.js';

const OPTIONS = /(?<=add |; or )(--.*?) if /g;
const LENIENT = ['--simplify', '--skip-invalid'];
const OTHER_CODE = 5;

/** The file's name goes after the first word. The last command gives each topic its own clue code. */
export const COMMANDS = {
  play: ['play', '--json'],
  'import --clue': ['import', '--clue', String(OTHER_CODE), ...LENIENT],
  'import --map': [
    'import',
    ...TOPICS.map((topic, at) => `--map=${topic}=${at + 1}`),
    `--map=*=${OTHER_CODE}`,
    ...LENIENT,
  ],
};

/** Returns the puzzle and clue of each entry that was dealt or written, and all that the command said. */
async function attempt(run, folder, { name, text }, [verb, ...options]) {
  const [path, set] = [join(folder, name), join(folder, 'HMPuzz.dat')];
  writeFileSync(path, text);
  if (verb === 'play') {
    const { exitCode, stdout, stderr } = await run([verb, path, ...options], 'giveup\nnew\n'.repeat(200));
    const events = exitCode === 0 ? stdout.trimEnd().split('\n').map(JSON.parse) : [];
    const entries = events.flatMap(({ event, board }) => (event === 'giveup' ? [[board.answer, board.clue]] : []));
    return { exitCode, entries, said: stderr };
  }
  writeFileSync(set, '');
  const { exitCode, stdout, stderr } = await run([verb, path, '--data', folder, ...options]);
  const entries = Array.from(readFileSync(set, 'utf8').matchAll(/"(.*)",(\d)/g), ([, puzzle, code]) => [
    puzzle,
    Number(code),
  ]);
  return { exitCode, entries, said: stdout + stderr };
}

/** A game blanks the answer in its clue, and shows the topic if nothing of the hint is left. */
function isPlayedRightly(truth, entries) {
  const capitals = (text) => text.toLocaleUpperCase(/\p{sc=Greek}/u.test(text) ? 'el' : 'en').normalize();
  const words = [...new Set(truth.map(({ text }) => capitals(text)))];
  return (
    entries.length === words.length &&
    words.every((word, index) => {
      const rows = truth.filter(({ text }) => capitals(text) === word);
      const hint = [...new Set(rows.map((row) => row.hint))]
        .filter((one) => one && capitals(one).replace(/\.$/, '') !== word)
        .join('; ');
      const [answer, clue] = entries[index];
      const pattern = (clue ?? '').replace(/[^\p{L}\d _]/gu, '\\$&').replaceAll('___', '.+');
      return (
        answer === word &&
        new RegExp(`^${pattern}$`).test(hint || (clue && rows[0].topic) || (rows[0].hint ? '' : (rows[0].topic ?? '')))
      );
    })
  );
}

/** An import should write each true puzzle in plain letters, except those that a set cannot hold. */
function isImportedRightly(truth, entries, command) {
  const inLetters = (text) =>
    text
      .normalize('NFD')
      .toUpperCase()
      .replaceAll('Œ', 'OE')
      .replace(/'|\p{M}|(?<=\b[A-Z])\.(?=[A-Z]\b)/gu, '')
      .replace(/[^\p{L};]+/gu, ' ')
      .trim();
  const codeOf = (topic) => (command.includes('--clue') ? 0 : TOPICS.indexOf(topic) + 1) || OTHER_CODE;
  const records = truth
    .filter(({ text }) => !/, -[a-z]$/.test(text) && /^[A-Z ]{1,20}$/.test(inLetters(text)))
    .map(({ text, topic }) => [inLetters(text), codeOf(topic)]);
  const firsts = records.filter(([puzzle], index) => records.findIndex(([other]) => other === puzzle) === index);
  return JSON.stringify(entries) === JSON.stringify(firsts);
}

/**
 * Gives one of five verdicts. "right" is the truth with no option, and "wrong" is anything else with exit 0. "asked" is a
 * question in which one choice gives the truth, or leads to a second question that does. "unanswerable" is any other
 * question, and "refused" any other failure.
 */
export async function judge(run, folder, list, command, questionsLeft = 2) {
  const { exitCode, entries, said } = await attempt(run, folder, list, command);
  const isTruth = (command[0] === 'play' ? isPlayedRightly : isImportedRightly)(list.truth, entries, command);
  // An import that can write no puzzle at all is right to exit 1.
  if (isTruth && exitCode < 2) return { verdict: 'right', said };
  if (exitCode === 0) return { verdict: 'wrong', said: `${said}${JSON.stringify(entries)}` };
  if (!said.includes(' can be read in ')) return { verdict: 'refused', said };
  for (const [, options] of questionsLeft > 0 ? said.matchAll(OPTIONS) : []) {
    const added = options.match(/"[^"]*"|'[^']*'|\S+/g).map((word) => word.replace(/^(["'])(.*)\1$/, '$2'));
    const { verdict } = await judge(run, folder, list, [...command, ...added], questionsLeft - 1);
    if (verdict === 'right' || verdict === 'asked') return { verdict: 'asked', said };
  }
  return { verdict: 'unanswerable', said };
}

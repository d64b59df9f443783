import { hangman, peak, row } from './compare.js';
import { save } from './inputs.js';
import { timeInTurn } from './measure.js';

const SCRIPTS = 200;
const TARGET = 0.1;

/** Compares one `hangman test` of many scripts with a run of the game for each. */
export async function suite() {
  await timeInTurn([hangman('init bundled')], 1);
  const games = {
    play: (number) => [`play --puzzle ${number}`, 'giveup\nexpect status lost\nnew\nexpect misses 0\n'],
    'hidden-words': (number) => [`hidden-words --seed ${number}`, 'hint 1\nexpect score 95\ngiveup\nexpect score 0\n'],
  };
  for (const [game, scriptOf] of Object.entries(games)) {
    const scripts = Array.from({ length: SCRIPTS }, (_, index) => scriptOf(index + 1));
    for (const [index, script] of scripts.entries()) save(`${game}/${index}.game`, script.join('\n'));
    const env = { HANGMAN_DATA: 'bundled' };
    const job = hangman(`test ${game}`, { env });
    const [together] = await timeInTurn([job], 9);
    const runs = scripts.map(([command, piped]) => hangman(command, { piped, env }));
    const ratio = together / (await timeInTurn(runs, 1)).reduce((sum, seconds) => sum + seconds);
    row([
      `\`test\` of ${SCRIPTS} scripts of \`${game}\``,
      `${SCRIPTS} runs`,
      `${Math.round(together * 1000)} ms`,
      `${ratio.toFixed(3)}${ratio > TARGET ? ' (missed)' : ''}`,
      TARGET,
      await peak(job),
    ]);
  }
}

import { findClue } from '../../core/clues.ts';
import { CannotRun } from '../../core/errors.ts';
import { type Deal, type Hangman, hangman, startHangman } from '../../core/hangman/game.ts';
import { parsePhrase } from '../../core/rules.ts';
import { openDealer } from '../../tools/dealer.ts';
import { readClues } from '../../tools/set/clue-file.ts';
import { defineCommand, type Invocation } from '../command.ts';
import { gameOptions, playGames } from '../loop/game-loop.ts';
import { chosenSet, flag, setOptions, value, wholeNumber } from '../options.ts';
import { printWarning } from '../output.ts';
import { withProgress } from '../progress.ts';
import { hangmanScreen } from '../screens/hangman.ts';

const playOptions = {
  puzzle: value('N', 'start at this puzzle, and leave LastPuzz.dat alone'),
  save: flag('Save your place; --no-save follows LastPuzz.dat but writes nothing'),
  answer: { ...value('TEXT', 'play this one puzzle'), conflicts: 'puzzle' },
  clue: value('CLUE', 'the clue to show for --answer'),
  ...gameOptions,
  ...setOptions,
} as const;

type PlayOptions = Invocation<typeof playOptions>['options'];

export const playCommand = defineCommand({
  name: 'play',
  summary: 'Play Hangman, one line a move',
  options: playOptions,
  examples: [
    ['hangman play', 'Play the next puzzle'],
    ['hangman play --answer kite --clue thing', 'Set a word for a friend'],
    ['hangman play --puzzle 12 --expect win < moves.txt', 'Check a scripted game'],
  ],
  async run({ options, paint }) {
    const { answer } = options;
    const next = answer === undefined ? await rotation(options) : await ownPuzzle(answer, options);
    const deal = async (): Promise<Hangman> => startHangman(await withProgress(next));
    return playGames({ game: hangman, screen: hangmanScreen(paint), deal, single: answer !== undefined }, options);
  },
});

function rotation(options: PlayOptions): Promise<() => Promise<Deal>> {
  if (options.clue) throw new CannotRun('--clue describes the puzzle given with --answer; add --answer TEXT');
  const from = options.puzzle ? wholeNumber('--puzzle', options.puzzle, 1) : undefined;
  const save = options.save !== false && !options.expect;
  return withProgress(() => openDealer(chosenSet(options), { from, save, warn: printWarning }));
}

async function ownPuzzle(answer: string, options: PlayOptions): Promise<() => Promise<Deal>> {
  const { value: phrase, faults } = parsePhrase(answer);
  if (faults) throw new CannotRun(`--answer: ${faults[0]?.message}`);
  const clue = options.clue ? await describeClue(options, options.clue) : null;
  return async () => ({ number: null, phrase, clue, category: clue });
}

async function describeClue(options: PlayOptions, typed: string): Promise<string> {
  const { clues } = await readClues(chosenSet(options));
  const code = findClue(clues, typed);
  return (code && clues.get(code)) ?? typed;
}

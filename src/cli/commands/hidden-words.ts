import { type HiddenWords, startHiddenWords } from '../../core/hidden-words/board.ts';
import { gridMaker, LONGEST_WORD, SHORTEST_WORD } from '../../core/hidden-words/deal.ts';
import { hiddenWords } from '../../core/hidden-words/game.ts';
import { SEEDS } from '../../core/random.ts';
import { readAtlas, readFlagPictures } from '../../tools/atlas.ts';
import { defineCommand } from '../command.ts';
import { gameOptions, playGames } from '../loop/game-loop.ts';
import { value, wholeNumber } from '../options.ts';
import { describedFlags, drawnFlags } from '../screens/flags.ts';
import { hiddenWordsScreen } from '../screens/hidden-words.ts';

/** Seeds that the game picks stay short enough to pass on to a friend. */
const CASUAL_SEEDS = 1_000_000;

export const hiddenWordsCommand = defineCommand({
  name: 'hidden-words',
  summary: 'Name countries by their flags to spell a word',
  options: {
    seed: value('N', 'the same game on every machine; new plays N+1'),
    length: value('8, 9 or 10', 'only words of that length'),
    word: value('WORD', 'hide your own word of 8 to 10 letters'),
    ...gameOptions,
  },
  examples: [
    ['hangman hidden-words', 'Play a random game'],
    ['hangman hidden-words --seed 7 --length 10', 'Play the same game as a friend'],
    ['hangman hidden-words --no-color', 'Get descriptions instead of pictures'],
  ],
  async run({ options, paint }) {
    const { word } = options;
    const length = options.length ? wholeNumber('--length', options.length, SHORTEST_WORD, LONGEST_WORD) : undefined;
    const seed = options.seed
      ? wholeNumber('--seed', options.seed, 0, SEEDS - 1)
      : Math.floor(Math.random() * CASUAL_SEEDS);
    const atlas = readAtlas();
    const gridFor = gridMaker(atlas, { length, word });
    let games = 0;
    const deal = (): HiddenWords => {
      const next = (seed + games++) % SEEDS;
      return startHiddenWords(next, gridFor(next));
    };
    const flags =
      paint.isColorSupported && !options.json ? drawnFlags(readFlagPictures(), paint.trueColour) : describedFlags;
    const screen = hiddenWordsScreen(paint, flags);
    return playGames({ game: hiddenWords(atlas.countries), screen, deal, single: word !== undefined }, options);
  },
});

import * as z from 'zod/mini';
import { type HiddenWords, startHiddenWords } from '../../core/hidden-words/board.ts';
import { hiddenWords } from '../../core/hidden-words/game.ts';
import { type Atlas, gridMaker, LONGEST_WORD, SHORTEST_WORD } from '../../core/hidden-words/grid.ts';
import { SEEDS } from '../../core/random.ts';
import { readJsonAsset } from '../../tools/assets.ts';
import { defineCommand } from '../args/command.ts';
import { chosenDate, gameOptions, refuseConflicts } from '../args/game-options.ts';
import { chosenSeed, value, wholeNumber } from '../args/options.ts';
import { playGames } from '../play/play-games.ts';
import { hiddenWordsScreen } from '../screens/hidden-words/screen.ts';
import { DRAWING_MODES } from '../screens/pictures/style.ts';

export const hiddenWordsCommand = defineCommand({
  name: 'hidden-words',
  summary: 'Name countries by their flags to spell a word',
  options: {
    ...gameOptions,
    level: {
      ...value('easy', 'only countries and words that a ten-year-old knows'),
      choices: ['easy'] as const,
      conflicts: 'resume',
    },
    seed: value('N', 'the same game on every machine, with the same --level and --length; new plays N+1'),
    length: value('8, 9 or 10', 'only words of that length'),
    word: value('WORD', 'hide your own word of 8 to 10 letters'),
    flags: {
      ...value('auto, image, blocks or words', 'how to show the flags'),
      choices: DRAWING_MODES,
    },
  },
  examples: [
    ['hangman hidden-words --daily', "Play today's game"],
    ['hangman hidden-words --level easy', 'Play with well-known countries'],
    ['hangman hidden-words --seed 7 --length 10', 'Play the same game as a friend'],
    ['hangman hidden-words --flags words', 'Get descriptions instead of pictures'],
  ],
  async run({ options, paint }) {
    const { word, level } = options;
    const date = chosenDate(options);
    refuseConflicts([
      date && (options.date ? '--date' : '--daily'),
      (options.seed && '--seed') || (options.length && '--length') || (word && '--word') || (level && '--level'),
    ]);
    const length = options.length ? wholeNumber('--length', options.length, SHORTEST_WORD, LONGEST_WORD) : undefined;
    const firstSeed = chosenSeed(date?.replaceAll('-', '') ?? options.seed);
    const atlas = readJsonAsset<Atlas>('atlas.json');
    const gridFor = gridMaker(atlas, { length, word, level });
    const game = hiddenWords(atlas.countries);
    return playGames(
      {
        game,
        screen: hiddenWordsScreen(paint, options.flags ?? 'auto'),
        games: date || word ? 1 : Infinity,
        ownAnswer: word !== undefined,
        deal(number) {
          const seed = (firstSeed + number - 1) % SEEDS;
          return { deal: { seed, length, level }, first: startHiddenWords(seed, gridFor(seed)), date };
        },
        restart: (deal) => restart(deal, atlas),
      },
      options,
    );
  },
});

/** Makes a game again from the deal that the history stored. Returns undefined if the deal is damaged. */
function restart(stored: unknown, atlas: Atlas): HiddenWords | undefined {
  const length = z.optional(z.int().check(z.gte(SHORTEST_WORD), z.lte(LONGEST_WORD)));
  const { data } = z.object({ seed: z.uint32(), length, level: z.optional(z.literal('easy')) }).safeParse(stored);
  return data && startHiddenWords(data.seed, gridMaker(atlas, data)(data.seed));
}

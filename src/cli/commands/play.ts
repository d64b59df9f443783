import { CannotRun } from '../../core/errors.ts';
import { type Hangman, hangman, restartHangman } from '../../core/hangman/game.ts';
import type { HangmanBoard } from '../../core/play/protocol.ts';
import { replay } from '../../core/play/referee.ts';
import type { Round } from '../../core/play/round.ts';
import { isEnglish } from '../../core/text/languages.ts';
import { count } from '../../core/text/wording.ts';
import { loadSolver } from '../../tools/solver.ts';
import { defineCommand, type Invocation } from '../args/command.ts';
import { atTerminal, chosenDate, gameOptions, refuseConflicts } from '../args/game-options.ts';
import { flag, value } from '../args/options.ts';
import { chosenRules, selectedBy, selectionOptions } from '../args/selection.ts';
import { listOptions } from '../args/word-list.ts';
import type { GameParts } from '../play/game-setup.ts';
import { chosenDealer, selectionDealer } from '../play/hangman-dealers.ts';
import { listUseOf } from '../play/list-use.ts';
import { playGames } from '../play/play-games.ts';
import { chosenSelection } from '../play/selection.ts';
import { hangmanScreen } from '../screens/hangman/screen.ts';
import { DRAWING_MODES } from '../screens/pictures/style.ts';

const playOptions = {
  keys: { ...flag('Guess a letter by pressing its key, with no Enter'), conflicts: 'auto' },
  ...gameOptions,
  expect: {
    ...value(
      'win, loss or all-won',
      'exit 1 unless every game ends this way; all-won also needs every round of a selection',
    ),
    choices: ['win', 'loss', 'all-won'],
  },
  puzzle: value('N or TEXT', 'start at this puzzle, and leave LastPuzz.dat alone'),
  answer: value('TEXT', 'play this one phrase; --clue is then what to show for it'),
  versus: flag('Two players take turns to set a phrase'),
  auto: { ...flag('Watch the solver play'), conflicts: 'versus' },
  ...selectionOptions,
  practice: flag('Learn the words: meet the new ones in a game, and write the others from memory'),
  quiz: { ...flag('Write each word once, with no help, and get a score'), conflicts: 'expect' },
  speak: flag('In practice or a quiz, say each word aloud (HANGMAN_VOICE names the program)'),
  figure: { ...value('gallows or snowman', 'what shows the misses'), choices: ['gallows', 'snowman'] },
  draw: { ...value('auto, image, blocks or words', 'how to show the picture words'), choices: DRAWING_MODES },
} as const;

const SOLVER_IS_ENGLISH = 'the solver knows only English; leave out --auto';

type PlayOptions = Invocation<typeof playOptions>['options'];

export const playCommand = defineCommand({
  name: 'play',
  summary: 'Play Hangman, on the set or on any word list',
  operands: { usage: '[FILE]', least: 0, most: 1 },
  options: playOptions,
  optionGroups: {
    'What to play': ['daily', 'date', 'pictures', 'resume', 'puzzle', 'answer', 'versus', 'data'],
    'To learn words': ['practice', 'quiz', 'speak', 'missed'],
    'Which puzzles, in which order': ['clue', 'level', 'shuffle', 'seed', 'rounds'],
    'How to play': ['keys', 'player', 'language', 'misses', 'figure', 'plain', 'draw', 'save'],
    'How to read a FILE (hangman list FILE shows the result)': [...Object.keys(listOptions), 'encoding'],
    'For scripts': ['json', 'expect', 'auto'],
  },
  examples: [
    ['hangman play --keys', 'Play with one key for each guess'],
    ['hangman play --daily', "Play today's puzzle"],
    ['hangman play --clue place --level easy --rounds 5', 'Play five easy places'],
    ['hangman play words.csv', 'Play your own list, as it is'],
    ['hangman play words.txt --practice --player Maya', "Practise this week's spellings"],
    ['hangman play words.txt --quiz --speak --player Maya', "Take Friday's test, read aloud"],
    ['hangman play --pictures --language es --misses 10', 'Learn Spanish words from pictures'],
    ['hangman play --answer kite --clue thing', 'Set a word for a friend'],
    ['hangman play --puzzle 12 --expect win < moves.txt', 'Check a scripted game'],
  ],
  async run({ options, operands: [file], paint }) {
    const isSelection = checkOptions(options, file);
    const kind = options.quiz ? 'quiz' : options.practice ? 'practice' : options.missed && !options.auto && 'missed';
    const plan = kind ? await (await import('../play/practice.ts')).planLesson(kind, options, file) : undefined;
    const selection =
      plan?.selection ??
      (isSelection ? await chosenSelection({ ...options, isForPerson: atTerminal(options) }, file) : undefined);
    const list = file && selection?.list ? listUseOf(file, selection.list.readingArgs, options) : undefined;
    // A pipe and a check get the games alone, and so does `--missed` if no word was misspelt.
    const isLesson = atTerminal(options) && !options.expect && plan?.words.some(({ role }) => role !== 'lost');
    const hasPictures = Boolean(options.pictures || options.resume || options.missed);
    const parts: GameParts<Hangman, HangmanBoard> = {
      game: hangman,
      screen: hangmanScreen(paint, options.draw, hasPictures, options.figure ?? (isLesson ? 'snowman' : undefined)),
      restart: restartHangman,
      byKeys: options.keys,
      player: options.auto ? loadSolver() : undefined,
    };
    if (plan && isLesson) {
      const { LessonRun } = await import('../play/play-lesson.ts');
      return new LessonRun({ ...plan, list }, parts, options, paint).play();
    }

    const dealer = selection ? selectionDealer(selection) : await chosenDealer(options);
    const originKind = kind || otherOrigin(options, file);
    const deal: typeof dealer.deal = async (number, ask) => {
      const setup = await dealer.deal(number, ask);
      if (setup && options.auto && !isEnglish(setup.first.deal)) throw new CannotRun(SOLVER_IS_ENGLISH);
      return setup && originKind ? { ...setup, origin: { kind: originKind, list } } : setup;
    };
    return playGames({ ...dealer, ...parts, deal, closingRemark, skipAfterMissLoses: true }, options);
  },
});

/** Refuses options that do not go together. Returns true if they make a selection. */
function checkOptions(options: PlayOptions, file: string | undefined): boolean {
  const { answer, clue, puzzle, versus, auto, resume } = options;
  const date = chosenDate(options);
  const choosing = selectedBy({ ...options, clue: answer === undefined ? clue : undefined }, file);
  const lessons = [options.practice && '--practice', options.quiz && '--quiz'];
  const lesson = lessons.find(Boolean);
  const selecting = lesson || choosing;
  refuseConflicts([...lessons, (options.missed && '--missed') || (auto && '--auto')]);
  refuseConflicts([
    selecting,
    puzzle && '--puzzle',
    answer && '--answer',
    date && '--daily',
    versus && '--versus',
    resume && '--resume',
  ]);
  if (options.expect === 'all-won' && !selecting)
    throw new CannotRun(
      '--expect all-won needs a selection, such as --rounds all or a FILE; for other games, use --expect win',
    );
  if (options.speak && (!lesson || options.expect))
    throw new CannotRun('--speak needs --practice or --quiz, and no --expect');
  const forPerson = (options.keys && '--keys') || (options.quiz && '--quiz') || (options.speak && '--speak');
  if (forPerson && !atTerminal(options))
    throw new CannotRun(`${forPerson} needs a terminal, and no --json; in a script, send one move on each line`);
  if (file === '-' && !auto) throw new CannotRun('standard input carries the moves; save the list, and name its file');
  if (versus && !atTerminal(options)) throw new CannotRun('--versus needs a terminal; in a script, use --answer TEXT');

  const rules = chosenRules(options);
  if (auto && !isEnglish(rules)) throw new CannotRun(SOLVER_IS_ENGLISH);
  const ruleOption = (options.misses && '--misses') || (options.language && '--language');
  if (date && ruleOption) throw new CannotRun(`the daily game is the same for everyone; leave out ${ruleOption}`);
  if (resume && ruleOption) throw new CannotRun(`a game that is resumed keeps its own rules; leave out ${ruleOption}`);
  return Boolean(selecting);
}

/** Only a daily game, or a game from a set with six misses, moves the streak. This names what any other game is. */
function otherOrigin(options: PlayOptions, file: string | undefined): string | undefined {
  if (options.pictures) return 'pictures';
  if (file !== undefined) return 'list';
  return chosenRules(options).maxMisses === undefined ? undefined : 'misses';
}

/** Says how the solver did. A child who has lost a word of a list, or a missed word, is not told that it did better. */
async function closingRemark({ setup, state }: Round<Hangman>): Promise<string> {
  if (!isEnglish(state.deal) || state.deal.picture || (state.status !== 'won' && setup.origin)) return '';
  const chooseMove = loadSolver();
  let game = setup.first;
  while (game.status === 'playing') game = replay(hangman, game, [chooseMove(hangman.view(game))]);
  return game.status === 'won'
    ? `The solver needed ${count(game.misses, 'miss', 'misses')}.`
    : 'The solver lost this one.';
}

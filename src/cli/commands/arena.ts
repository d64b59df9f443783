import { isWon } from '../../core/arena/score.ts';
import { CannotRun } from '../../core/errors.ts';
import type { Deal } from '../../core/hangman/game.ts';
import type { Selection } from '../../core/hangman/selection.ts';
import { findLanguage, isEnglish } from '../../core/text/languages.ts';
import { count, formatNumber, quote } from '../../core/text/wording.ts';
import { type Bot, type BotResult, builtInBot, runBot } from '../../tools/arena/arena.ts';
import type { GameLog } from '../../tools/arena/game-log.ts';
import { defineCommand, EXIT } from '../args/command.ts';
import { flag, value, wholeNumber } from '../args/options.ts';
import { selectedBy, selectionOptions } from '../args/selection.ts';
import { catchInterrupt } from '../io/interrupt.ts';
import { print, printError, printNote, toJson } from '../io/output.ts';
import { withProgressBar } from '../io/progress.ts';
import { chosenSelection } from '../play/selection.ts';
import { type ArenaResults, arenaJson, arenaLines, botLabel } from '../reports/arena.ts';
import { explainDisqualification } from '../reports/arena-faults.ts';

const MAX_JOBS = 64;
const SECONDS_IN_A_DAY = 86_400;

export const arenaCommand = defineCommand({
  name: 'arena',
  summary: 'Score bots on the same puzzles, and say which is better',
  operands: { usage: '[FILE]', least: 0, most: 1 },
  options: {
    bot: {
      ...value('COMMAND', 'a shell command that plays; give one for each bot (default: the solver)'),
      array: true,
    },
    baseline: value('COMMAND', 'a bot to compare the others with; --min-win-rate does not apply to it'),
    timeout: value('SECONDS', 'a bot that is silent for this long forfeits the game (default: 10)'),
    jobs: value('N', 'run this many copies of each bot at once'),
    'min-win-rate': value('PERCENT', 'exit 1 if any bot wins less often than this'),
    log: value(
      'FILE',
      'save each game as it ends, and skip the games that FILE already has, except under --min-win-rate',
    ),
    json: flag('Print one JSON object, with every game'),
    ...selectionOptions,
  },
  examples: [
    ['hangman arena --bot "python3 bot.py" --baseline "hangman bot"', 'Compare your bot with the solver'],
    ['hangman arena --bot "node bot.mjs" --min-win-rate 60', 'Fail a build when your bot gets worse'],
    ['hangman arena --bot "node bot.mjs" --log games.jsonl', 'Make a long run that you can stop and resume'],
    ['hangman arena words.txt', 'See how the solver does on your list'],
  ],
  async run({ options, operands: [file], paint }) {
    const jobs = wholeNumber('--jobs', options.jobs ?? '1', 1, MAX_JOBS);
    const timeoutMs = parseDecimal('--timeout', options.timeout ?? '10', 0.001, SECONDS_IN_A_DAY) * 1000;
    const minWinRate = parseWinRate(options['min-win-rate']);
    // A check must play the bot as it is now, and the log knows a bot only by its command.
    const resumes = options['min-win-rate'] === undefined;
    if (options.log === '-') throw new CannotRun('--log needs the name of a file, because a later run reads it');
    if (options.log && options.shuffle && !options.seed) {
      throw new CannotRun('--log needs the same puzzles on each run; use --seed N instead of --shuffle');
    }
    // This call refuses the options for reading a word list when no list is named.
    selectedBy(options, file);
    const selection = await chosenSelection(options, file);
    const bots = await chosenBots(options.baseline, options.bot, selection);
    const log = options.log === undefined ? undefined : await openLog(options.log, selection);

    const signal = catchInterrupt();
    const runs: ArenaResults['runs'] = [];
    // The bots play one at a time, so that a bot that uses all the CPU cannot make another time out.
    for (const [index, bot] of bots.entries()) {
      const earlierGames = log && resumes ? log.gamesOf(bot.name) : [];
      if (earlierGames.length > 0) {
        const games = `${formatNumber(earlierGames.length)} of ${count(selection.rounds, 'game')}`;
        printNote(`the log already has ${games} of ${quote(bot.name)}`);
      }
      const gamesLeft = selection.rounds - earlierGames.length;
      const run = await withProgressBar(`Bot ${botLabel(runs.length)}`, gamesLeft, (advance) =>
        runBot(bot, selection, {
          jobs,
          timeoutMs,
          earlierGames,
          signal,
          onGame(game) {
            log?.add(bot.name, game);
            advance();
          },
        }),
      );
      if (run.disqualified) printError(explainDisqualification(run));
      else if (run.games.length > 0)
        runs.push({ ...run, fromLog: earlierGames.length, baseline: index === 0 && options.baseline !== undefined });
    }

    const { source, rounds: puzzles, seed } = selection;
    const results = { source, puzzles, seed, interrupted: signal.aborted, runs };
    if (runs.length > 0 || results.interrupted) {
      await print(options.json ? [toJson(arenaJson(results))] : arenaLines(results, paint));
    }
    if (results.interrupted) {
      if (resumes)
        printError(log ? 'to resume, run the same command again' : 'a run with --log FILE can be resumed after Ctrl-C');
      return EXIT.interrupted;
    }
    const shortfalls = runs.flatMap((run) => (run.baseline ? [] : checkWinRate(run, minWinRate)));
    shortfalls.forEach(printError);
    if (runs.length < bots.length) return EXIT.cannotRun;
    return shortfalls.length > 0 ? EXIT.no : EXIT.done;
  },
});

/** Returns the baseline, if there is one, and then each --bot. With no --bot, the solver plays. */
async function chosenBots(
  baseline: string | undefined,
  commands: string[] | undefined,
  selection: Selection,
): Promise<Bot[]> {
  const foreign = commands ? undefined : allDeals(selection).find((deal) => !isEnglish(deal));
  if (foreign) {
    const language = findLanguage(foreign.language ?? '')?.name;
    throw new CannotRun(`the built-in bot knows only English, not ${language}; name another with --bot COMMAND`);
  }
  if (baseline === undefined && !commands) return [builtInBot()];
  const { shellBot } = await import('../io/shell-bot.ts');
  return [...(baseline === undefined ? [] : [shellBot(baseline)]), ...(commands?.map(shellBot) ?? [builtInBot()])];
}

async function openLog(path: string, selection: Selection): Promise<GameLog> {
  const { openGameLog } = await import('../../tools/arena/game-log.ts');
  return openGameLog(path, allDeals(selection));
}

function allDeals({ rounds, deal }: Selection): Deal[] {
  return Array.from({ length: rounds }, (_, at) => deal(at + 1));
}

/** Returns a message if the bot won too few games. */
function checkWinRate({ bot, games }: BotResult, minPercent: number): string[] {
  const won = games.filter(isWon).length;
  if ((won * 100) / games.length >= minPercent) return [];
  return [`${quote(bot)} won ${formatNumber(won)} of ${formatNumber(games.length)}, which is below ${minPercent}%`];
}

function parseWinRate(text = '0'): number {
  const percent = parseDecimal('--min-win-rate', text.replace(/(?<=\d)%$/, ''), 0, 100);
  if (percent === 0 || percent > 1 || text.endsWith('%')) return percent;
  const meant = Number((percent * 100).toPrecision(12));
  throw new CannotRun(`--min-win-rate is a percentage, and ${text} looks like a fraction; write ${meant}, or ${text}%`);
}

function parseDecimal(name: string, text: string, least: number, most: number): number {
  const number = /^(\d+\.?\d*|\.\d+)$/.test(text) ? Number(text) : Number.NaN;
  if (number >= least && number <= most) return number;
  throw new CannotRun(`${name} must be a number from ${least} to ${most}, not ${quote(text)}`);
}

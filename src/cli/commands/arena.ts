import { isWon } from '../../core/arena/score.ts';
import { CannotRun } from '../../core/errors.ts';
import { formatNumber, quote } from '../../core/text/wording.ts';
import { type Bot, type BotResult, builtInBot, runBot } from '../../tools/arena/arena.ts';
import { defineCommand, EXIT } from '../args/command.ts';
import { flag, value, wholeNumber } from '../args/options.ts';
import { chosenSelection, selectedBy, selectionOptions } from '../args/selection.ts';
import { print, printError, printWarning, toJson } from '../io/output.ts';
import { withProgressBar } from '../io/progress.ts';
import { arenaJson, arenaLines, botLabel } from '../reports/arena.ts';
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
    timeout: value('SECONDS', 'a bot that is silent for this long forfeits the game (default: 10)'),
    jobs: value('N', 'run this many copies of each bot at once'),
    'min-win-rate': value('PERCENT', 'exit 1 if any bot wins less often than this'),
    json: flag('Print one JSON object, with every game'),
    ...selectionOptions,
  },
  examples: [
    ["hangman arena --bot 'python3 bot.py' --bot 'hangman bot'", 'Compare your bot with the solver'],
    ["hangman arena --bot 'node bot.mjs' --min-win-rate 60", 'Fail a build when your bot gets worse'],
    ['hangman arena words.txt', 'See how the solver does on your list'],
  ],
  async run({ options, operands: [file], paint }) {
    const jobs = wholeNumber('--jobs', options.jobs ?? '1', 1, MAX_JOBS);
    const timeoutMs = parseDecimal('--timeout', options.timeout ?? '10', 0.001, SECONDS_IN_A_DAY) * 1000;
    const minWinRate = parseDecimal('--min-win-rate', options['min-win-rate']?.replace(/(?<=\d)%$/, '') ?? '0', 0, 100);
    if (minWinRate > 0 && minWinRate < 1)
      printWarning(`--min-win-rate is a percentage: ${minWinRate} means ${minWinRate}%`);
    // This call refuses the options for reading a word list when no list is named.
    selectedBy(options, file);
    const selection = await chosenSelection(options, file);

    // The bots play one at a time, so that a bot that uses all the CPU cannot make another time out.
    const runs: BotResult[] = [];
    for (const bot of await chosenBots(options.bot)) {
      const run = await withProgressBar(`Bot ${botLabel(runs.length)}`, selection.rounds, (onGame) =>
        runBot(bot, selection, { jobs, timeoutMs, onGame }),
      );
      if (run.disqualified) printError(explainDisqualification(run));
      else runs.push(run);
    }
    const { seed } = selection;
    if (runs.length > 0) await print(options.json ? [toJson(arenaJson(runs, seed))] : arenaLines(runs, seed, paint));

    const shortfalls = runs.flatMap((run) => checkWinRate(run, minWinRate));
    shortfalls.forEach(printError);
    if (runs.length < (options.bot?.length ?? 1)) return EXIT.cannotRun;
    return shortfalls.length > 0 ? EXIT.no : EXIT.done;
  },
});

async function chosenBots(commands: string[] | undefined): Promise<Bot[]> {
  if (!commands) return [builtInBot()];
  const { shellBot } = await import('../io/shell-bot.ts');
  return commands.map(shellBot);
}

/** Returns a message if the bot won too few games. */
function checkWinRate({ bot, games }: BotResult, minPercent: number): string[] {
  const won = games.filter(isWon).length;
  if ((won * 100) / games.length >= minPercent) return [];
  return [`${quote(bot)} won ${formatNumber(won)} of ${formatNumber(games.length)}, which is below ${minPercent}%`];
}

function parseDecimal(name: string, text: string, least: number, most: number): number {
  const number = /^(\d+\.?\d*|\.\d+)$/.test(text) ? Number(text) : Number.NaN;
  if (number >= least && number <= most) return number;
  throw new CannotRun(`${name} must be a number from ${least} to ${most}, not ${quote(text)}`);
}

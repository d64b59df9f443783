import { dirname, isAbsolute, join } from 'node:path';
import { CannotRun } from '../../core/errors.ts';
import type { Failure } from '../../core/play/check.ts';
import { parseExpectation } from '../../core/play/expect.ts';
import { listed } from '../../core/text/wording.ts';
import { yieldToEventLoop } from '../../tools/files/progress.ts';
import { BadGameFile, findGameFiles, type GameFile, isUsed, readGameFile } from '../../tools/game-files.ts';
import { findSetForTest, UnclearSet } from '../../tools/set/data-folder.ts';
import { asOperand } from '../../tools/shell-quote.ts';
import { defineCommand, EXIT } from '../args/command.ts';
import { namedSet, type TestScript, value } from '../args/options.ts';
import { parseCommandLine } from '../args/parser.ts';
import { print } from '../io/output.ts';
import { TEST_FORMATS, type TestResult } from '../reports/test-results.ts';
import { hiddenWordsCommand } from './hidden-words.ts';
import { playCommand } from './play.ts';

const GAMES = [playCommand, hiddenWordsCommand];
const PERSONAL_OPTIONS = ['practice', 'quiz', 'speak', 'missed', 'resume', 'versus', 'keys'];

export const testCommand = defineCommand({
  name: 'test',
  summary: 'Run the scripted games in .game files, and check their expect lines',
  operands: { usage: '[PATH...]', least: 0, most: Infinity },
  options: {
    format: { ...value('text, github or junit', 'how to print the report'), choices: ['text', 'github', 'junit'] },
    data: value(
      'PATH',
      'the set for each file that names none (default: HANGMAN_DATA, one nearby, then the bundled set)',
    ),
  },
  examples: [
    ['hangman test', 'Run every .game file under this folder'],
    ['hangman test tests --data puzzles', 'Run those in tests, on the set in puzzles'],
    ['hangman test --format junit > report.xml', 'Write a report for a CI server'],
  ],
  async run({ options, operands, paint }) {
    const paths = findGameFiles(operands.length > 0 ? operands : ['.']);
    if (paths.length === 0) {
      const advice = 'such a file has a command, as in "play --puzzle 1", and then its moves and expect lines';
      throw new CannotRun(`there is no .game file under ${listed(operands, 'or') || 'this folder'}; ${advice}`);
    }
    const results: TestResult[] = [];
    for (const path of paths) {
      results.push({ path, failures: await runTest(path, namedSet(options)) });
      await yieldToEventLoop();
    }
    await print(TEST_FORMATS[options.format ?? 'text'](results, paint));
    return results.some(({ failures }) => failures.length > 0) ? EXIT.no : EXIT.done;
  },
});

/** Whatever stops a file from being played is a failure of that file, so that the other files still run. */
async function runTest(path: string, defaultSet: string | undefined): Promise<Failure[]> {
  let commandLine = 1;
  try {
    const file = await readGameFile(path);
    commandLine = file.commandLine;
    const failures = await playGameFile(file, dirname(path), defaultSet);
    return failures.map((failure) => ({ ...failure, line: failure.line || commandLine }));
  } catch (error) {
    if (!(error instanceof CannotRun) || error instanceof UnclearSet) throw error;
    return [{ line: error instanceof BadGameFile ? error.line : commandLine, message: error.message }];
  }
}

/** Runs the file's command as the command line would, but with the file's moves, and with no output. */
async function playGameFile(file: GameFile, folder: string, defaultSet: string | undefined): Promise<Failure[]> {
  const isGame = GAMES.some(({ name }) => name === file.command[0]);
  const request = isGame ? parseCommandLine(GAMES, file.command) : undefined;
  if (request?.kind !== 'run') {
    throw new CannotRun(
      'the file must begin with a command that plays, such as: play --puzzle 1, or: hidden-words --seed 1',
    );
  }
  const { command, invocation } = request;
  const { options, operands } = invocation;
  const fault = whyUnrepeatable(command.name, options) ?? whyUnchecked(file.lines, options);
  if (fault) throw new CannotRun(fault);

  const fromFile = (path: string): string => (isAbsolute(path) ? path : asOperand(join(folder, path)));
  const data = typeof options.data === 'string' ? fromFile(options.data) : defaultSet;
  const failures: Failure[] = [];
  const script: TestScript = {
    lines: file.lines,
    findSet: (reading) => findSetForTest(data, folder, reading),
    onFailure: (failure) => failures.push(failure),
  };
  // Under --json, a game asks no question, even at a terminal.
  const scripted = { ...options, script, json: true, player: '' };
  await command.run({ ...invocation, options: scripted, operands: operands.map(fromFile) });
  return failures;
}

/** Says why the command could give another result on another day or machine, and what to change. */
function whyUnrepeatable(name: string, options: Record<string, unknown>): string | undefined {
  const personal = PERSONAL_OPTIONS.find((option) => options[option]);
  if (personal) return `--${personal} depends on a player's history or terminal; leave it out`;
  if (options.date) return undefined;
  if (options.daily) return "--daily depends on today's date; add --date YYYY-MM-DD";
  const isRandom = name === 'hidden-words' || options.shuffle;
  return isRandom && !options.seed ? 'this game depends on chance; add --seed N' : undefined;
}

function whyUnchecked(lines: string[], { auto, expect }: Record<string, unknown>): string | undefined {
  if (auto && lines.some(isUsed))
    return 'under --auto the solver makes every move; remove the lines below, and use --expect win';
  if (expect || lines.some(parseExpectation)) return undefined;
  return 'this file checks nothing; add --expect win, or a line such as: expect status won';
}

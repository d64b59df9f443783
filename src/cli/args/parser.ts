import yargs, { type Arguments, type Argv, type Options } from 'yargs';
import { CannotRun } from '../../core/errors.ts';
import { listed, quote } from '../../core/text/wording.ts';
import { choosePaint } from '../io/colour.ts';
import { type Command, commandIn, usage } from './command.ts';
import { atTerminal, playerOption } from './game-options.ts';
import { commonOptions, flag } from './options.ts';
import { explainFailure, explainUnknownCommand } from './suggestions.ts';

declare module 'yargs' {
  // This method is missing from @types/yargs.
  interface Argv<T> {
    usageConfiguration(configuration: { 'hide-types': boolean }): Argv<T>;
  }
}

const COLOUR_SPELLINGS = new Map([
  ['--color=always', ['--color']],
  ['--color=never', ['--no-color']],
  ['--color=auto', []],
]);

const HOME_OPTIONS = {
  plain: { ...flag('Show the menu as plain lines'), hidden: true },
  player: { ...playerOption, hidden: true },
};

/** A request is what a command line asks for. Help with no command is the overview. */
export type Request =
  | { kind: 'run'; command: Command; invocation: Parameters<Command['run']>[0] }
  | { kind: 'menu'; options: { plain?: boolean; player?: string } }
  | { kind: 'help'; command: Command | undefined; parser: Argv }
  | { kind: 'version' };

export function parseCommandLine(commands: Command[], typed: string[]): Request {
  const args = rewriteAliases(typed);
  const chosen = commandIn(args, commands);
  // Commands are not registered with yargs, which would render their whole help on every run. Nor are operands, as it
  // would drop "-" and whatever follows "--".
  const options = { ...commonOptions, ...(chosen?.options ?? HOME_OPTIONS) };
  const wantsHelp = args.some((arg) => /^(--help|-h)/.test(arg));
  let failure: string | undefined;
  const parser = createParser((message) => {
    failure ??= message;
  }).options(wantsHelp ? options : { ...commonOptions, ...onlyTyped(options, args) });
  const argv = parser.parseSync(args);
  const [name, ...operands] = argv._.map(String);

  if (argv.version && !failure) return { kind: 'version' };
  if (name !== undefined && name !== chosen?.name) throw new CannotRun(explainUnknownCommand(name, commands));
  checkValues(options, argv);
  if (failure) throw new CannotRun(explainFailure(failure, options, Object.keys(argv), chosen ? [] : commands));
  if (!chosen && !argv.help && atTerminal({})) return { kind: 'menu', options: argv as { plain?: boolean } };
  if (chosen && name === undefined) throw new CannotRun(`put the command first, as in: ${usage(chosen)}`);
  if (!chosen || argv.help) return { kind: 'help', command: chosen, parser };
  checkOperands(chosen, operands);
  const paint = choosePaint(argv.color as boolean | undefined);
  return { kind: 'run', command: chosen, invocation: { options: argv, operands, paint } };
}

/** Declaring an option to yargs is slow, and `play` has nearly forty. So yargs is told only of those that were typed. */
function onlyTyped(options: Record<string, Options>, args: string[]): Record<string, Options> {
  const typed = args.flatMap((arg) => /^--(no-)?([^=]+)/.exec(arg)?.[2] ?? []);
  return Object.fromEntries(Object.entries(options).filter(([name]) => typed.includes(name)));
}

/** The built-in help is off, because it would treat the puzzle in "remove help" as a request for help. */
function createParser(onFailure: (message: string) => void): Argv {
  return yargs()
    .scriptName('hangman')
    .detectLocale(false)
    .parserConfiguration({
      'camel-case-expansion': false,
      'dot-notation': false,
      'greedy-arrays': false,
      'parse-numbers': false,
      'parse-positional-numbers': false,
    })
    .help(false)
    .version(false)
    .strictOptions()
    .usageConfiguration({ 'hide-types': true })
    .exitProcess(false)
    .fail(onFailure);
}

function rewriteAliases(args: string[]): string[] {
  if (args[0] === 'help') return rewriteAliases(['--help', ...args.slice(1)]);
  const end = args.includes('--') ? args.indexOf('--') : args.length;
  return args.flatMap((arg, index) => (index < end && COLOUR_SPELLINGS.get(arg)) || arg);
}

function checkValues(options: Record<string, Options>, argv: Arguments): void {
  for (const [name, { type, array, choices }] of Object.entries(options)) {
    const given = argv[name];
    if (type !== 'string' || given === undefined) continue;
    if (Array.isArray(given) && !array) throw new CannotRun(`--${name} is given more than once; give it once`);
    // An empty name chooses the player who has none.
    if (name !== 'player' && [given].flat().some((one) => !one)) throw new CannotRun(`--${name} needs a value`);
    const wrong = choices && [given].flat().find((one) => !choices.includes(String(one)));
    if (wrong)
      throw new CannotRun(`--${name} must be ${listed(choices.map(String), 'or')}, not ${quote(String(wrong))}`);
  }
}

function checkOperands(command: Command, operands: string[]): void {
  const { least = 0, most = 0 } = command.operands ?? {};
  if (operands.includes('')) throw new CannotRun(`an operand is empty; usage: ${usage(command)}`);
  if (operands.length < least) throw new CannotRun(`an operand is missing; usage: ${usage(command)}`);
  if (operands.length > most) {
    const advice = most > 0 ? 'put quotes around text with spaces in it; ' : '';
    throw new CannotRun(`did not expect ${quote(operands[most] ?? '')}; ${advice}usage: ${usage(command)}`);
  }
}

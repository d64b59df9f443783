import yargs, { type Arguments, type Argv } from 'yargs';
import { version } from '../../package.json';
import { CannotRun } from '../core/errors.ts';
import { quote } from '../core/wording.ts';
import { choosePaint } from './colour.ts';
import type { Command } from './command.ts';
import { EXIT } from './exit-codes.ts';
import { flag } from './options.ts';
import { print } from './output.ts';

declare module 'yargs' {
  // Missing from @types/yargs.
  interface Argv<T> {
    usageConfiguration(configuration: { 'hide-types': boolean }): Argv<T>;
  }
}

const COLOUR_SPELLINGS = new Map([
  ['--color=always', ['--color']],
  ['--color=never', ['--no-color']],
  ['--color=auto', []],
]);

/** Parses the arguments and runs the command that they name. Returns its exit code. */
export async function runCommandLine(commands: Command[], typed: string[]): Promise<number> {
  const args = respell(typed);
  const completing = args[0] === '--get-yargs-completions';
  const [chosen] = completing ? [] : args.flatMap((arg) => commands.filter(({ name }) => name === arg));
  // yargs renders a registered command's whole help on every run, so they are registered only to be listed or completed.
  const parser = chosen ? describeCommand(createParser(), chosen) : overview(commands);
  const argv = parser.parseSync(args);
  const [name, ...operands] = argv._.map(String);

  if (argv.version || completing || (name === 'completion' && !chosen)) return EXIT.done;
  if (name !== chosen?.name) {
    throw new CannotRun(
      `${quote(name ?? '')} is not a command; use one of: ${commands.map((known) => known.name).join(', ')}`,
    );
  }
  if (!chosen || argv.help) {
    await print([await parser.getHelp()]);
    return EXIT.done;
  }
  checkValues(chosen, argv, operands);
  return chosen.run({ options: argv, operands, paint: choosePaint(argv.color as boolean | undefined) });
}

function overview(commands: Command[]): Argv {
  const parser = createParser().usage(
    'Word games for the terminal, made to be scripted.\n\nUsage: hangman COMMAND [options]\nStart with hangman play. Each command has its own --help, with examples.',
  );
  for (const command of commands)
    parser.command(command.name, command.summary, (inner) => describeCommand(inner, command));
  return parser.completion('completion', 'Print a completion script for bash or zsh');
}

function createParser(): Argv {
  return (
    yargs()
      .scriptName('hangman')
      .parserConfiguration({
        'camel-case-expansion': false,
        'dot-notation': false,
        'greedy-arrays': false,
        'parse-numbers': false,
        'parse-positional-numbers': false,
      })
      .locale('en')
      // The built-in help would take the puzzle in "remove help" for a request.
      .help(false)
      .option('help', { ...flag('Show help'), alias: 'h' })
      .option('color', flag('Use colour, or with --no-color do not'))
      .version(version)
      .strictOptions()
      .usageConfiguration({ 'hide-types': true })
      .exitProcess(false)
      .fail((message) => {
        throw new CannotRun(`${message.replace(/\s+/g, ' ').trim()} (see hangman --help)`);
      })
  );
}

/** Operands are not declared to yargs, which would drop "-" and whatever follows "--". */
function describeCommand(parser: Argv, command: Command): Argv {
  return parser
    .usage(`${command.summary}.\n\nUsage: ${usage(command)}`)
    .options(command.options)
    .epilogue(['Examples:', ...command.examples.map(([line, meaning]) => `# ${meaning}\n${line}`)].join('\n\n'));
}

function usage({ name, operands }: Command): string {
  return ['hangman', name, operands?.usage, '[options]'].filter(Boolean).join(' ');
}

function respell(args: string[]): string[] {
  if (args[0] === 'help') return respell(['--help', ...args.slice(1)]);
  const end = args.includes('--') ? args.indexOf('--') : args.length;
  return args.flatMap((arg, index) => (index < end && COLOUR_SPELLINGS.get(arg)) || arg);
}

function checkValues(command: Command, argv: Arguments, operands: string[]): void {
  for (const [name, { type, array }] of Object.entries(command.options)) {
    const given = argv[name];
    if (type !== 'string' || given === undefined) continue;
    if (Array.isArray(given) && !array) throw new CannotRun(`--${name} is given more than once; give it once`);
    if ([given].flat().some((one) => !one)) throw new CannotRun(`--${name} needs a value`);
  }
  const { least = 0, most = 0 } = command.operands ?? {};
  if (operands.includes('')) throw new CannotRun(`an operand is empty; usage: ${usage(command)}`);
  if (operands.length < least) throw new CannotRun(`an operand is missing; usage: ${usage(command)}`);
  if (operands.length > most) {
    const advice = most > 0 ? 'put quotes around text with spaces in it; ' : '';
    throw new CannotRun(`did not expect ${quote(operands[most] ?? '')}; ${advice}usage: ${usage(command)}`);
  }
}

import type { Argv } from 'yargs';
import { type Command, type CommandGroups, usage } from '../args/command.ts';
import { wrap } from '../screens/text.ts';

const COLUMNS = 80;

/** Lists every command under its group's heading. */
export function overview(groups: CommandGroups): string[] {
  const width = Math.max(...Object.values(groups).flatMap((commands) => commands.map(({ name }) => name.length)));
  return [
    'Word games for the terminal, made to be scripted.',
    '',
    'Usage: hangman COMMAND [options]',
    'At a terminal, hangman alone opens a menu. hangman play starts a game at once.',
    'Each command has its own --help, with examples.',
    '',
    ...Object.entries(groups).flatMap(([heading, commands]) => [
      `${heading}:`,
      ...commands.flatMap(({ name, summary }) => beside(`  hangman ${name.padEnd(width)}  `, summary)),
      '',
    ]),
  ];
}

function beside(label: string, text: string): string[] {
  const lines = wrap(text, COLUMNS - label.length);
  return lines.map((line, index) => (index === 0 ? label : ' '.repeat(label.length)) + line);
}

/** The help for one command. yargs lays out the options, so the parser must already have them. */
export function commandHelp(parser: Argv, command: Command): Promise<string> {
  for (const [heading, names] of Object.entries(command.optionGroups ?? {})) parser.group(names, `${heading}:`);
  return parser
    .usage(`${command.summary}.\n\nUsage: ${usage(command)}`)
    .epilogue(['Examples:', ...command.examples.map(([line, meaning]) => `# ${meaning}\n${line}`)].join('\n\n'))
    .getHelp();
}

import { CannotRun } from '../../core/errors.ts';
import { quote } from '../../core/text/wording.ts';
import { RULES } from '../../tools/validate/rules/all.ts';
import { setTarget, sourceTargets } from '../../tools/validate/targets.ts';
import { validate } from '../../tools/validate/validate.ts';
import { defineCommand, EXIT } from '../args/command.ts';
import { chosenReading, chosenSetToChange, flag, setOptions, sourceOf, value } from '../args/options.ts';
import { print, printDone } from '../io/output.ts';
import { withProgress } from '../io/progress.ts';
import { FORMATS } from '../reports/validation.ts';

const WARNING_CODES: string[] = [...new Set(RULES.map(({ code }) => code))];

export const validateCommand = defineCommand({
  name: 'validate',
  summary: 'Check a puzzle set, or the files named, for mistakes',
  operands: { usage: '[PATH...]', least: 0, most: Infinity },
  options: {
    spelling: flag('Warn of misspelt words too; spelling.txt beside the puzzles lists words to accept'),
    strict: flag('Fail on warnings too, and on a file that --fix would change'),
    ignore: {
      ...value('CODE', `drop one kind of warning (${WARNING_CODES.join(', ')}); repeatable`),
      array: true,
      choices: WARNING_CODES,
    },
    fix: flag('Tidy the quotes, capitals and blank lines; bad records are left for you to correct'),
    format: { ...value('text, json or github', 'how to print the report'), choices: ['text', 'json', 'github'] },
    json: { ...flag('Short for --format json'), conflicts: 'format' },
    ...setOptions,
  },
  examples: [
    ['hangman validate', 'Check your puzzle set'],
    ['hangman validate --spelling quiz', 'Check the set in the folder quiz, and its spelling'],
    ['hangman validate --fix HMPuzz.dat', 'Tidy one file, and list what is still wrong in it'],
    ['hangman validate - < HMPuzz.dat', 'Check standard input'],
    ['hangman validate --strict --ignore duplicate --format github data', 'Mark the problems in a pull request'],
  ],
  async run({ options, operands, paint }) {
    if (operands.length > 0 && options.data) {
      throw new CannotRun(`give a PATH or --data, not both; to check ${quote(options.data)} too, name it as a PATH`);
    }
    const format = options.format ?? (options.json ? 'json' : 'text');
    const report = await withProgress(() => {
      const named = sourceTargets([...new Set(operands)].map(sourceOf), chosenReading(options));
      const targets = named.length > 0 ? named : [setTarget(chosenSetToChange(options))];
      // Scripts read the JSON, so it keeps an error for each bad line, even of a word list.
      return validate(targets, { ...options, brief: format !== 'json' });
    });
    const lines = FORMATS[format](report, paint);
    await (report.fixed.length > 0 ? printDone(lines, print) : print(lines));
    return report.valid ? EXIT.done : EXIT.no;
  },
});

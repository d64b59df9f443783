import { quote } from '../../core/text/wording.ts';
import { setTarget, sourceTarget } from '../../tools/validate/targets.ts';
import { validate } from '../../tools/validate/validate.ts';
import { defineCommand, EXIT } from '../args/command.ts';
import { chosenReading, chosenSet, flag, setOptions, sourceOf, value } from '../args/options.ts';
import { print, printWarning } from '../io/output.ts';
import { withProgress } from '../io/progress.ts';
import { FORMATS } from '../reports/validation.ts';

export const validateCommand = defineCommand({
  name: 'validate',
  summary: 'Check puzzle folders or files, or - for standard input',
  operands: { usage: '[PATH...]', least: 0, most: Infinity },
  options: {
    format: { ...value('text, json or github', 'how to print the report'), choices: ['text', 'json', 'github'] },
    json: { ...flag('Short for --format json'), conflicts: 'format' },
    strict: flag('Fail on warnings too, and on a file that --fix would change'),
    fix: flag('Rewrite good records in standard form; bad lines keep their text'),
    ...setOptions,
  },
  examples: [
    ['hangman validate', 'Check the data folder'],
    ['hangman validate --fix HMPuzz.dat', 'Tidy one file, and see what is left to mend'],
    ['hangman validate --strict --format github data', 'Annotate a pull request'],
  ],
  async run({ options, operands, paint }) {
    if (operands.length > 0 && options.data) {
      printWarning(`--data is not used when a PATH is named; to check ${quote(options.data)} too, name it as a PATH`);
    }
    const report = await withProgress(() => {
      const reading = chosenReading(options);
      const named = [...new Set(operands)].map((operand) => sourceTarget(sourceOf(operand), reading));
      return validate(named.length > 0 ? named : [setTarget(chosenSet(options))], options);
    });
    await print(FORMATS[options.format ?? (options.json ? 'json' : 'text')](report, paint));
    return report.valid ? EXIT.done : EXIT.no;
  },
});

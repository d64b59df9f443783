// Reads the list that an operand names, for every command alike. What the file does not settle, a person at a terminal does.
import { CannotRun } from '../../core/errors.ts';
import { ENCODING_ADVICE } from '../../tools/files/text-file.ts';
import { type Choice, formatOptions, toArguments } from '../../tools/lists/choices.ts';
import { findUndecodedLine, type ListFile, openListFile } from '../../tools/lists/list-file.ts';
import { readList, type WordList } from '../../tools/lists/read.ts';
import { chosenReading, sourceOf } from '../args/options.ts';
import { chosenLanguage } from '../args/selection.ts';
import { chosenLayout, type TypedOptions } from '../args/word-list.ts';
import { choosePaint } from '../io/colour.ts';
import { printNote, printWarning } from '../io/output.ts';
import { withProgress } from '../io/progress.ts';
import { askToChoose, describeChoices } from './question.ts';

export interface SettledList {
  file: ListFile;
  list: WordList;
  /** The arguments that read the file in this way again, with no question: those that were typed, and the answers. */
  readingArgs: string[];
}

/** With `hasOneClue`, nobody is asked which column holds the clues. */
export async function settleList(operand: string, typed: TypedOptions, hasOneClue = false): Promise<SettledList> {
  const given = { ...chosenLayout(typed), encoding: typed.encoding };
  const language = chosenLanguage(typed);
  const canAsk =
    operand !== '-' &&
    !typed.json &&
    !typed.script &&
    [process.stdin, process.stdout, process.stderr].every(({ isTTY }) => isTTY);
  const answers: Choice['options'] = {};
  const ask = async (topic: string, choices: Choice[], refusal: string): Promise<void> => {
    const paint = choosePaint(typed.plain ? false : typed.color);
    const choice = canAsk && choices.length > 0 && (await askToChoose(topic, choices, paint));
    if (!choice) throw new CannotRun(refusal);
    Object.assign(answers, choice.options);
  };
  const open = (): Promise<ListFile> =>
    withProgress(() => openListFile(sourceOf(operand), chosenReading({ ...given, ...answers })));

  let file = await open();
  const undecoded = findUndecodedLine(file);
  if (undecoded) {
    const { line, choices } = undecoded;
    const advice =
      choices.length > 0
        ? ENCODING_ADVICE
        : 'type it again in an editor, because no --encoding reads both it and the others';
    const fault = `this line is not ${file.encoding ?? 'UTF-8'} text`;
    await ask(
      `${file.path} is not saved as UTF-8. Which of these looks right?`,
      given.encoding ? [] : choices,
      `${file.path}:${line}: ${fault}; ${advice}`,
    );
    file = await open();
  }
  for (;;) {
    const result = await withProgress(() => readList(file, { ...given, ...answers, language, hasOneClue }));
    if ('choices' in result) {
      const { choices, notes } = result;
      const topic = `${file.path} can be read in ${choices.length} ways`;
      const answered = Object.keys(answers).length > 0;
      await ask(
        answered ? 'One more question. Which is right?' : `${topic}. Which is right?`,
        choices,
        [`${topic}; ${describeChoices(choices)}.`, ...notes].join(' '),
      );
      continue;
    }
    if (formatOptions(answers))
      printNote(`to read ${file.path} in this way with no question, add ${formatOptions(answers)}`);
    const ignored = formatOptions(result.ignored);
    if (ignored) printWarning(`${ignored} has no effect on ${file.path}, as it is read; leave it out`);
    return { file, list: result, readingArgs: toArguments({ ...given, ...answers }) };
  }
}

// Reads the list that an operand names, for every command alike. What the file does not settle, a person at a terminal does.
import { CannotRun } from '../../core/errors.ts';
import { formatOptions } from '../../tools/lists/choices.ts';
import { type ListFile, openListFile } from '../../tools/lists/list-file.ts';
import { type Playable, takePlayable } from '../../tools/lists/playable.ts';
import { readList, type WordList } from '../../tools/lists/read.ts';
import type { LayoutOptions } from '../../tools/lists/word-list.ts';
import { chosenReading, sourceOf } from '../args/options.ts';
import { chosenLanguage } from '../args/selection.ts';
import { chosenLayout, type TypedOptions } from '../args/word-list.ts';
import { choosePaint } from '../io/colour.ts';
import { printNote, printWarning } from '../io/output.ts';
import { withProgress } from '../io/progress.ts';
import { explainEmptyList } from '../reports/list-reading.ts';
import { askToChoose, describeChoices } from './question.ts';

/** The result has at least one entry. */
export async function openList(operand: string, typed: TypedOptions, keepPassedOver?: number): Promise<Playable> {
  const list = await settleList(operand, typed);
  const playable = await withProgress(() => takePlayable(list, keepPassedOver));
  if (playable.entries.length === 0) throw new CannotRun(explainEmptyList(playable));
  return playable;
}

/** With `hasOneClue`, nobody is asked which column holds the clues. */
export async function settleList(operand: string, typed: TypedOptions, hasOneClue = false): Promise<WordList> {
  const given = { ...chosenLayout(typed), language: chosenLanguage(typed), hasOneClue };
  const isAtTerminal = [process.stdin, process.stdout, process.stderr].every(({ isTTY }) => isTTY);
  const canAsk = isAtTerminal && operand !== '-' && !typed.json;
  const answers: LayoutOptions = {};
  const open = (encoding?: string): Promise<ListFile> =>
    withProgress(() => openListFile(sourceOf(operand), chosenReading({ encoding })));

  for (let file = await open(given.encoding); ; ) {
    const result = await withProgress(() => readList(file, { ...given, ...answers }));
    const answered = formatOptions(answers);
    if (!('choices' in result)) {
      if (answered) printNote(`to read ${file.path} in this way with no question, add ${answered}`);
      const ignored = formatOptions(result.ignored);
      if (ignored) printWarning(`${ignored} has no effect on ${file.path}, as it is read; leave it out`);
      return result;
    }
    const { choices, notes = [], undecoded } = result;
    const ways = `${file.path} can be read in ${choices.length} ways`;
    const topic = undecoded
      ? `${file.path} is not saved as UTF-8. Which of these looks right?`
      : `${answered ? 'One more question' : ways}. Which is right?`;
    const choice = canAsk && (await askToChoose(topic, choices, choosePaint(typed.plain ? false : typed.color)));
    if (!choice) throw new CannotRun(undecoded ?? [`${ways}; ${describeChoices(choices)}.`, ...notes].join(' '));
    Object.assign(answers, choice.options);
    if (undecoded) file = await open(answers.encoding);
  }
}

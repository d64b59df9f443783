// What a run of practice or a quiz says at its end.
import { type Lesson, resultsOf } from '../../core/practice/lesson.ts';
import type { Schedule } from '../../core/practice/schedule.ts';
import { markSlip } from '../../core/practice/slip.ts';
import { count, formatNumber } from '../../core/text/wording.ts';
import type { Paint } from '../io/colour.ts';
import { describeSlip, drawSlips } from '../screens/hangman/marked-slip.ts';
import { wrap } from '../screens/text.ts';
import { describeDay } from './progress.ts';

const WIDEST_TEXT = 62;

/** `schedule` has this run in it, and is undefined if the run was not saved. With no `window` width, the lines are sentences. */
export function lessonSummary(
  lesson: Lesson,
  schedule: Schedule | undefined,
  window: number | undefined,
  paint: Paint,
): string[] {
  const columns = window ? Math.min(window, WIDEST_TEXT) : Infinity;
  const say = (text: string, ink: (line: string) => string = String): string[] =>
    wrap(text, columns).map(window ? ink : String);
  const results = resultsOf(lesson);
  const [right, wrong] = [results.filter(({ isRight }) => isRight), results.filter(({ isRight }) => !isRight)];
  const list = (title: string, words: typeof results, ink: (line: string) => string): string[] => {
    const phrases = words.map(({ deal }) => deal.phrase);
    return words.length > 0 ? say(`${title}: ${phrases.join(phrases.join('').includes(',') ? '; ' : ', ')}`, ink) : [];
  };
  const blocks: string[][] = [];
  if (lesson.kind === 'quiz') {
    const slips = wrong.flatMap(({ recalled, deal }) => (recalled ? markSlip(recalled, deal) : []));
    const skipped = wrong.filter(({ recalled }) => !recalled);
    const unasked = lesson.words.length - results.length;
    const stopped = unasked > 0 ? ` You stopped with ${count(unasked, 'word')} to go.` : '';
    blocks.push(
      say(`You got ${right.length} of ${results.length} right.${stopped}`, paint.bold),
      window ? drawSlips(slips, columns, paint) : slips.flatMap(describeSlip),
      list('Skipped', skipped, paint.yellow),
    );
  } else {
    const outlook = schedule && lesson.kind === 'practice' ? describeOutlook(lesson.phrases, schedule) : [];
    blocks.push(
      list('Right', right, paint.green),
      list('Look at these again', wrong, paint.yellow),
      outlook.flatMap((text) => say(text)),
    );
  }
  return blocks
    .filter((lines) => lines.length > 0)
    .flatMap((lines, index) => (index > 0 && window ? ['', ...lines] : lines));
}

function describeOutlook(phrases: readonly string[], schedule: Schedule): string[] {
  const words = phrases.map((phrase) => schedule.standingOf(phrase));
  const known = words.filter(({ state }) => state === 'known').length;
  const waiting = words.filter(({ dueIn }) => dueIn <= 0).length;
  const soonest = words.reduce((least, { dueIn }) => Math.min(least, dueIn), Infinity);
  return [
    `Known by heart so far: ${formatNumber(known)} of ${count(words.length, 'word')}.`,
    waiting > 0 ? `${count(waiting, 'word is', 'words are')} still waiting.` : `Come back ${describeDay(soonest)}.`,
  ];
}

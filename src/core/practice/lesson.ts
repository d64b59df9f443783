// A run of practice or a quiz, as a state machine. Each function returns the lesson after one thing that the player did.
//
//   ask ── right ──────────────────────────────────▶ the next word
//    ├──── a slip ───────────────────▶ slip ◀─┐
//    └──── help ──▶ play ──▶ look ──▶ write ──┴────▶ right ──▶ the next word
import type { Deal } from '../hangman/game.ts';
import type { GameResult } from '../history/saved-games.ts';
import { isOtherWord } from './cue.ts';
import { type Attempt, isRightTry, misspeltSolve, wentWrong } from './grades.ts';
import { markSlip, type Slip } from './slip.ts';

/** A longer try is cut, so that a paste cannot fill the history. */
const LONGEST_TRY = 120;
/** After a slip, the player may write the word this many times. */
const CORRECTIONS = 2;

export interface LessonWord {
  deal: Deal;
  /**
   * A `new` word is a game, and then its spelling. A `seen` word is asked first. A `repeat` is asked once more, with no
   * game for help. A `lost` word of `--missed` is a game alone.
   */
  role: 'new' | 'seen' | 'repeat' | 'lost';
}

export type LessonStep =
  /** With `wasOtherWord`, the player has made one wrong guess at which word is meant. */
  | { name: 'ask'; wasOtherWord?: true }
  | { name: 'play' | 'look' | 'right' | 'end' }
  /** The word is covered. If this is a correction, `slip` is what went wrong before. */
  | { name: 'write'; triesLeft: number; slip?: Slip }
  | { name: 'slip'; triesLeft: number; slip: Slip };

export interface Lesson {
  kind: 'practice' | 'missed' | 'quiz';
  /** Every word of the list, also those that this run leaves out. */
  phrases: readonly string[];
  words: readonly LessonWord[];
  /** The index of the current word. */
  at: number;
  step: LessonStep;
  /** The attempts for the history: one for each word so far, in the order of `words`. */
  attempts: readonly Attempt[];
  /** The attempt at the current word, until it is complete. */
  pending?: Attempt;
}

export function startLesson(kind: Lesson['kind'], words: LessonWord[], phrases: readonly string[]): Lesson {
  return nextWord({ kind, phrases, words, at: -1, step: { name: 'end' }, attempts: [] });
}

export function currentWord({ words, at }: Lesson): LessonWord {
  return words[at] as LessonWord;
}

/** Takes the line that was typed in the step `ask` or `write`. */
export function takeLine(lesson: Lesson, line: string): Lesson {
  const typed = [...line.trim()].slice(0, LONGEST_TRY).join('');
  const { step } = lesson;
  if (step.name === 'ask') return takeRecall(lesson, typed, Boolean(step.wasOtherWord));
  return step.name === 'write' ? takeSpelling(lesson, typed, step.triesLeft, step.slip) : lesson;
}

function takeRecall(lesson: Lesson, recalled: string, isSecondTry: boolean): Lesson {
  const { deal, role } = currentWord(lesson);
  const attempt = { ...emptyAttempt(lesson), recalled };
  const isRight = isRightTry(attempt, recalled);
  if (recalled && !isRight && !isSecondTry && isOtherWord(recalled, deal, lesson.phrases))
    return { ...lesson, step: { name: 'ask', wasOtherWord: true } };
  if (isRight || lesson.kind === 'quiz') return nextWord(complete(lesson, attempt));
  if (!recalled) return { ...lesson, pending: attempt, step: { name: role === 'repeat' ? 'look' : 'play' } };
  return showSlip(complete(lesson, attempt), recalled, CORRECTIONS);
}

function takeSpelling(lesson: Lesson, typed: string, triesLeft: number, slip: Slip | undefined): Lesson {
  // An empty line skips a first spelling. It does not skip a correction, but shows the marks again.
  if (!typed && slip) return { ...lesson, step: { name: 'slip', triesLeft, slip } };
  const saved = lesson.pending ? complete(lesson, { ...lesson.pending, spelled: typed || undefined }) : lesson;
  if (!typed) return nextWord(saved);
  if (isRightTry(currentWord(lesson), typed)) return { ...saved, step: { name: 'right' } };
  return showSlip(saved, typed, triesLeft - 1);
}

/** Takes the game of the step `play`, once it has been won or lost. */
export function takeGame(lesson: Lesson, game: GameResult): Lesson {
  const pending = { ...(lesson.pending ?? emptyAttempt(lesson)), ...game };
  if (currentWord(lesson).role === 'lost') return { ...complete(lesson, pending), step: { name: 'look' } };
  const typed = misspeltSolve(pending);
  return typed ? showSlip({ ...lesson, pending }, typed, CORRECTIONS) : { ...lesson, pending, step: { name: 'look' } };
}

/** Goes on from a step that only shows something: `look`, `slip` or `right`. */
export function goOn(lesson: Lesson): Lesson {
  const { step } = lesson;
  if (step.name === 'slip' && step.triesLeft > 0) return { ...lesson, step: { ...step, name: 'write' } };
  if (step.name === 'look' && lesson.pending) return { ...lesson, step: { name: 'write', triesLeft: CORRECTIONS + 1 } };
  return nextWord(lesson);
}

/** Ends the lesson early, and keeps what has been done of the current word. `game` is one that is left midway. */
export function stopLesson(lesson: Lesson, game?: GameResult): Lesson {
  const pending = game?.moves.length ? { ...(lesson.pending ?? emptyAttempt(lesson)), ...game } : lesson.pending;
  return { ...(pending ? complete(lesson, pending) : lesson), step: { name: 'end' } };
}

/** The words that have had their turn, without the repeats. A word whose spelling was skipped is not right. */
export function resultsOf({ words, attempts }: Lesson): { deal: Deal; recalled?: string; isRight: boolean }[] {
  return attempts.flatMap((attempt, index) => {
    const { deal, role } = words[index] as LessonWord;
    const { recalled, spelled, outcome } = attempt;
    if (role === 'repeat' || (outcome === 'left' && recalled === undefined)) return [];
    return { deal, recalled, isRight: !wentWrong(attempt) && (role === 'lost' || Boolean(recalled ?? spelled)) };
  });
}

/** With no game, nothing is won or lost. The word is shown, as it is when a game is passed over. */
function emptyAttempt(lesson: Lesson): Attempt {
  const { kind, at, words } = lesson;
  const position = kind === 'quiz' && { round: at + 1, rounds: words.length };
  return { practice: kind, deal: currentWord(lesson).deal, moves: [], outcome: 'passed', misses: 0, ...position };
}

/** Records the attempt at the current word. In practice, a word that went wrong comes once more at the end. */
function complete(lesson: Lesson, attempt: Attempt): Lesson {
  const { deal, role } = currentWord(lesson);
  const comesAgain = lesson.kind !== 'quiz' && (role === 'new' || role === 'seen') && wentWrong(attempt);
  const words = comesAgain ? [...lesson.words, { deal, role: 'repeat' as const }] : lesson.words;
  return { ...lesson, words, attempts: [...lesson.attempts, attempt], pending: undefined };
}

function showSlip(lesson: Lesson, typed: string, triesLeft: number): Lesson {
  return { ...lesson, step: { name: 'slip', triesLeft, slip: markSlip(typed, currentWord(lesson).deal) } };
}

function nextWord(lesson: Lesson): Lesson {
  const at = lesson.at + 1;
  const role = lesson.words[at]?.role;
  if (!role) return { ...lesson, at, step: { name: 'end' } };
  return { ...lesson, at, step: { name: role === 'new' || role === 'lost' ? 'play' : 'ask' } };
}

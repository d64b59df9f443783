// Which words `--practice`, `--quiz` and `--missed` take, and how each one begins.
import type { Deal } from '../../core/hangman/game.ts';
import type { Arrange } from '../../core/hangman/selection.ts';
import type { SavedGame } from '../../core/history/saved-games.ts';
import { distinctBy, isMisspelt, linesByWord, wordKey } from '../../core/practice/grades.ts';
import type { Lesson, LessonWord } from '../../core/practice/lesson.ts';
import { Schedule } from '../../core/practice/schedule.ts';
import { atTerminal, today } from '../args/game-options.ts';
import type { SelectionOptions } from '../args/selection.ts';
import { readPlayer } from './player-games.ts';
import { type ChosenSelection, chosenSelection } from './selection.ts';

/** A quiz on a set or on the pictures has this many words. One on a list has them all. */
const QUIZ_WORDS = 20;

export interface LessonPlan {
  kind: Lesson['kind'];
  /** The same words as games alone, which is how a pipe plays them. */
  selection: ChosenSelection;
  words: LessonWord[];
  /** Every word that the run could have taken. */
  phrases: string[];
  /** The player's lines of the history. */
  games: SavedGame[];
}

export async function planLesson(kind: Lesson['kind'], options: SelectionOptions, file?: string): Promise<LessonPlan> {
  const { games } = await readPlayer(options);
  const schedule = new Schedule(games, today());
  let phrases: string[] = [];
  const arrange: Arrange = (items) => {
    const distinct = distinctBy(items, ({ phrase }) => wordKey(phrase));
    phrases = distinct.map(({ phrase }) => phrase);
    if (kind === 'practice') return schedule.chooseRun(distinct, options.rounds !== undefined);
    return kind === 'quiz' && file === undefined && !options.rounds ? distinct.slice(0, QUIZ_WORDS) : distinct;
  };
  const chosen = await chosenSelection({ ...options, isForPerson: atTerminal(options), arrange }, file);
  const lines = linesByWord(kind === 'missed' ? games : []);
  const roleOf = ({ phrase }: Deal): LessonWord['role'] => {
    if (kind === 'missed') return isMisspelt(lines.get(wordKey(phrase)) ?? []) ? 'seen' : 'lost';
    return kind === 'quiz' || schedule.hasSeen(phrase) ? 'seen' : 'new';
  };
  const words = Array.from({ length: chosen.rounds }, (_, index): LessonWord => {
    const deal = chosen.deal(index + 1);
    const role = roleOf(deal);
    return { deal: role === 'lost' ? deal : { ...deal, showsNotes: true }, role };
  });
  const selection = kind === 'missed' ? chosen : { ...chosen, deal: (round: number) => words[round - 1]?.deal as Deal };
  return { kind, selection, words, phrases, games };
}

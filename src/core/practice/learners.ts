// What a teacher needs to know of each player and each word of a list.
import type { Player, SavedGame } from '../history/saved-games.ts';
import { isRightTry, isTurn, wordKey } from './grades.ts';
import { hasSoundDate, Schedule } from './schedule.ts';

export interface Learner {
  name: string;
  schedule: Schedule;
  /** The number of days on which the player had a turn at any of the words. */
  days: number;
  lastQuiz?: QuizScore;
}

export interface QuizScore {
  on: string;
  right: number;
  asked: number;
  /** True if the player stopped before the quiz's last word. */
  wasStopped: boolean;
}

/** `words` holds the `wordKey` of each word of the list. */
export function learnerOf({ name, games }: Player, words: ReadonlySet<string>, today: string): Learner {
  const isListed = ({ deal }: SavedGame): boolean => words.has(wordKey(deal.phrase ?? ''));
  const sound = games.filter((line) => hasSoundDate(line, today));
  const listed = sound.filter(isListed);
  const quiz = splitQuizzes(sound).findLast((lines) => lines.some(isListed));
  const last = quiz?.at(-1);
  const asked = quiz?.filter(isListed) ?? [];
  return {
    name,
    schedule: new Schedule(listed, today),
    days: new Set(listed.filter(isTurn).map(({ on }) => on)).size,
    lastQuiz: last && {
      on: last.on,
      right: asked.filter((line) => isRightTry(line, line.recalled)).length,
      asked: asked.length,
      wasStopped: last.round !== last.rounds,
    },
  };
}

/** A line begins a quiz unless its round comes after that of the line before. */
function splitQuizzes(games: SavedGame[]): SavedGame[][] {
  const quizzes: SavedGame[][] = [];
  for (const line of games.filter(({ practice }) => practice === 'quiz')) {
    const current = quizzes.at(-1) ?? [];
    if (Number(line.round) > Number(current.at(-1)?.round)) current.push(line);
    else quizzes.push([line]);
  }
  return quizzes;
}

/** Counts how many of the learners have made each slip in a word. The commonest comes first. */
export function commonSlips(learners: readonly Learner[], phrase: string): [slip: string, learners: number][] {
  const counts = new Map<string, number>();
  for (const { schedule } of learners) {
    const slips = schedule.slipsIn(phrase).map((slip) => slip.toLowerCase());
    for (const slip of slips) counts.set(slip, (counts.get(slip) ?? 0) + 1);
  }
  return [...counts].sort(([, one], [, other]) => other - one);
}

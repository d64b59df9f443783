// Takes a person at a terminal through a lesson: it shows each step, reads the answer, and saves each attempt.
import { CannotRun } from '../../core/errors.ts';
import { type Deal, type Hangman, hangman } from '../../core/hangman/game.ts';
import type { ListUse } from '../../core/history/list-use.ts';
import { HISTORY_VERSION, type SavedGame, toSavedGame } from '../../core/history/saved-games.ts';
import { GameLoop } from '../../core/play/game-loop.ts';
import type { HangmanBoard } from '../../core/play/protocol.ts';
import type { Round } from '../../core/play/round.ts';
import { rightAnswers } from '../../core/practice/answers.ts';
import { isRightTry } from '../../core/practice/grades.ts';
import * as steps from '../../core/practice/lesson.ts';
import { Schedule } from '../../core/practice/schedule.ts';
import { findLanguage } from '../../core/text/languages.ts';
import { cellsOf } from '../../core/text/letters.ts';
import { createKeymap } from '../../core/text/similar-letters.ts';
import { printable } from '../../core/text/wording.ts';
import { EXIT } from '../args/command.ts';
import { type GameOptions, isPlain, saves, today } from '../args/game-options.ts';
import { chosenPlayer } from '../args/player.ts';
import type { Paint } from '../io/colour.ts';
import { print } from '../io/output.ts';
import { Voice } from '../io/voice.ts';
import { lessonSummary } from '../reports/lesson-summary.ts';
import { describeStep, drawStep, headingOf, type LessonScene } from '../screens/hangman/lesson.ts';
import { spellOut } from '../screens/hangman/marked-slip.ts';
import { Marker } from '../screens/marker.ts';
import { choosePictureStyle, type DrawingMode, type PictureStyle } from '../screens/pictures/style.ts';
import type { Layout } from '../screens/screen.ts';
import { openTerminal, takeCoveredNotes } from '../terminal/open-terminal.ts';
import type { Page, Terminal } from '../terminal/terminal.ts';
import { showText } from '../terminal/text-page.ts';
import { HistoryWriter } from './game-history.ts';
import type { GameParts } from './game-setup.ts';
import { setUpRound } from './hangman-dealers.ts';
import { MoveReader } from './move-reader.ts';
import type { LessonPlan } from './practice.ts';
import { Session } from './session.ts';

const [SAY_AGAIN, SHOW_LETTERS] = [' ', '?'];

/** All that a lesson is shown with. */
interface Classroom {
  terminal: Terminal;
  parts: GameParts<Hangman, HangmanBoard>;
  layout: Layout<HangmanBoard>;
  paint: Paint;
  style: PictureStyle | undefined;
  voice: Voice | undefined;
  history: HistoryWriter;
  list: ListUse | undefined;
}

/** Returns the exit code. */
export async function playLesson(
  plan: LessonPlan,
  parts: GameParts<Hangman, HangmanBoard>,
  list: ListUse | undefined,
  options: GameOptions & { speak?: boolean; draw?: DrawingMode },
  paint: Paint,
): Promise<number> {
  const voice = options.speak ? new Voice(plan.words[0]?.deal.language ?? 'en') : undefined;
  const history = new HistoryWriter(chosenPlayer(options), saves(options));
  const style = options.draw === 'words' ? undefined : choosePictureStyle(options.draw ?? 'auto', paint);
  const layout = await parts.screen.layout();
  const terminal = await openTerminal(isPlain(options), layout.wantsImages);
  const run = new LessonRun(plan, { terminal, parts, layout, paint, style, voice, history, list });
  // A signal ends the process at once, so the exit handler must save the current word.
  const stop = (): void => run.stop();
  process.on('exit', stop);
  try {
    if ((await run.play()) && !terminal.isPlain)
      await showText(terminal, (columns) => [paint.bold('That is all for now.'), '', ...run.summary(columns)], paint);
  } finally {
    process.off('exit', stop);
    stop();
    await terminal.close();
  }
  await print(run.summary(terminal.isPlain ? undefined : process.stdout.columns || 80));
  if (terminal.keyboard.interrupted) return EXIT.interrupted;
  if (history.problem && plan.kind !== 'missed') throw new CannotRun(history.problem);
  return EXIT.done;
}

class LessonRun {
  private lesson: steps.Lesson;
  private readonly lines: SavedGame[] = [];
  /** The game of the current word, and its last page. */
  private game: { loop: GameLoop<Hangman, HangmanBoard>; endPage?: Page } | undefined;
  /** This is said of a word that was recalled, on the next word's first page. */
  private praise: string[] = [];

  constructor(
    private readonly plan: LessonPlan,
    private readonly room: Classroom,
  ) {
    this.lesson = steps.startLesson(plan.kind, plan.words, plan.phrases);
  }

  /** Returns false if the player stops before the end. */
  async play(): Promise<boolean> {
    while (this.lesson.step.name !== 'end') {
      const { name } = this.lesson.step;
      const isTyped = name === 'ask' || name === 'write';
      const next = await (name === 'play' ? this.playGame() : isTyped ? this.readWord() : this.show());
      if (!next) return false;
      this.moveTo(next);
    }
    return true;
  }

  stop(): void {
    const round = this.lesson.step.name === 'play' ? this.game?.loop.round : undefined;
    this.room.voice?.stop();
    this.moveTo(steps.stopLesson(this.lesson, round && playedGame(round)));
  }

  /** With no `columns`, the lines are plain sentences. */
  summary(columns: number | undefined): string[] {
    const { history, paint } = this.room;
    const isKept = history.saving && !history.problem;
    const schedule = isKept ? new Schedule([...this.plan.games, ...this.lines], today()) : undefined;
    return lessonSummary({ lesson: this.lesson, schedule, isLost: Boolean(history.problem) }, columns, paint);
  }

  private moveTo(next: steps.Lesson): void {
    const { history, list } = this.room;
    for (const attempt of next.attempts.slice(this.lines.length)) {
      const line = { version: HISTORY_VERSION, game: hangman.name, on: today(), ...attempt, list } as const;
      this.lines.push(line);
      history.add(line);
    }
    if (next.at !== this.lesson.at) this.game = undefined;
    this.lesson = next;
  }

  private get deal(): Deal {
    return steps.currentWord(this.lesson).deal;
  }

  private async playGame(): Promise<steps.Lesson | undefined> {
    const { lesson, deal } = this;
    const { terminal, parts, layout, history, voice } = this.room;
    // A lesson keeps no score, so a full screen shows the player's name in its place.
    const score = (): string => (terminal.isPlain ? '' : printable(history.player));
    const dealer = { games: 1, deal: () => setUpRound(deal), score };
    const loop = new GameLoop(hangman, dealer);
    const session = new Session(loop, { ...parts, ...dealer, heading: () => headingOf(lesson) }, undefined, false);
    const reader = new MoveReader(terminal, session, layout);
    const ask = async (): Promise<undefined> => undefined;
    voice?.stop();
    this.game = { loop };
    let turn = await session.deal(ask, this.praise.splice(0));
    while (turn && loop.playing) {
      const typed = await reader.read(turn);
      // A word cannot be passed over, because it must still be looked at and written.
      turn =
        typed === undefined ? undefined : await session.answer(typed.replace(/^ *new *$/i, 'giveup'), turn.draft, ask);
    }
    if (!turn) return undefined;
    const isSpelt = steps.currentWord(lesson).role !== 'lost';
    const offer = isSpelt ? 'Look at the word. Enter covers it.' : 'Press Enter to go on.';
    const notes = terminal.isPlain && isSpelt ? [`It is spelt ${spellOut(cellsOf(deal.phrase))}.`] : [];
    this.game.endPage = reader.pageOf({ ...turn, notes, offer }, 'line');
    // A guess that was typed ahead must not cover the word before it has been seen.
    terminal.keyboard.discardKeys();
    return steps.takeGame(lesson, playedGame(loop.round));
  }

  private async readWord(): Promise<steps.Lesson | undefined> {
    const { lesson, deal } = this;
    const { terminal, voice } = this.room;
    const isAsked = lesson.step.name === 'ask';
    const marker = createMarker(deal);
    const commandKeys = voice && (isAsked ? [SAY_AGAIN, SHOW_LETTERS] : [SAY_AGAIN]);
    const options = { keymap: createKeymap(deal.language, deal.phrase), marker, commandKeys, isPrivate: true };
    const [praise] = this.praise.splice(0);
    const hidesEarlierText = !isAsked || steps.currentWord(lesson).role === 'repeat';
    voice?.say(this.spokenCue());
    for (let wantsLetters = false; ; ) {
      const speech = voice && { showsLetters: wantsLetters || voice.hasFailed };
      const page = this.pageOf({ praise, marker, speech }, voice?.hasFailed ? ['The voice is not working.'] : []);
      const typed = await terminal.readLine({ ...page, hidesEarlierText }, options);
      if (typed === undefined) return undefined;
      if (!commandKeys?.includes(typed)) return this.takeLine(typed);
      if (typed === SAY_AGAIN) voice?.say(this.spokenCue());
      else wantsLetters = true;
    }
  }

  private takeLine(typed: string): steps.Lesson {
    const { lesson, deal } = this;
    const next = steps.takeLine(lesson, typed);
    const isRecalled = lesson.step.name === 'ask' && isRightTry({ deal }, typed);
    if (isRecalled && lesson.kind !== 'quiz') this.praise = [`Yes! ${deal.phrase} is right.`];
    return next;
  }

  /** Shows the word or a slip until a key is pressed. */
  private async show(): Promise<steps.Lesson | undefined> {
    const { lesson } = this;
    const { terminal } = this.room;
    const page = (lesson.step.name === 'look' && this.game?.endPage) || this.pageOf({});
    const next = steps.goOn(lesson);
    // After a slip, the first letter of the next try covers the word, and is then read as part of that try.
    const startsTry = lesson.step.name === 'slip' && next.step.name === 'write';
    const key = await terminal.readKey(page, startsTry);
    return key && key.name !== 'escape' ? next : undefined;
  }

  private pageOf(details: Partial<LessonScene>, ownNotes: string[] = []): Page {
    const { terminal, history, style, paint } = this.room;
    const notes = [...ownNotes, ...takeCoveredNotes(terminal)];
    const scene = { lesson: this.lesson, player: printable(history.player), notes, style, ...details };
    return {
      draw: (window) => drawStep(scene, window, paint),
      describe: () => describeStep(scene, paint),
      clearsScreen: notes.length > 0,
    };
  }

  /** The word, its hint, and the word again. The list's own hint is used, because the deal's has the word blanked. */
  private spokenCue(): string {
    const { phrase, number } = this.deal;
    const hint = this.plan.selection.list?.entries.find((entry) => entry.number === number)?.hint;
    const [word] = rightAnswers(phrase);
    return [word, hint?.replace(/_{2,}/g, () => word as string), word]
      .flatMap((text) => (text ? text.replace(/[.!?]?$/, (end) => end || '.') : []))
      .join(' ');
  }
}

function playedGame(round: Round<Hangman>): steps.PlayedGame {
  const { moves, outcome, misses } = toSavedGame(hangman, round, today(), 'left');
  return { moves, outcome, misses };
}

/** Only Cyrillic and Greek need one. It has every letter that Tab can reach, and the word's own. */
function createMarker({ language: tag, phrase }: Deal): Marker | undefined {
  const language = findLanguage(tag ?? '');
  if (!language || language.script === 'Latin') return undefined;
  const letters = `${language.letters}${language.similar}${phrase}`.toLowerCase().match(/(?![a-zς])\p{Ll}/gu) ?? [];
  return new Marker([...[...new Set(letters)].sort(new Intl.Collator(tag).compare), '-', ' ']);
}

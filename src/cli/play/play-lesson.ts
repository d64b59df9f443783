// Takes a person at a terminal through a lesson: it shows each step, reads the answer, and saves each attempt.
import { CannotRun } from '../../core/errors.ts';
import { type Deal, type Hangman, hangman, setUpRound } from '../../core/hangman/game.ts';
import { gameResult, type ListUse } from '../../core/history/saved-games.ts';
import { GameLoop } from '../../core/play/game-loop.ts';
import type { HangmanBoard } from '../../core/play/protocol.ts';
import { rightAnswers } from '../../core/practice/answers.ts';
import { isRightTry } from '../../core/practice/grades.ts';
import * as steps from '../../core/practice/lesson.ts';
import { Schedule } from '../../core/practice/schedule.ts';
import { findLanguage } from '../../core/text/languages.ts';
import { cellsOf } from '../../core/text/letters.ts';
import { createKeymap } from '../../core/text/similar-letters.ts';
import { printable } from '../../core/text/wording.ts';
import { EXIT } from '../args/command.ts';
import { type GameOptions, isPlain, today } from '../args/game-options.ts';
import type { Paint } from '../io/colour.ts';
import { print } from '../io/output.ts';
import { Voice } from '../io/voice.ts';
import { lessonSummary } from '../reports/lesson-summary.ts';
import { spokenLetters } from '../screens/common-lines.ts';
import { describeStep, drawStep, headingOf, type LessonScene } from '../screens/hangman/lesson.ts';
import { Marker } from '../screens/marker.ts';
import { choosePictureStyle, type DrawingMode } from '../screens/pictures/style.ts';
import type { Layout } from '../screens/screen.ts';
import { closeAfter, openTerminal, type Page, type Terminal } from '../terminal/terminal.ts';
import { showText } from '../terminal/text-page.ts';
import { PlayerHistory } from './game-history.ts';
import type { GameParts } from './game-setup.ts';
import { MoveReader } from './move-reader.ts';
import type { LessonPlan } from './practice.ts';
import { Session } from './session.ts';

const NOT_SAVED = 'This was not saved. Tell a grown-up.';
const [SAY_AGAIN, SHOW_LETTERS] = [' ', '?'];

type LessonOptions = GameOptions & { speak?: boolean; draw?: DrawingMode };

export class LessonRun {
  private lesson: steps.Lesson;
  private readonly history: PlayerHistory;
  private readonly voice: Voice | undefined;
  /** `play` opens these. */
  private layout!: Layout<HangmanBoard>;
  private terminal!: Terminal;
  /** The game of the current word, and its last page. */
  private game: { loop: GameLoop<HangmanBoard>; endPage?: Page } | undefined;
  /** This is said of a word that was recalled, on the next word's first page. */
  private praise: string[] = [];

  constructor(
    private readonly plan: LessonPlan & { list?: ListUse },
    private readonly parts: GameParts<Hangman, HangmanBoard>,
    private readonly options: LessonOptions,
    private readonly paint: Paint,
  ) {
    this.lesson = steps.startLesson(plan.kind, plan.words, plan.phrases);
    this.history = new PlayerHistory(options);
    this.voice = options.speak ? new Voice(plan.words[0]?.deal.language ?? 'en') : undefined;
  }

  /** Returns the exit code. */
  async play(): Promise<number> {
    const plain = isPlain(this.options);
    this.layout = await this.parts.screen.layout();
    this.terminal = await openTerminal(plain, this.layout.wantsImages);
    await closeAfter(this.terminal, this.takeSteps.bind(this), () => this.stop());
    await print(this.summary(plain ? undefined : process.stdout.columns || 80));
    if (this.terminal.keyboard.interrupted) return EXIT.interrupted;
    if (this.history.problem && this.plan.kind !== 'missed') throw new CannotRun(this.history.problem);
    return EXIT.done;
  }

  private async takeSteps(): Promise<void> {
    const { terminal, paint } = this;
    while (this.lesson.step.name !== 'end') {
      const { name } = this.lesson.step;
      const isTyped = name === 'ask' || name === 'write';
      const next = await (name === 'play' ? this.playGame() : isTyped ? this.readWord() : this.show());
      if (!next) return;
      this.moveTo(next);
    }
    if (!terminal.isPlain)
      await showText(terminal, (columns) => [paint.bold('That is all for now.'), '', ...this.summary(columns)], paint);
  }

  private stop(): void {
    const round = this.lesson.step.name === 'play' ? this.game?.loop.round : undefined;
    this.voice?.stop();
    this.moveTo(steps.stopLesson(this.lesson, round && gameResult(hangman, round, 'left')));
  }

  /** With no `columns`, the lines are plain sentences. */
  private summary(columns: number | undefined): string[] {
    const { saving, problem, lines } = this.history;
    const schedule = saving && !problem ? new Schedule([...this.plan.games, ...lines], today()) : undefined;
    const warning = problem ? [columns ? this.paint.red(NOT_SAVED) : NOT_SAVED, ''] : [];
    return [...warning, ...lessonSummary(this.lesson, schedule, columns, this.paint)];
  }

  private moveTo(next: steps.Lesson): void {
    for (const attempt of next.attempts.slice(this.lesson.attempts.length))
      this.history.add({ game: hangman.name, ...attempt, list: this.plan.list });
    if (next.at !== this.lesson.at) this.game = undefined;
    this.lesson = next;
  }

  private get deal(): Deal {
    return steps.currentWord(this.lesson).deal;
  }

  private async playGame(): Promise<steps.Lesson | undefined> {
    const { lesson, deal, terminal, parts, layout, history, voice } = this;
    // A lesson keeps no score, so a full screen shows the player's name in its place.
    const score = (): string => (terminal.isPlain ? '' : printable(history.player));
    const dealer = { games: 1, deal: () => setUpRound(deal), score };
    const loop = new GameLoop(hangman, dealer);
    const session = new Session(loop, { ...parts, ...dealer, heading: () => headingOf(lesson) });
    const reader = new MoveReader(terminal, session, layout);
    voice?.stop();
    this.game = { loop };
    let turn = await session.deal(this.praise.splice(0));
    while (turn && loop.playing) {
      const typed = await reader.read(turn);
      // A word cannot be passed over, because it must still be looked at and written.
      turn = typed === undefined ? undefined : await session.answer(typed.replace(/^ *new *$/i, 'giveup'), turn.draft);
    }
    if (!turn) return undefined;
    const isSpelt = steps.currentWord(lesson).role !== 'lost';
    const offer = isSpelt ? 'Look at the word. Enter covers it.' : 'Press Enter to go on.';
    const notes = terminal.isPlain && isSpelt ? [`It is spelt ${spokenLetters(cellsOf(deal.phrase))}.`] : [];
    this.game.endPage = reader.pageOf({ ...turn, notes, offer }, 'line');
    // A guess that was typed ahead must not cover the word before it has been seen.
    terminal.keyboard.discardKeys();
    return steps.takeGame(lesson, gameResult(hangman, loop.round, 'left'));
  }

  private async readWord(): Promise<steps.Lesson | undefined> {
    const { lesson, deal, terminal, voice } = this;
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
    const { lesson, terminal } = this;
    const page = (lesson.step.name === 'look' && this.game?.endPage) || this.pageOf({});
    const next = steps.goOn(lesson);
    // After a slip, the first letter of the next try covers the word, and is then read as part of that try.
    const startsTry = lesson.step.name === 'slip' && next.step.name === 'write';
    const key = await terminal.readKey(page, startsTry);
    return key && key.name !== 'escape' ? next : undefined;
  }

  private pageOf(details: Partial<LessonScene>, ownNotes: string[] = []): Page {
    const { terminal, history, paint } = this;
    const style = this.options.draw === 'words' ? undefined : choosePictureStyle(this.options.draw ?? 'auto', paint);
    const notes = [...ownNotes, ...terminal.takeCoveredNotes()];
    const scene = { lesson: this.lesson, player: printable(history.player), notes, style, ...details };
    return { draw: (window) => drawStep(scene, window, paint), describe: () => describeStep(scene, paint) };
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

/** Only Cyrillic and Greek need one. It has every letter that Tab can reach, and the word's own. */
function createMarker({ language: tag, phrase }: Deal): Marker | undefined {
  const language = findLanguage(tag ?? '');
  if (!language || language.script === 'Latin') return undefined;
  const letters = `${language.letters}${language.similar}${phrase}`.toLowerCase().match(/(?![a-zς])\p{Ll}/gu) ?? [];
  return new Marker([...[...new Set(letters)].sort(new Intl.Collator(tag).compare), '-', ' ']);
}

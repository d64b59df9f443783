// What each step of a lesson shows, but for its game. A step is a list of parts, which are either drawn or said.
import { hangman, startHangman } from '../../../core/hangman/game.ts';
import type { HangmanBoard } from '../../../core/play/protocol.ts';
import { hideWord, letterCueOf } from '../../../core/practice/cue.ts';
import { currentWord, type Lesson } from '../../../core/practice/lesson.ts';
import { cellsOf } from '../../../core/text/letters.ts';
import { count, formatNumber } from '../../../core/text/wording.ts';
import { readEmojiPicture } from '../../../tools/pictures.ts';
import type { Paint } from '../../io/colour.ts';
import { middleOf, spokenLetters } from '../common-lines.ts';
import type { Marker } from '../marker.ts';
import type { PictureStyle } from '../pictures/style.ts';
import type { Frame, Window } from '../screen.ts';
import { apart, atMost, inGroups, shortened, wrap } from '../text.ts';
import { clueInWords } from './board-text.ts';
import { describeSlip, drawSlip } from './marked-slip.ts';
import { drawPicture, fitSquare } from './picture-game.ts';
import { drawPuzzle, LETTERINGS, type Lettering, NARROW_TILES, SPACED, TILES } from './puzzle.ts';

const WIDEST_TEXT = 62;
const PICTURE_ROWS = { fewest: 4, most: 12 };

export interface LessonScene {
  lesson: Lesson;
  player: string;
  /** Praise for the word before this one, and warnings. */
  praise?: string;
  notes: string[];
  /** Set if the word is spoken. Its letters then show only if the player asks for them. */
  speech?: { showsLetters: boolean };
  /** Only Cyrillic and Greek have one. Its letters show once an arrow has been pressed. */
  marker?: Marker;
  /** With none, a picture word gets its clue in words. */
  style?: PictureStyle;
}

/** A sentence or a drawing. If rows are few, an optional part is left out, the last one first. */
interface Part {
  said: string[];
  draw(columns: number, isTall: boolean): string[];
  isOptional?: boolean;
}

const GAP: Part = { said: [], draw: () => [''] };
/** This line stands for the picture, whose size depends on the rows that the other parts leave. */
const PICTURE = '\0';

export function headingOf({ words, at }: Lesson): string {
  return `Word ${formatNumber(at + 1)} of ${formatNumber(words.length)}`;
}

export function describeStep(scene: LessonScene, paint: Paint): string[] {
  const heading = scene.lesson.step.name === 'ask' ? [`${headingOf(scene.lesson)}.`] : [];
  return [...heading, ...partsOf(scene, false, paint).flatMap(({ said }) => said)];
}

export function drawStep(scene: LessonScene, window: Window, paint: Paint): Frame {
  const { lesson, player, style } = scene;
  const { graphics } = window;
  const [columns, rows] = [Math.min(window.columns - 2, WIDEST_TEXT), window.rows - 1];
  const { picture: isPicture, clue } = currentWord(lesson).deal;
  const isCovered = lesson.step.name === 'ask' || lesson.step.name === 'write';
  const picture = style && isPicture && isCovered ? readEmojiPicture(clue ?? '') : undefined;
  const textRows = picture ? rows + 1 - PICTURE_ROWS.fewest : rows;
  const text = fitParts(partsOf(scene, Boolean(picture), paint), columns, textRows);
  const pictureRows = Math.min(PICTURE_ROWS.most, rows + 1 - text.filter(Boolean).length);
  const size = fitSquare({ columns, rows: pictureRows }, graphics);
  const drawing = picture && style ? drawPicture(picture, size, { ...style, graphics }) : [];
  const body = text.flatMap((line) => (line === PICTURE ? drawing : line));
  const { lines, margin = 0 } = middleOf(body, columns, { ...window, rows });
  const title = `${paint.bold(lesson.kind === 'quiz' ? 'QUIZ' : 'PRACTICE')}  ${headingOf(lesson)}`;
  // An image is drawn over lines of spaces.
  const placement = { name: clue ?? '', size, row: 1 + lines.findIndex((line) => /^ +$/.test(line)), column: margin };
  return {
    margin,
    lines: [` ${apart(title, shortened(player, 14), window.columns - 2)}`, ...lines],
    placements: picture && [placement],
  };
}

function fitParts(parts: Part[], columns: number, rows: number, isTall = true): string[] {
  const lines = parts.flatMap((part) => part.draw(columns, isTall));
  if (lines.filter(Boolean).length <= rows) return lines;
  if (isTall) return fitParts(parts, columns, rows, false);
  const optional = parts.findLastIndex(({ isOptional }) => isOptional);
  return optional < 0 ? lines : fitParts(parts.toSpliced(optional, 1), columns, rows, false);
}

function partsOf(scene: LessonScene, hasPicture: boolean, paint: Paint): Part[] {
  const { lesson, praise, notes } = scene;
  const { step } = lesson;
  const { deal, role } = currentWord(lesson);
  const board = hangman.view(startHangman(deal));
  const word = letters({ ...board, mask: deal.phrase, status: 'won' }, LETTERINGS, paint);
  const boldGreen = (line: string): string => paint.bold(paint.green(line));
  const page = (title: string, middle: Part[], keys: Part[], ink: (line: string) => string = paint.bold): Part[] => [
    ...(praise ? [sentence(praise, boldGreen), GAP] : []),
    ...notes.flatMap((note) => [{ ...sentence(note, paint.yellow), isOptional: true }, GAP]),
    sentence(title, ink),
    GAP,
    ...middle,
    GAP,
    ...keys,
  ];
  const offer = (text: string): Part[] => [sentence(text, paint.dim)];
  switch (step.name) {
    case 'ask':
    case 'write': {
      const title = step.name === 'write' ? 'Now write it.' : role === 'repeat' ? 'Once more!' : 'Write the word.';
      const isSecondTry = step.name === 'ask' && step.wasOtherWord;
      const cue = cueOf(scene, board, hasPicture, paint);
      return page(isSecondTry ? 'Not that word. Try again.' : title, cue, keysOf(scene, paint));
    }
    case 'slip': {
      const marks = { said: describeSlip(step.slip), draw: (columns: number) => drawSlip(step.slip, columns, paint) };
      const next = step.triesLeft > 0 ? 'Enter covers it. Then write it again.' : 'Good try! Press Enter to go on.';
      return page('Not yet. Look at the marks.', [marks], offer(next));
    }
    case 'look':
      return page('Look at the word.', [word], offer('Enter covers it.'));
    default:
      return page('That is right!', [{ ...word, said: [] }], offer('Press Enter to go on.'), boldGreen);
  }
}

/** The letters are the cue for a word that has no hint and no picture. A category alone is not enough. */
function cueOf({ lesson, speech }: LessonScene, board: HangmanBoard, hasPicture: boolean, paint: Paint): Part[] {
  const { step } = lesson;
  const { deal } = currentWord(lesson);
  const clue = board.clue === null || hasPicture ? '' : clueInWords(board);
  const hasHint = hasPicture || (clue !== '' && clue !== board.category);
  const parts = clue ? [sentence(`Clue: ${hideWord(clue, deal)}`, (line) => paint.bold(paint.cyan(line)))] : [];
  if (hasPicture) parts.push({ said: [], draw: () => [PICTURE] });
  if (step.name !== 'ask') {
    const cover = { said: [], draw: () => Array(3).fill(paint.dim('▒'.repeat(24))), isOptional: true };
    return hasPicture ? parts : [...parts, cover];
  }
  const cue = letterCueOf(deal);
  const showsLetters = speech?.showsLetters ?? !hasHint;
  if (step.wasOtherWord) {
    const length = count(cue.shape.filter((cell) => !' -'.includes(cell)).length, 'letter');
    const shape = letters({ ...board, mask: cue.shape.join('') }, [SPACED], paint);
    parts.push(sentence(`It starts with ${cue.first}, and has ${length}.`, String), { ...shape, said: [] });
  }
  if (!showsLetters) return parts;
  const text = `It ${step.wasOtherWord ? '' : `starts with ${cue.first}, and `}uses these letters. Some may come twice.`;
  const tiles = letters({ ...board, mask: cue.letters.join(' ') }, [TILES, NARROW_TILES, LOOSE], paint);
  return [...parts, sentence(text, String), { ...tiles, said: [`${spokenLetters(cue.letters)}.`] }];
}

const LOOSE = { ...SPACED, space: 1 };

function keysOf({ lesson, speech, marker }: LessonScene, paint: Paint): Part[] {
  const { phrase, language = 'en' } = currentWord(lesson).deal;
  const isAsked = lesson.step.name === 'ask';
  const hasAccents = language !== 'en' || /[^ -~’]/.test(phrase);
  const stuck = lesson.kind === 'quiz' ? 'Stuck? Just press Enter to skip it.' : 'Stuck? Just press Enter for help.';
  const otherLetters = marker ? 'Tab changes a letter. ↓ shows all.' : hasAccents && 'Tab gives a letter an accent.';
  const keys = [
    'Type it, and press Enter.',
    isAsked && stuck,
    speech && `Space says it again.${isAsked && !speech.showsLetters ? ' ? shows letters.' : ''}`,
    otherLetters,
  ];
  const pool = marker?.letter ? [{ said: [], draw: (columns: number) => drawPool(marker, columns, paint) }] : [];
  const texts = marker?.letter ? ['Space types the marked letter.'] : keys.flatMap((text) => text || []);
  return [...pool, ...texts.map((text) => ({ ...sentence(text, paint.dim), isOptional: true }))];
}

function sentence(text: string, ink: (line: string) => string): Part {
  return { said: [text], draw: (columns) => atMost(wrap(text, columns), 4, columns).map(ink) };
}

/** Draws the board's mask at the left, in the first lettering that holds it in one row, or else in the last. */
function letters(board: HangmanBoard, letterings: Lettering[], paint: Paint): Part {
  return {
    said: [`It is spelt ${spokenLetters(cellsOf(board.mask))}.`],
    draw(columns, isTall) {
      const drawIn = (lettering: Lettering, width = columns): string[] | undefined =>
        drawPuzzle(board, undefined, lettering, width, paint);
      const isOneRow = (lettering: Lettering): boolean =>
        drawIn(lettering) !== undefined && drawIn(lettering)?.length === drawIn(lettering, 1000)?.length;
      const lines = drawIn((isTall && letterings.find(isOneRow)) || (letterings.at(-1) as Lettering)) ?? [];
      const indent = Math.min(...lines.map((line) => line.search(/[^ ]|$/)));
      return lines.map((line) => line.slice(indent));
    },
  };
}

function drawPool(marker: Marker, columns: number, paint: Paint): string[] {
  const rows = Math.ceil(marker.letters.length / ((columns - 1) >> 1));
  marker.rowLength = Math.ceil(marker.letters.length / rows);
  return inGroups(marker.letters, marker.rowLength).map((row) => {
    const line = ` ${row.map((letter) => (letter === ' ' ? '␣' : letter)).join(' ')} `;
    const at = row.indexOf(marker.letter ?? '') * 2;
    return at < 0 ? line : line.slice(0, at) + paint.inverse(`[${line[at + 1]}]`) + line.slice(at + 3);
  });
}

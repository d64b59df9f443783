import type { Reply } from '../../../core/play/game.ts';
import type { HangmanBoard } from '../../../core/play/protocol.ts';
import { DEFAULT_ALPHABET, letterOf } from '../../../core/text/alphabet.ts';
import { cellsOf } from '../../../core/text/letters.ts';
import { count, listed } from '../../../core/text/wording.ts';
import type { Paint } from '../../io/colour.ts';
import { endLines, helpLines, paintReply, showsBoard, spokenHelp, spokenLetters } from '../common-lines.ts';
import { choosePictureStyle, type DrawingMode } from '../pictures/style.ts';
import type { Screen } from '../screen.ts';
import { clueInWords, clueOf, titleOf, translationLines, unusedLetters, wrongLetters } from './board-text.ts';
import { drawFigure, FIGURES, type Figure, type FigureName, withFigureStep } from './figures.ts';

/** The terminal is asked whether it shows images only if `hasPictures`, so that other games do not wait for its reply. */
export function hangmanScreen(
  paint: Paint,
  mode: DrawingMode = 'auto',
  hasPictures = false,
  figure?: FigureName,
): Screen<HangmanBoard> {
  return {
    wrongAnswer: 'loses the game',
    howToPlay: 'Type a letter or the answer',
    transcript: (board, reply) => transcript(board, reply, paint, FIGURES[figure ?? 'gallows']),
    speech,
    async layout() {
      const { drawFrame } = await import('./frame.ts');
      const style = choosePictureStyle(mode, paint);
      const look = { style: mode === 'words' ? undefined : style, figure, paint };
      return {
        wantsImages: hasPictures && style.wantsImages,
        frame: (scene, window) => drawFrame(scene, window, look),
      };
    },
  };
}

function transcript(board: HangmanBoard, reply: Reply, paint: Paint, figure: Figure): string[] {
  const { message } = withFigureStep(reply, board, figure);
  const said = message ? [paintReply(reply, message, paint)] : helpLines(reply, paint);
  return showsBoard(reply)
    ? [...said, ...drawBoard(board, figure, paint), ...endLines(board), ...translationLines(board)]
    : said;
}

function drawBoard(board: HangmanBoard, figure: Figure, paint: Paint): string[] {
  const beside = [
    paint.dim(titleOf(board)),
    board.clue === null ? '' : `Clue: ${paint.cyan(clueOf(board))}`,
    paint.bold(cellsOf(board.mask).join(' ')),
    '',
    `Unused: ${unusedLetters(board, '-').join(' ')}`,
    `Misses: ${board.misses} of ${board.maxMisses}  ${wrongLetters(board).map(paint.red).join(' ')}`,
  ];
  return drawFigure(figure.small, board, paint).map((line, index) => ` ${line}   ${beside[index]}`.trimEnd());
}

export function speech(board: HangmanBoard, reply: Reply, heading = titleOf(board)): string[] {
  if (reply.event === 'help') return spokenHelp(reply);
  if (!showsBoard(reply)) return [reply.message];
  const saysAll = reply.event === 'start' || reply.event === 'board';
  const said = saysAll ? describePosition(board, heading) : [describeMove(board, reply)];
  if (board.status !== 'playing') return [...said, ...endLines(board), ...translationLines(board)];
  return [...said.slice(0, -1), `${said.at(-1)} ${count(board.maxMisses - board.misses, 'miss', 'misses')} left.`];
}

function describeMove({ mask, alphabet }: HangmanBoard, { event, about: letter, message }: Reply): string {
  if (letter === undefined) return message;
  if (event === 'miss') return `No ${letter}.`;
  // A guess of E may uncover É, and the sentence names each letter as the word has it.
  const forms = new Set(cellsOf(mask).filter((cell) => letterOf(cell, alphabet) === letter));
  const sentences = [...forms].map((form) => {
    const places = wordsOf(mask).flatMap((word, index) => {
      const at = word.flatMap((cell, place) => (cell === form ? place + 1 : []));
      return at.length > 0 ? `${at.length > 1 ? 'letters' : 'letter'} ${listed(at)} of word ${index + 1}` : [];
    });
    return `${form} is ${places.join(', and ')}.`;
  });
  return sentences.join(' ');
}

function describePosition(board: HangmanBoard, heading: string): string[] {
  const words = wordsOf(board.mask);
  const clue = board.clue === null ? '' : ` Clue: ${clueInWords(board)}.`;
  const shape = `${count(words.length, 'word')}, of ${listed(words.map(({ length }) => length))} letters.`;
  const spelt = words.flatMap((word, index) =>
    word.every((cell) => cell === '_') ? [] : `Word ${index + 1}: ${spokenLetters(word)}.`,
  );
  const wrong = wrongLetters(board);
  return [
    ...(board.alphabet === DEFAULT_ALPHABET.letters ? [] : [`The alphabet is ${[...board.alphabet].join(', ')}.`]),
    `${heading}.${clue} ${shape}`,
    ...spelt,
    ...(wrong.length > 0 ? [`Not in it: ${wrong.join(', ')}.`] : []),
  ];
}

function wordsOf(mask: string): string[][] {
  return mask.split(' ').map(cellsOf);
}

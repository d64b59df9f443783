import type { HangmanBoard } from '../../../core/hangman/board-schema.ts';
import type { Paint } from '../../colour.ts';
import type { Screen } from '../screen.ts';
import { speech } from './speech.ts';
import { transcript } from './transcript.ts';

export function hangmanScreen(paint: Paint): Screen<HangmanBoard> {
  return {
    wrongAnswer: 'loses the game',
    howToPlay: 'Type a letter or the answer',
    transcript: (board, reply) => transcript(board, reply, paint),
    speech,
    async layout() {
      const { frame } = await import('./frame.ts');
      return { wantsImages: false, frame: (scene, window) => frame(scene, window, paint) };
    },
  };
}

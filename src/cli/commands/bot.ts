import * as z from 'zod/mini';
import { CannotRun } from '../../core/errors.ts';
import { findLanguage, isEnglish } from '../../core/text/languages.ts';
import { quote } from '../../core/text/wording.ts';
import { parseJsonLine } from '../../tools/files/json-lines.ts';
import { loadSolver } from '../../tools/solver.ts';
import { defineCommand } from '../args/command.ts';
import { readLines } from '../io/input.ts';
import { print, printWarning } from '../io/output.ts';

const LONGEST_EVENT = 10_000_000;

export const botCommand = defineCommand({
  name: 'bot',
  summary: 'Run the solver as a bot: events in, moves out',
  options: {},
  examples: [['hangman arena --bot "python3 bot.py" --baseline "hangman bot"', 'Compare your bot with the solver']],
  async run() {
    if (process.stdin.isTTY) printWarning('bot is waiting for JSON events; to watch it play, use hangman play --auto');
    const solver = loadSolver();
    const schema = eventSchema();
    let afterGame: string[] = [];
    let number = 0;
    for await (const line of readLines(process.stdin, LONGEST_EVENT)) {
      number++;
      if (!line.trim()) continue;
      const { data } = schema.safeParse(parseJsonLine(line.trim()));
      if (!data) throw new CannotRun(`line ${number} is not an event of hangman play --json: ${quote(line)}`);
      const { event, board, round = 1, rounds } = data;
      if (event === 'end') break;
      if (board && !isEnglish(board)) {
        const language = findLanguage(board.language ?? '')?.name ?? quote(board.language ?? '');
        throw new CannotRun(`the solver knows only English, and the game on line ${number} is in ${language}`);
      }
      if (event === 'start') {
        // After a game, `play` waits for `new` or `quit`. The arena, which hides the puzzle's number, deals by itself.
        afterGame = rounds && board?.number === null ? [] : [round < (rounds ?? 1) ? 'new' : 'quit'];
      }
      if (board) await print(board.status === 'playing' ? [solver(board)] : afterGame);
    }
  },
});

/** The schema lists only the fields that the bot reads, so that it accepts the events of any release. */
function eventSchema() {
  const [text, number] = [z._default(z.nullable(z.string()), null), z.optional(z.number())];
  const board = z.object({
    number: z.nullable(number),
    clue: text,
    category: text,
    mask: z.string().check(z.maxLength(1000)),
    guessed: z.string(),
    status: z.string(),
    language: z.optional(z.string()),
  });
  return z.object({ event: z.string(), round: number, rounds: number, board: z.optional(board) });
}

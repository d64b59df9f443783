import * as z from 'zod/mini';
import { boardSchema, described, wholeNumber } from '../board-schema.ts';

export const hangmanBoardSchema = z.extend(boardSchema, {
  number: described(z.nullable(z.int()), "The puzzle's place in its set or list, from 1"),
  clue: z.nullable(z.string()),
  category: z.nullable(z.string()),
  guessed: described(z.string().check(z.regex(/^[A-Z]*$/)), 'The letters tried, in order'),
  maxMisses: wholeNumber('This many misses lose the game'),
});

export type HangmanBoard = z.infer<typeof hangmanBoardSchema>;

// The program imports only types from here, so that no game pays for building these schemas.
import * as z from 'zod/mini';
import { described, wholeNumber } from './board-schema.ts';
import { hangmanBoardSchema } from './hangman/board-schema.ts';
import { hiddenWordsBoardSchema } from './hidden-words/board-schema.ts';

const board = z.union([hangmanBoardSchema, hiddenWordsBoardSchema]).check(z.meta({ id: 'board' }));

const start = z.object({
  event: z.literal('start'),
  protocol: z.literal(1),
  game: z.enum(['hangman', 'hidden-words']),
  round: z.optional(wholeNumber('In a selection: which of its puzzles this is, from 1')),
  rounds: z.optional(wholeNumber('In a selection: how many puzzles it has')),
  seed: z.optional(wholeNumber('In a shuffled selection: gives this order again')),
  board,
});

const move = z.object({ event: z.enum(['hit', 'miss', 'repeat', 'giveup', 'hint', 'flag', 'board']), board });

const help = z.object({
  event: z.literal('help'),
  commands: described(z.array(z.string()), 'The moves, such as "solve ANSWER"'),
  board,
});

const rejected = z.object({
  event: z.literal('rejected'),
  line: wholeNumber('The input line, from 1, skipped lines included'),
  reason: z.enum([
    'unknown-move',
    'missing-answer',
    'game-over',
    'no-more-games',
    'line-too-long',
    'no-hint',
    'unknown-row',
    'unknown-country',
  ]),
  message: described(z.string(), 'For people; its wording may change'),
  board,
});

const end = z.object({
  event: z.literal('end'),
  won: wholeNumber('Games won'),
  lost: wholeNumber('Games lost'),
  unfinished: wholeNumber('Games left midway'),
  rejected: wholeNumber('Lines rejected'),
  missed: described(z.optional(z.array(z.string())), 'In a selection: the answers that were lost or passed over'),
});

export const eventSchema = z
  .discriminatedUnion('event', [start, move, help, rejected, end])
  .check(z.meta({ title: 'One line of hangman play --json or hangman hidden-words --json' }));

export type WireEvent = z.infer<typeof eventSchema>;
export type WireBoard = z.infer<typeof board>;
export type GameName = z.infer<typeof start>['game'];
export type MoveEvent = z.infer<typeof move>['event'];
export type Reason = z.infer<typeof rejected>['reason'];

// The JSON that the games print. These schemas give the boards and events their types, and docs/protocol.schema.json is
// generated from them. The program imports only types from here, so the schemas are never built at run time.
import * as z from 'zod/mini';

/** Adds a field's description, which goes into the published JSON Schema. */
function described<Schema extends z.ZodMiniType>(schema: Schema, description: string): Schema {
  return schema.check(z.describe(description));
}

const wholeNumber = (description: string): z.ZodMiniInt => described(z.int().check(z.gte(0)), description);

/** The fields of every board. Screens and JSON are both made from a board, so it holds only what the player may see. */
const boardSchema = z.object({
  mask: described(z.string(), 'The answer, with _ for each letter that is not known'),
  misses: wholeNumber('Wrong guesses so far'),
  hintsUsed: wholeNumber('Hints taken'),
  status: z.enum(['playing', 'won', 'lost']),
  answer: described(z.optional(z.string()), 'Only once the game has ended'),
  date: described(z.optional(z.iso.date()), 'Only in a daily game'),
  share: described(z.optional(z.string()), 'Only at the end of a daily game: lines that give no answer away'),
});

const hangmanBoardSchema = z.extend(boardSchema, {
  number: described(z.nullable(z.int()), "The puzzle's place in its set or list, from 1"),
  clue: z.nullable(z.string()),
  category: z.nullable(z.string()),
  guessed: described(z.string(), 'The letters tried, in order; each is in the alphabet'),
  maxMisses: wholeNumber('This many misses lose the game'),
  alphabet: described(z.string(), 'The capitals that can be guessed, in order'),
  language: described(z.optional(z.string()), "The language's tag, if one was chosen or detected"),
  picture: described(z.optional(z.literal(true)), 'Only in a picture game, whose clue is an emoji'),
  english: described(z.optional(z.string()), 'Only at the end of a picture game in another language: the English name'),
});

export type HangmanBoard = z.infer<typeof hangmanBoardSchema>;

const rowSchema = z.object({
  row: wholeNumber('From 1'),
  start: wholeNumber("The row's first cell, from 0"),
  mask: described(z.string(), "The country's name, with _ for each letter that is not known"),
  flag: described(z.string(), 'A description of its flag'),
  hints: z.array(z.string()),
});

const hiddenWordsBoardSchema = z.extend(boardSchema, {
  seed: wholeNumber('Deals this game again, with the same level and length'),
  level: described(z.optional(z.literal('easy')), 'Only under --level easy'),
  column: wholeNumber('The cell in which the word runs down, from 0 in a grid of 35'),
  rows: z.array(rowSchema),
  score: wholeNumber('100, less 5 for each miss and hint; never below 0, and 0 once lost'),
  wrong: described(z.array(z.string()), 'The wrong countries in order, each after its row if one was given: 3 PERU'),
});

export type BoardRow = z.infer<typeof rowSchema>;
export type HiddenWordsBoard = z.infer<typeof hiddenWordsBoardSchema>;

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
    'not-as-expected',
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

export type ProtocolEvent = z.infer<typeof eventSchema>;
export type ProtocolBoard = z.infer<typeof board>;
export type GameName = z.infer<typeof start>['game'];
export type MoveEvent = z.infer<typeof move>['event'];
export type Reason = z.infer<typeof rejected>['reason'];

import * as z from 'zod/mini';
import { boardSchema, described, wholeNumber } from '../board-schema.ts';

const rowSchema = z.object({
  row: wholeNumber('From 1'),
  start: wholeNumber("The row's first cell, from 0"),
  mask: described(z.string(), "The country's name, with _ for each letter that is not known"),
  flag: described(z.string(), 'A description of its flag'),
  hints: z.array(z.string()),
});

export const hiddenWordsBoardSchema = z.extend(boardSchema, {
  seed: wholeNumber('Deals this game again'),
  column: wholeNumber('The cell in which the word runs down, from 0 in a grid of 35'),
  rows: z.array(rowSchema),
  wrong: described(z.array(z.string()), 'The wrong countries in order, each after its row if one was given: 3 PERU'),
});

export type BoardRow = z.infer<typeof rowSchema>;
export type HiddenWordsBoard = z.infer<typeof hiddenWordsBoardSchema>;

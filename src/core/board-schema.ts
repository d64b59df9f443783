import * as z from 'zod/mini';

/** The field's meaning goes into the published JSON Schema. */
export function described<Schema extends z.ZodMiniType>(schema: Schema, description: string): Schema {
  return schema.check(z.describe(description));
}

export const wholeNumber = (description: string): z.ZodMiniInt => described(z.int().check(z.gte(0)), description);

/** What every game shows. Text and JSON are both drawn from a board, so it holds only what the player has earned. */
export const boardSchema = z.object({
  mask: described(z.string(), 'The answer, with _ for each letter that is not known'),
  misses: wholeNumber('Wrong guesses so far'),
  hintsUsed: wholeNumber('Hints taken'),
  status: z.enum(['playing', 'won', 'lost']),
  answer: described(z.optional(z.string()), 'Only once the game has ended'),
  date: described(z.optional(z.iso.date()), 'Only in a daily game'),
  share: described(z.optional(z.string()), 'Only at the end of a daily game: lines that give no answer away'),
});

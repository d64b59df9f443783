import * as z from 'zod/mini';

/** A word list and how it was played, as a line of the history records it. The menu offers the list again from this. */
export const listUseSchema = z.object({
  /** The absolute path. */
  file: z.string(),
  /** The file's size and time of change. `reading` holds only while these stay the same. */
  stamp: z.string(),
  /** The arguments that say how to read the file. */
  reading: z.array(z.string()),
  /** The other options by name, such as `language` and `speak`. */
  options: z.record(z.string(), z.union([z.string(), z.boolean()])),
});

export type ListUse = z.infer<typeof listUseSchema>;

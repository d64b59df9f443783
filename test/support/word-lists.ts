import { formatOptions } from '../../src/tools/lists/choices.ts';
import { takePlayable } from '../../src/tools/lists/playable.ts';
import { readList } from '../../src/tools/lists/read.ts';

/** Fails if the reader asks a question. */
export async function reading(text, { path = 'list.txt', ...options } = {}) {
  const result = await readList({ path, text }, options);
  if (result.choices)
    throw new Error(`asked: ${result.choices.map(({ options }) => formatOptions(options)).join(' or ')}`);
  return takePlayable(result);
}

/** Each entry as `PHRASE`, `PHRASE <category>` or `PHRASE (hint)`. */
export async function played(text, options) {
  const { entries } = await reading(text, options);
  return entries
    .map(({ phrase, category, hint }) => [phrase, category && `<${category}>`, hint && `(${hint})`])
    .map((parts) => parts.filter(Boolean).join(' '))
    .join('; ');
}

/** What each choice of the question gives, through a second question if there is one. Fails if nothing is asked. */
export async function offered(text, { path = 'list.txt', ...options } = {}) {
  const { choices } = await readList({ path, text }, options);
  if (!choices) throw new Error(`not asked: ${await played(text, { path, ...options })}`);
  const results = [];
  for (const choice of choices)
    results.push(await (choice.isFinal ? played : offered)(text, { path, ...options, ...choice.options }));
  return results.flat();
}

import Ajv from 'ajv/dist/2020.js';
import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { eventSchema } from '../../../src/core/play/protocol.ts';
import { folderWith, read } from '../../support/folders.ts';
import { events } from '../../support/hangman.ts';

// As input, objects stay open to the fields that later releases add.
const generated = z.toJSONSchema(eventSchema, { io: 'input' });

test('the published schema is up to date; npm test -- -u writes it again', async () => {
  await expect(`${JSON.stringify(generated, null, 2)}\n`).toMatchFileSnapshot('../../../docs/protocol.schema.json');
});

test('real events of every kind and reason satisfy the published schema, which names all their fields', async () => {
  const shared = `help\nexpect misses 99\nboard\nsolve\n?\n${'x'.repeat(5000)}\ngiveup\nx\nnew\n`;
  const runs = await Promise.all([
    events(folderWith(), 'play --date 2027-01-01', `e\ne\nq\n${'hint\n'.repeat(6)}${shared}`),
    events(folderWith(), 'play --seed 1 --rounds 2', shared),
    events(folderWith(), 'play --answer año', shared),
    events(folderWith(), 'hidden-words --date 2027-01-01', `hint 1\nflag 1\nchad\n99 x\nqqqq\n${shared}`),
  ]);
  const valid = new Ajv({ validateFormats: false }).compile(JSON.parse(read('docs', 'protocol.schema.json')));
  const seen = runs.flat();
  expect(seen.filter((event) => !valid(event))).toEqual([]);
  expect(seen.map((event) => eventSchema.parse(event))).toEqual(seen);
  expect(valid({ event: 'hit', board: { status: 'playing' } })).toBe(false);

  const named = generated.oneOf.flatMap(({ properties: { event, reason } }) =>
    [event.enum ?? event.const, reason?.enum ?? []].flat(),
  );
  expect(new Set(seen.flatMap(({ event, reason }) => [event, reason ?? event]))).toEqual(new Set(named));
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GraphicsQuery } from '../../../src/cli/terminal/graphics.ts';

test('however replies and keys are cut up, the keys come through whole and the replies are understood', () => {
  const input = 'a\x1b_Gi=31;OK\x1b\\\x1b[Db\x1b[6;18;9t\x1b[1;5C\x1b[?62;4c\r';
  fc.assert(
    fc.property(fc.uniqueArray(fc.nat(input.length)), (places) => {
      const query = new GraphicsQuery();
      let typed = '';
      query.on('typed', (keys) => {
        typed += keys;
      });
      const cuts = [0, ...places.sort((one, other) => one - other)];
      for (const [index, cut] of cuts.entries()) query.take(input.slice(cut, cuts[index + 1]));
      expect([typed, query.graphics]).toEqual([
        'a\x1b[Db\x1b[1;5C\r',
        { protocol: 'kitty', cell: { width: 9, height: 18 } },
      ]);
    }),
  );
});

// How a source's categories become the set's clues.
import { type ClueTable, clueKey, findClue, requireClue } from '../../core/clues.ts';
import { CannotRun } from '../../core/errors.ts';
import { type ClueCode, parseClueCode, parseWholeNumber } from '../../core/rules.ts';
import { closeMatch, quote } from '../../core/text/wording.ts';

export interface ImportOptions {
  /** One clue for every row. */
  clue?: string;
  /** The source's categories, each with the clue that it stands for. */
  map: [category: string, clue: string][];
  simplify?: boolean;
  skipInvalid?: boolean;
  /** The source becomes the whole set. */
  replace?: boolean;
  dryRun?: boolean;
}

export class Categories {
  /** The clue codes that rows have kept, although `--map` has a clue for `*`. */
  readonly keptCodes = new Set<string>();
  private readonly forAll: ClueCode | undefined;
  private readonly mapped: Map<string, ClueCode>;
  private readonly seen = new Map<string, ClueCode | undefined>();

  /** `theirs` are the clues of the set that the source belongs to, if that is another set. */
  constructor(
    private readonly clues: ClueTable,
    readonly theirs: ClueTable | undefined,
    { clue, map }: ImportOptions,
  ) {
    this.forAll = clue === undefined ? undefined : requireClue(clues, clue);
    this.mapped = new Map(map.map(([category, name]) => [clueKey(category), requireClue(clues, name)]));
  }

  /** The category's name in the source. A code of another set stands for that set's description. */
  nameOf(cell: string, isCode: boolean): string {
    const code = isCode ? parseClueCode(cell) : undefined;
    return (code && this.theirs?.get(code)) ?? cell;
  }

  /** The clue that `--clue` gives, else the one that `--map` gives, else the one that the cell names, else that of `*`. */
  clueOf(cell: string, isCode: boolean): ClueCode | undefined {
    if (this.forAll) return this.forAll;
    if (!this.seen.has(cell)) this.seen.set(cell, this.findNamed(cell, isCode));
    return this.seen.get(cell) ?? this.mapped.get('*');
  }

  /** A mapping that is a slip for a category would send that category's rows to `*` without a word. */
  refuseMistypedMapping(): void {
    if (this.mapped.size === 0) return;
    const names = new Set([...this.seen.keys()].flatMap((cell) => [cell, this.nameOf(cell, true)].map(clueKey)));
    const unmapped = [...names].filter((name) => !this.mapped.has(name));
    for (const typed of this.mapped.keys()) {
      const meant = names.has(typed) ? undefined : closeMatch(typed, unmapped);
      if (meant)
        throw new CannotRun(
          `--map: the source has no category ${quote(typed.toLowerCase())}; did you mean ${quote(meant.toLowerCase())}? Nothing was written`,
        );
    }
  }

  private findNamed(cell: string, isCode: boolean): ClueCode | undefined {
    const name = this.nameOf(cell, isCode);
    const mapped = this.mapped.get(clueKey(cell)) ?? this.mapped.get(clueKey(name));
    if (mapped || cell === '' || (!isCode && parseWholeNumber(cell) !== undefined)) return mapped;
    const code = parseClueCode(cell);
    const named = code && this.clues.get(code) === name ? code : findClue(this.clues, name);
    if (code && !this.theirs && named && named !== (this.mapped.get('*') ?? named)) this.keptCodes.add(cell);
    return named;
  }
}

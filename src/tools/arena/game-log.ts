// The file that `arena --log` names. It has one JSON line for each finished game, and lets a later run skip those games.
import { isUtf8 } from 'node:buffer';
import { statSync, truncateSync } from 'node:fs';
import { type LoggedGame, loggedGameSchema, type PlayedGame } from '../../core/arena/played-game.ts';
import { CannotRun } from '../../core/errors.ts';
import { type Deal, type GameRules, MAX_MISSES } from '../../core/hangman/game.ts';
import { formatNumber, quote } from '../../core/text/wording.ts';
import { attempt, unlessItFails } from '../files/file-errors.ts';
import { appendJsonLine, parseJsonLine, readJsonLinesFile } from '../files/json-lines.ts';
import { yieldToEventLoop } from '../files/progress.ts';

const MAX_LINE_BYTES = 1_000_000;
const LINE_START = '{"bot":';
const NEWLINE = 0x0a;

export interface GameLog {
  /** Returns the games that this bot has already played, of those that the run deals. */
  gamesOf(bot: string): PlayedGame[];
  add(bot: string, game: PlayedGame): void;
}

/** Reads the log, if it exists. Nothing is written until a game is added, so a file that is refused stays as it is. */
export async function openGameLog(path: string, deals: Deal[]): Promise<GameLog> {
  if (unlessItFails(() => !statSync(path).isFile()))
    throw new CannotRun(`--log needs an ordinary file, and ${path} is not one`);
  const bytes = readJsonLinesFile(path);
  const rules = new Set(deals.map(describeRules));
  const rounds = new Map(deals.map((deal, at) => [keyOf(deal.number, deal.phrase, deal.language), at + 1]));
  // Only the games that this run deals are kept, and only the last one for each round and bot.
  const games = new Map<string, PlayedGame & { bot: string }>();
  let tornAt = await readEntries(path, bytes, (entry, place) => {
    if (!rules.has(describeRules(entry))) {
      const problem = `${place} was played with ${describeRules(entry)}, but this run has ${[...rules][0]}`;
      throw new CannotRun(`${problem}; use the same options, or give --log another file`);
    }
    const round = rounds.get(keyOf(entry.number, entry.puzzle, entry.language));
    if (round) games.set(`${round} ${entry.bot}`, { ...entry, round, category: deals[round - 1]?.category ?? null });
  });
  const size = bytes.length;

  return {
    gamesOf: (bot) => [...games.values()].filter((game) => game.bot === bot),
    add(bot, game) {
      // If the size has changed, another arena has already removed the torn line and added its own games.
      if (tornAt !== undefined)
        attempt('write', path, () => statSync(path).size === size && truncateSync(path, tornAt));
      tornAt = undefined;
      // The schema drops the fields that the log does not keep, and puts the others in order.
      appendJsonLine(path, loggedGameSchema.parse({ ...game, bot }));
      games.set(`${game.round} ${bot}`, { ...game, bot });
    },
  };
}

function keyOf(number: number | null, puzzle: string, language = 'en'): string {
  return `${number} ${language} ${puzzle}`.normalize();
}

function describeRules({ maxMisses = MAX_MISSES, language = 'en' }: GameRules): string {
  return `--misses ${maxMisses} and --language ${language}`;
}

/**
 * Passes each game to `onEntry`. If a crash cut the last line short, this returns the position at which that line starts.
 * Any other line that is not a game is an error.
 */
async function readEntries(
  path: string,
  bytes: Buffer,
  onEntry: (entry: LoggedGame, place: string) => void,
): Promise<number | undefined> {
  let torn: { start: number; error: CannotRun } | undefined;
  for (let start = 0, end = 0, line = 1; start < bytes.length; start = end, line++) {
    end = bytes.indexOf(NEWLINE, start) + 1 || bytes.length;
    if (line % 10_000 === 0) await yieldToEventLoop();
    const text = bytes.toString('utf8', start, Math.min(end, start + MAX_LINE_BYTES)).trim();
    if (text === '') continue;
    if (torn) throw torn.error;
    const place = `line ${formatNumber(line)} of ${path}`;
    const value = parseJsonLine(text);
    const isTorn = value === undefined && end - start <= MAX_LINE_BYTES && isStartOfEntry(text);
    // A puzzle with damaged letters would match nothing, and its game would be played again without a word.
    if (!isTorn && !isUtf8(bytes.subarray(start, end)))
      throw new CannotRun(`${place} is not UTF-8; save the log again as UTF-8`);
    const { data, error } = loggedGameSchema.safeParse(value);
    if (data) {
      onEntry(data, place);
      continue;
    }
    const field = error.issues[0]?.path[0];
    const cause = field ? `its "${String(field)}" is missing or wrong` : `it reads ${quote(text)}`;
    const advice = 'correct or delete that line, or give --log another file';
    torn = { start, error: new CannotRun(`${place} is not a game of an arena log: ${cause}; ${advice}`) };
    if (!isTorn) throw torn.error;
  }
  return torn?.start;
}

/** A torn line is the start of one entry, without its closing brace. A line with other damage must not be removed. */
function isStartOfEntry(text: string): boolean {
  const outsideStrings = text.replace(/\\./g, '').replace(/"[^"]*"?/g, '');
  return LINE_START.startsWith(text) || (text.lastIndexOf(LINE_START) === 0 && !outsideStrings.includes('}'));
}

// The file that `arena --log` names. It has one JSON line for each finished game, and lets a later run skip those games.
import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync, truncateSync } from 'node:fs';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import * as z from 'zod/mini';
import { FORFEITS, type PlayedGame } from '../../core/arena/score.ts';
import { CannotRun } from '../../core/errors.ts';
import { type Deal, type GameRules, MAX_MISSES } from '../../core/hangman/game.ts';
import { formatNumber, quote } from '../../core/text/wording.ts';
import { attempt } from '../files/file-errors.ts';
import { appendJsonLine, parseJsonLine } from '../files/json-lines.ts';
import { yieldToEventLoop } from '../files/progress.ts';

/** This is room for about a million games. */
const MAX_LOG_MIB = 256;
const MAX_LINE_BYTES = 1_000_000;
const LINE_START = '{"bot":';
const NEWLINE = 0x0a;

const wholeNumber = z.int().check(z.gte(0));
const entrySchema = z.object({
  bot: z.string(),
  number: z.nullable(z.int()),
  puzzle: z.string(),
  clue: z.nullable(z.string()),
  status: z.enum(['won', 'lost']),
  misses: wholeNumber,
  moves: z.array(z.string()),
  forfeit: z.optional(z.enum(FORFEITS)),
  milliseconds: z.number().check(z.gte(0)),
  maxMisses: z._default(wholeNumber, MAX_MISSES),
  language: z.optional(z.string()),
  wasted: z._default(wholeNumber, 0),
  firstWasted: z.optional(z.string()),
});

type LoggedGame = z.infer<typeof entrySchema>;

export interface GameLog {
  /** Returns the games that this bot has already played, of those that the run deals. */
  gamesOf(bot: string): PlayedGame[];
  add(bot: string, game: PlayedGame): void;
}

/** Reads the log, if it exists. Nothing is written until a game is added, so a file that is refused stays as it is. */
export async function openGameLog(path: string, deals: Deal[]): Promise<GameLog> {
  const bytes = readLogFile(path);
  const checkRules = rulesChecker(path, deals);
  const rounds = new Map(deals.map((deal, at) => [keyOf(deal.number, deal.phrase, deal.language), at + 1]));
  // Only the games that this run deals are kept, by bot and then by round.
  const games = new Map<string, Map<number, PlayedGame>>();
  const remember = (bot: string, game: PlayedGame): void => {
    games.set(bot, (games.get(bot) ?? new Map()).set(game.round, game));
  };
  const tornAt = await readEntries(path, bytes, (entry, line) => {
    checkRules(entry, line);
    const round = rounds.get(keyOf(entry.number, entry.puzzle, entry.language));
    if (round) remember(entry.bot, Object.assign(entry, { round, category: deals[round - 1]?.category ?? null }));
  });
  const size = bytes.length;
  let mustRemoveTornLine = tornAt !== undefined;

  return {
    gamesOf: (bot) => [...(games.get(bot)?.values() ?? [])],
    add(bot, game) {
      // If the size has changed, another arena has already removed the torn line and added its own games.
      if (mustRemoveTornLine) attempt('write', path, () => statSync(path).size === size && truncateSync(path, tornAt));
      mustRemoveTornLine = false;
      // The schema drops the fields that the log does not keep, and puts the others in order.
      appendJsonLine(path, entrySchema.parse({ ...game, bot }));
      remember(bot, game);
    },
  };
}

function keyOf(number: number | null, puzzle: string, language = 'en'): string {
  return `${number} ${language} ${puzzle}`.normalize();
}

function readLogFile(path: string): Buffer {
  const stats = attempt('read', path, () => statSync(path, { throwIfNoEntry: false }));
  if (!stats) return Buffer.alloc(0);
  if (!stats.isFile()) throw new CannotRun(`--log needs an ordinary file, and ${path} is not one`);
  if (stats.size > MAX_LOG_MIB * 2 ** 20) {
    throw new CannotRun(`${path} is larger than a log may be (${MAX_LOG_MIB} MiB); give --log another file`);
  }
  const bytes = attempt('read', path, () => readFileSync(path));
  if (getBOMEncoding(bytes)?.startsWith('utf-16')) {
    throw new CannotRun(`${path} is saved as UTF-16, and a log must be UTF-8; save it again as UTF-8`);
  }
  return bytes;
}

/**
 * Passes each game to `onEntry`. If a crash cut the last line short, this returns the position at which that line starts.
 * Any other line that is not a game is an error.
 */
async function readEntries(
  path: string,
  bytes: Buffer,
  onEntry: (entry: LoggedGame, line: number) => void,
): Promise<number | undefined> {
  let torn: { start: number; error: CannotRun } | undefined;
  for (let start = 0, end = 0, line = 1; start < bytes.length; start = end, line++) {
    end = bytes.indexOf(NEWLINE, start) + 1 || bytes.length;
    if (line % 10_000 === 0) await yieldToEventLoop();
    const text = bytes.toString('utf8', start, Math.min(end, start + MAX_LINE_BYTES)).trim();
    if (text === '') continue;
    if (torn) throw torn.error;
    const value = parseJsonLine(text);
    const { data, error } = entrySchema.safeParse(value);
    if (data) {
      // A puzzle with damaged letters would match nothing, and its game would be played again without a word.
      if (!isUtf8(bytes.subarray(start, end))) {
        throw new CannotRun(`line ${formatNumber(line)} of ${path} is not UTF-8; save the log again as UTF-8`);
      }
      onEntry(data, line);
      continue;
    }
    const field = error.issues[0]?.path[0];
    const cause = field ? `its "${String(field)}" is missing or wrong` : `it reads ${quote(text)}`;
    const advice = 'correct or delete that line, or give --log another file';
    const problem = `line ${formatNumber(line)} of ${path} is not a game of an arena log: ${cause}; ${advice}`;
    if (value !== undefined || end - start > MAX_LINE_BYTES || !isStartOfEntry(text)) throw new CannotRun(problem);
    torn = { start, error: new CannotRun(problem) };
  }
  return torn?.start;
}

/** A torn line is the start of one entry, without its closing brace. A line with other damage must not be removed. */
function isStartOfEntry(text: string): boolean {
  const outsideStrings = text.replace(/\\./g, '').replace(/"[^"]*"?/g, '');
  return LINE_START.startsWith(text) || (text.lastIndexOf(LINE_START) === 0 && !outsideStrings.includes('}'));
}

/** Returns a function that refuses a logged game if it was played with another number of misses or another alphabet. */
function rulesChecker(path: string, deals: Deal[]): (entry: LoggedGame, line: number) => void {
  const describeRules = ({ maxMisses = MAX_MISSES, language = 'en' }: GameRules): string =>
    `--misses ${maxMisses} and --language ${language}`;
  const allowed = new Set(deals.map(describeRules));
  return (entry, line) => {
    if (allowed.has(describeRules(entry))) return;
    const problem = `line ${formatNumber(line)} of ${path} was played with ${describeRules(entry)}`;
    throw new CannotRun(
      `${problem}, but this run has ${[...allowed][0]}; use the same options, or give --log another file`,
    );
  };
}

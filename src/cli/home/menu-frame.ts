import { printable } from '../../core/text/wording.ts';
import { shellCommand } from '../../tools/shell-quote.ts';
import type { Paint } from '../io/colour.ts';
import type { Frame, Window } from '../screens/screen.ts';
import { apart, atMost, centred, padded, shortened, spaces, widthOf, wrap } from '../screens/text.ts';
import type { Choice, Menu } from './menu.ts';

/** A menu as it stands. The notice, such as an error, is shown in place of the sentence about the choice. */
export interface MenuView {
  menu: Menu;
  cursor: number;
  notice?: string;
}

/** In a window that is too narrow for this, a menu has less padding, no logo, and only a short reminder of its keys. */
const FULL_WIDTH = 56;

const TITLE = [
  '█   █ ▄▀▀▀▄ █▄  █ ▄▀▀▀▀ █▄ ▄█ ▄▀▀▀▄ █▄  █',
  '█▀▀▀█ █▀▀▀█ █ ▀▄█ █  ▀█ █ ▀ █ █▀▀▀█ █ ▀▄█',
  '▀   ▀ ▀   ▀ ▀   ▀  ▀▀▀  ▀   ▀ ▀   ▀ ▀   ▀',
];
const BLANKS = '▀▀▀▀▀ ▀▀▀▀▀ ▀▀▀▀▀ ▀▀▀▀▀ ▀▀▀▀▀ ▀▀▀▀▀ ▀▀▀▀▀';
const FIGURE = [' ┏━━━━━┑  ', ' ┃        ', ' ┃    \\O/ ', ' ┃     |  ', '━┻━━━ / \\ '];

/** Draws a menu. The list and the command always show; the logo and the empty lines come as the window has room. */
export function drawMenu(view: MenuView, window: Window, paint: Paint): Frame {
  const { title, choices } = view.menu;
  const width = Math.min(window.columns - 2, FULL_WIDTH);
  const height = window.rows + 1;
  const wholeFooter = drawFooter(view, width, paint);
  // The rule above the footer makes way for the last choice.
  const footer = wholeFooter.slice(choices.length + wholeFooter.length === height ? 1 : 0);
  const leaving = title ? 'Esc goes back' : 'Esc quits';
  const heading = paint.bold(shortened(title ?? 'HANGMAN', width));

  // The smallest form has one line above the list. Each of these takes its rows from what is left.
  let spare = height - 1 - choices.length - footer.length;
  const ifRoom = (lines: string[]): string[] => {
    if (lines.length > spare) return [];
    spare -= lines.length;
    return lines;
  };
  const keys = width === FULL_WIDTH ? ifRoom([paint.dim(`Arrows or digits choose. Enter starts. ${leaving}.`)]) : [];
  const logo = drawLogo(paint);
  // The logo replaces the home menu's heading, so it needs one row less.
  const hasLogo = keys.length > 0 && ifRoom(logo.slice(title ? 0 : 1)).length > 0;
  const [underLogo, overKeys] = [ifRoom(hasLogo ? [''] : []), ifRoom(keys.length > 0 ? [''] : [])];
  const underHeading = hasLogo && !title ? [] : ifRoom(['']);
  const hasGaps = ifRoom(choices.filter(({ startsGroup }) => startsGroup).map(() => '')).length > 0;

  const shortKeys = [`↑↓ Enter, ${leaving}`, '↑↓ Enter Esc'].find((text) => widthOf(heading + text) + 2 <= width);
  const header = keys.length > 0 ? heading : apart(heading, paint.dim(shortKeys ?? ''), width);
  const lines = [
    ...(hasLogo ? [...logo, ...underLogo] : []),
    ...(hasLogo && !title ? [] : [header, ...underHeading]),
    ...drawList(view, width, choices.length + Math.min(0, spare), hasGaps, paint),
    ...footer,
    ...overKeys,
    ...keys,
  ];
  const margin = spaces((window.columns - width) >> 1);
  return { lines: [...Array(Math.max(0, spare >> 1)).fill(''), ...lines.map((line) => margin + line)] };
}

function drawLogo(paint: Paint): string[] {
  const name = ['', ...TITLE, paint.cyan(BLANKS)];
  const lines = FIGURE.map((line, row) => `${paint.green(line)}    ${name[row]}`);
  return centred(lines, FULL_WIDTH);
}

/** Draws the choices. If there are more than `rows`, it draws those around the cursor, and says how many are hidden. */
function drawList({ menu, cursor }: MenuView, width: number, rows: number, hasGaps: boolean, paint: Paint): string[] {
  const keyWidth = Math.max(...menu.choices.map(({ key }) => key.length));
  const lines = menu.choices.flatMap((choice, index) => [
    ...(hasGaps && choice.startsGroup ? [''] : []),
    drawChoice({ ...choice, key: choice.key.padStart(keyWidth) }, index === cursor, width, paint),
  ]);
  if (rows >= menu.choices.length) return lines;
  const shown = Math.max(1, rows - 1);
  const first = Math.max(0, Math.min(cursor - (shown >> 1), lines.length - shown));
  const below = lines.length - first - shown;
  const hidden = [first > 0 && `↑ ${first} more`, below > 0 && `↓ ${below} more`].filter(Boolean).join('   ');
  return [...lines.slice(first, first + shown), paint.dim(spaces(keyWidth + 3) + hidden)];
}

function drawChoice(choice: Choice, isChosen: boolean, width: number, paint: Paint): string {
  const { key, label, status = '', unavailable } = choice;
  const [gap, end] = width === FULL_WIDTH ? ['  ', ' '] : [' ', ''];
  const room = width - 2 - key.length - gap.length - end.length;
  const right = shortened(status, room >> 1);
  const nameRoom = room - (right ? widthOf(right) + 1 : 0);
  const name = padded(shortened(label, nameRoom), room - widthOf(right));
  if (isChosen) return paint.inverse(paint.bold(paint.cyan(`▸ ${key}${gap}${name}${right}${end}`)));
  return `  ${paint.cyan(key)}${gap}${unavailable ? paint.dim(name) : name}${paint.dim(right)}`;
}

/** Draws a rule, a sentence and the command. Its height suits every choice, so that the list never moves. */
function drawFooter({ menu, cursor, notice }: MenuView, width: number, paint: Paint): string[] {
  const wrapCommand = ({ args }: Choice): string[] =>
    atMost(wrap(`$ ${printable(shellCommand(args))}`, width), 3, width);
  const choice = menu.choices[cursor] as Choice;
  const height = 1 + menu.choices.reduce((most, one) => Math.max(most, wrapCommand(one).length), 1);
  const lines = notice
    ? atMost(wrap(notice, width), 6, width).map(paint.yellow)
    : [shortened(choice.about, width), ...wrapCommand(choice).map(paint.green)];
  return [paint.dim('─'.repeat(width)), ...lines, ...Array(Math.max(0, height - lines.length)).fill('')];
}

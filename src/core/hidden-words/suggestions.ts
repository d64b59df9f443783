import { distance } from 'fastest-levenshtein';
import type { Country } from './countries.ts';
import { type Gazetteer, withoutTitles, wordsOf } from './names.ts';

const LONGEST_NAME = 60;
/** Nearly anything short is one slip from an abbreviation. */
const SHORTEST_NAME = 4;
const LONG_NAME = 8;

/** Real places that are only a slip away from a country's name. */
const OTHER_PLACES = `ALBANY ANGORA AUSTRAL AUSTRALASIA BALI BRITTANY BURGUNDY BURSA CAMBRIA CAMELOT CANARA CHILOE
  COLOMBO CUMBRIA ERIE FUJI HEJAZ HOLYLAND IBERIA KANARA KOLONIA KURDISTAN LAGOS LYCIA LYDIA MALE MANAMA
  MAUI MOLISE MONROVIA NAKURU ORAN PADUA PALATINE PERM PRUSSIA SEALAND SIAN SIBERIA SLAVONIA
  SOUTHAMERICA STATEN STYRIA SUNDA TAIYUAN TANGA TASMANIA ZARIA ZEALAND ZEELAND`;

/** The countries that the text is a likely misspelling of. All are searched, so it says nothing about a game. */
export function suggestions({ spelt }: Gazetteer, text: string): Country[] {
  const words = wordsOf(text.slice(0, LONGEST_NAME));
  const forms = [words.join(''), withoutTitles(words).join('')];
  if (OTHER_PLACES.split(/\s+/).some((place) => forms.includes(place))) return [];
  const near = [...spelt]
    .filter(([name]) => name.length >= SHORTEST_NAME)
    .map(([name, { countries }]) => {
      // A former or foreign name is seldom what a far-off spelling was meant for.
      const isUsual = countries.some((country) => wordsOf(country.name).join('') === name);
      const allowed = isUsual && name.length >= LONG_NAME ? 2 : 1;
      const counts = forms.flatMap((form) => [slips(form, name, allowed), slips(sound(form), sound(name), allowed)]);
      return { countries, slips: Math.min(...counts) };
    });
  const fewest = Math.min(...near.map((one) => one.slips));
  const nearest = near.filter((one) => one.slips === fewest && fewest < Infinity);
  return [...new Set(nearest.flatMap(({ countries }) => countries))];
}

/** Infinity where there are too many for a misspelling. */
function slips(typed: string, name: string, allowed: number): number {
  const edits = distance(typed, name);
  const isSwap = edits === 2 && [...typed].sort().join('') === [...name].sort().join('');
  const count = isSwap ? 1 : edits;
  // People seldom mistake a name's first sound, so that passes only as the one slip in a name of some length.
  const most = typed[0] === name[0] ? allowed : Number(name.length > 5);
  return count <= most && typed.length >= 3 ? count : Infinity;
}

/** Spellings that sound alike become one, so that Filipines and Kirgizstan are no slip at all. */
function sound(name: string): string {
  return name
    .replaceAll('PH', 'F')
    .replace(/KH|[CQ]/g, 'K')
    .replaceAll('Y', 'I')
    .replaceAll('Z', 'S')
    .replace(/(.)\1+/g, '$1');
}

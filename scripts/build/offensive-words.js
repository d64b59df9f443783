// Says which words the spelling check must never suggest. The three lists in this file are model-written.
// They err on the side of caution: a word that is wrongly listed is still accepted as correctly spelt.
import { cuss } from 'cuss';

const listWords = (text) => text.trim().split(/\s+/);

/** `cuss` or the lists below match these, but their usual meaning is harmless and puzzles need them. */
const HARMLESS = new Set(
  listWords(`
    assess balls beanbag butter butters buttery chug chunky crack cracker cummings demon devil flange fruitcake
    gable gables god guinea guineas jesus jig kumquat looser loser mick murder nigerian nook nymph pansies pansy
    peck pistol pixie pollock protestant pussycat radical ribbed rigger shaggy sooty spade spades stringer swallow
    tinker tinkle trap triplex welfare whiz willie yank yankee yankees`),
);

/** A word that contains one of these patterns is offensive. */
const ROOTS = listWords(`
  arsehol bastard bitch bollock clitor cocksuck coital copulat cunt dominatri ejaculat erogen erotic fornicat fuck
  genital incestu lingus masturbat molest mongoli[sd] mongoloid necrophil nigg nympho orgas orgiast pa?ederast
  pa?edophil pervers pervert porn promiscu prostitut sex[^t] shit slut sodom testic vagin whor[ei]`);

/** These are offensive as whole words, also with an ending such as -s or -ing. */
const STEMS = listWords(`
  anus arse bawd bimbo blackie bonk boob bordello bugger busty butt buttock cock crap cretin cuckold cum damn
  defecate dick dickey dickie doofus douche dyke erection eskimo faecal fag faggot fagot fart fecal fetish
  fetishism floozie floozy fondle foreplay gaylord glans grope gyp gypster harelip harlot hump imbecile kaffir
  keister lech lecher lecherous lechery lovemaking lust mammy masochism midget nazi nazism negress nsfw nude
  nudity nymphet orgy outercourse paki panties papist phallic phallus pimp piss pouf prick pube pudendum puss
  pussier pussiest putz queer rape rapist raunchy retard retardation sadism screwup scrota scrotal semen sex
  sexting shag sheeny slag slattern spastic spaz streetwalker stripper striptease strumpet swinger testes testis
  topless tranny transvestism trollop turd viagra voyeur voyeurism wench`);

const PATTERN = new RegExp(
  `${ROOTS.join('|')}|^(?:${STEMS.map(spellStem).join('|')})(?:s|es|ed|ing|er|ers|y|ier|iest)?$`,
);

/** Returns the offensive ones among the given words and the words of `cuss`. All are in lower case. */
export function findOffensive(words) {
  return new Set([...words, ...Object.keys(cuss).filter((word) => /^[a-z]+$/.test(word))].filter(isOffensive));
}

function isOffensive(word) {
  // A rating of 0 is for words such as "adult" and "banana".
  const isListed = (form) => cuss[form] > 0 && !HARMLESS.has(form);
  return !HARMLESS.has(word) && (isListed(word) || isListed(word.replace(/s$/, '')) || PATTERN.test(word));
}

/** Before an ending, a final E may go (raping) and a final consonant may double (crapping). */
function spellStem(stem) {
  return stem.endsWith('e') ? `${stem.slice(0, -1)}(?:e|(?=[ei]))` : `${stem}(?:${stem.at(-1)}(?=[eiy]))?`;
}

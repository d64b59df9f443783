import { readJsonAsset } from './assets.ts';

export interface PictureWord {
  emoji: string;
  /** In English and in lower case, such as "animals". */
  topic: string;
  /** As the language writes it, such as "Eichhörnchen". It is not yet in capitals. */
  name: string;
  english: string;
}

/** What scripts/build/data/picture-words.js writes. A language that leaves the thing out has an empty name. */
interface Thing {
  emoji: string;
  topic: string;
  names: { en: string } & Record<string, string>;
}

/** The region whose words these languages use, where another region has different ones. */
const REGIONS: Record<string, [tag: string, words: string]> = {
  en: ['us', 'American English'],
  es: ['es', 'the Spanish of Spain'],
  pt: ['br', 'the Portuguese of Brazil'],
};

/** Says whose words the pictures have, if a tag such as pt-PT asks for those of another region. */
export function describeOtherRegion(tag: string): string | undefined {
  const [language = '', ...rest] = tag.toLowerCase().split(/[-_]/);
  const [region = '', words] = REGIONS[language] ?? [];
  return words && rest.length > 0 && !rest.includes(region)
    ? `the picture words are in ${words}, not in ${tag}`
    : undefined;
}

/** Returns the things that have a name in the language, topic by topic. The language is a bare tag, such as "pt". */
export function readPictureWords(language: string): PictureWord[] {
  return readJsonAsset<Thing[]>('picture-words.json').flatMap(({ emoji, topic, names }) => {
    const name = names[language];
    return name ? { emoji, topic, name, english: names.en } : [];
  });
}

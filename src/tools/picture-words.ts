import { readAsset } from './assets.ts';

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

/** Returns the things that have a name in the language, topic by topic. The language is a bare tag, such as "pt". */
export function readPictureWords(language: string): PictureWord[] {
  const things: Thing[] = JSON.parse(readAsset('picture-words.json').toString());
  return things.flatMap(({ emoji, topic, names }) => {
    const name = names[language];
    return name ? { emoji, topic, name, english: names.en } : [];
  });
}

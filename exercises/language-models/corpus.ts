import type { z } from "zod";
import type { Random } from "@/lib/problem/random";
import { list, token } from "@/lib/problem/schema";
import { BOS, EOS } from "@/lib/solvers/ngram";

const word = token.refine(
  (text) => text !== BOS && text !== EOS,
  "is a padding symbol: leave those out, and they are added for you",
);

export const sentenceSchema: z.ZodType<string[]> = list(word, 1, 20);
export const corpusSchema: z.ZodType<string[][]> = list(list(word, 1, 40), 1, 60);

/** Subjects, verbs, adjectives, objects and adverbs, any of which go together. */
const SCENES = [
  [
    "students teachers editors",
    "read write review",
    "long short good",
    "essays stories books",
    "daily slowly",
  ],
  [
    "cooks guests children",
    "like serve want",
    "fresh warm plain",
    "bread soup rice",
    "today often",
  ],
  ["bears otters herons", "catch eat chase", "small young slow", "fish crabs frogs", "here daily"],
  [
    "farmers monks friends",
    "grow sell pick",
    "red ripe sweet",
    "apples plums grapes",
    "here yearly",
  ],
  ["bands choirs buskers", "play sing learn", "old new sad", "songs tunes ballads", "well tonight"],
  [
    "tourists poets pilgrims",
    "visit love sketch",
    "old quiet remote",
    "towns temples islands",
    "often too",
  ],
].map((scene) => scene.map((words) => words.split(" ")));

const DETERMINERS = ["the", "some", "our", "many"];

/**
 * A source of sentences on one scene, each `length` words long or with an adverb after those.
 * Every place has just two words to choose from, so that n-grams recur.
 */
export function sentenceSource(
  random: Random,
  length: 3 | 4 | 5,
): (mayRunOn?: boolean) => string[] {
  const [subjects, verbs, adjectives, objects, adverbs] = random.pick(SCENES);
  const places = {
    3: [subjects, verbs, objects],
    4: [subjects, verbs, adjectives, objects],
    5: [DETERMINERS, subjects, verbs, adjectives, objects],
  }[length].map((words) => random.sample(words, 2));
  const adverb = random.pick(adverbs);
  return (mayRunOn = true) => {
    const words = places.map(([usual, other]) => (random.chance(0.65) ? usual : other));
    return mayRunOn && random.chance(0.4) ? [...words, adverb] : words;
  };
}

/** That many different sentences. The source must have more than that to give. */
export function drawCorpus(source: () => string[], size: number): string[][] {
  const sentences = new Set<string>();
  while (sentences.size < size) sentences.add(source().join(" "));
  return [...sentences].map((sentence) => sentence.split(" "));
}

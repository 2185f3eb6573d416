import { build, fetchOwn } from "./build.js";

/** @type {Map<string, Promise<string>>} by path */
const files = new Map();

/**
 * A word's definition; empty if it has none. It rejects if the file cannot be had just now.
 * @param {string} word
 * @param {string} language
 */
export async function define(word, language = "en") {
  const path = `${build.words[language]?.definitions}definitions-${word.length}.txt`;
  const file = files.get(path) ?? fetchOwn(path, 20_000).then((response) => response.text());
  files.set(path, file);
  file.catch(() => files.delete(path));
  return (await file).match(new RegExp(`^${word} (.*)`, "m"))?.[1] ?? "";
}

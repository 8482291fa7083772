// A marked line in its two forms: the server's pieces of text, and runs of whole words that can be tapped.

/** @typedef {{from: number, to: number}} Span the first and last word */
/** @typedef {Span & {mark: string, second?: string, unsure?: boolean}} Phrase */
/** @typedef {{text: string, mark?: string, second?: string, unsure?: boolean}} Piece */

/**
 * @param {string} text
 * @returns {string[]}
 */
export function wordsOf(text) {
  return text.match(/\S+/g) ?? [];
}

/**
 * @param {Span} one
 * @param {Span} other
 */
export function overlap(one, other) {
  return one.from <= other.to && other.from <= one.to;
}

/** @param {Piece[]} pieces */
export function phrasesOf(pieces) {
  /** @type {Phrase[]} */
  const phrases = [];
  let before = "";
  for (const { text, mark, second, unsure } of pieces) {
    const span = { from: wordsOf(`${before}x`).length - 1, to: wordsOf(before + text).length - 1 };
    if (mark && !phrases.some((each) => overlap(each, span))) phrases.push({ ...span, mark, second, unsure });
    before += text;
  }
  return phrases;
}

/**
 * Punctuation at a phrase's ends is left outside it.
 * @param {string[]} words
 * @param {Phrase[]} phrases
 */
export function piecesOf(words, phrases) {
  /** @type {Piece[]} */
  const pieces = [];
  for (let at = 0; at < words.length; at++) {
    const phrase = phrases.find((each) => each.from === at);
    const text = words.slice(at, (phrase?.to ?? at) + 1).join(" ");
    const [, lead = "", core = text, tail = ""] = text.match(/^(\p{P}*)(\P{P}.*?)(\p{P}*)$/u) ?? [];
    pieces.push({ text: (at ? " " : "") + lead }, { text: core, mark: phrase?.mark }, { text: tail });
    at = phrase?.to ?? at;
  }
  return pieces.filter((piece) => piece.text);
}

/**
 * Phrases survive an edit wherever their words still stand together.
 * @param {Phrase[]} phrases
 * @param {string[]} before
 * @param {string[]} after
 */
export function phrasesAfterEdit(phrases, before, after) {
  let free = 0;
  return phrases.flatMap((phrase) => {
    const words = before.slice(phrase.from, phrase.to + 1);
    const from = after.findIndex((_, at) => at >= free && words.every((word, n) => after[at + n] === word));
    if (from < 0) return [];
    free = from + words.length;
    return [{ ...phrase, from, to: free - 1 }];
  });
}

/**
 * The settled phrases that survive an edit, and the proposals for what is new around them.
 * @param {{words: string[], phrases: Phrase[]}} settled
 * @param {string[]} words
 * @param {Phrase[]} proposals
 * @param {number} most
 */
export function withProposals(settled, words, proposals, most) {
  const phrases = phrasesAfterEdit(settled.phrases, settled.words, words);
  const isRewrite = 2 * words.filter((word) => settled.words.includes(word)).length < words.length;
  const reads = (/** @type {Span} */ { from, to }) =>
    words
      .slice(from, to + 1)
      .join(" ")
      .replace(/\p{P}/gu, "")
      .toLowerCase();
  const isFree = (/** @type {Span} */ span) => !phrases.some((each) => overlap(each, span));
  for (const proposal of proposals) {
    const [before] = isRewrite ? [] : phrasesAfterEdit([proposal], words, settled.words);
    const wasLeftPlain = before && !settled.phrases.some((each) => overlap(each, before));
    let { from, to } = proposal;
    while (from <= to && !isFree({ from, to: from })) from++;
    while (from <= to && !isFree({ from: to, to })) to--;
    const rest = { ...proposal, from, to };
    const fits = 2 * (to - from + 1) > proposal.to - proposal.from + 1 && isFree(rest);
    if (
      fits &&
      !wasLeftPlain &&
      phrases.length < most &&
      phrases.every((each) => reads(each) !== reads(rest))
    )
      phrases.push(rest);
  }
  return phrases.sort((one, other) => one.from - other.from);
}

// Putting the state into words.

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const spaced = (key) => key.replaceAll("_", " ");
// Those of the parts that say anything.
export const listed = (...parts) => parts.filter(Boolean).join(", ");
export const sentence = (text) => isolated(`${capital(text)}.`);
export const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

const RIGHT_TO_LEFT = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc";
const STRETCH = new RegExp(`[${RIGHT_TO_LEFT}]+(?:[ ,.'-]+[${RIGHT_TO_LEFT}]+)*`, "g");
const OVERRIDES = /[\u202a-\u202e]/g;

// A name in Hebrew or Arabic would draw the numbers after it to its other side. A line with no Latin letter is left whole.
export function isolated(text) {
  const plain = text.replace(OVERRIDES, "");
  return plain.replace(/[a-z]/i.test(plain) || !plain.match(STRETCH) ? STRETCH : /.+/s, "\u2068$&\u2069");
}

export const percent = (share) =>
  share > 0 && share < 0.0005 ? "<0.1%" : share >= 0.9995 && share < 1 ? ">99.9%" : `${(100 * share).toFixed(1)}%`;

export function headline(fight) {
  if (fight.over) return fight.winner ? isolated(`${capital(fight.winner)} won`) : "The fight is over";
  return fight.in_round ? `Round ${fight.round}` : `Before round ${fight.round + 1}`;
}

export function timeLeft(fight, rounds) {
  if (rounds === null) return "";
  if (!fight.in_round) return counted(rounds, "round");
  return rounds === 1 ? "this round" : counted(rounds - 1, "more round");
}

export function asText(value) {
  if (Array.isArray(value)) return value.map(asText).join(", ");
  if (value && typeof value === "object") {
    return Object.entries(value)
      .map(([key, part]) => (key === "name" ? part : `${spaced(key)} ${asText(part)}`))
      .join(", ");
  }
  return { true: "yes", false: "no" }[value] ?? String(value);
}

// The files that have every word of a search somewhere in what is listed of them.
export function matching(files, search) {
  const words = search.toLowerCase().split(/\s+/);
  const textOf = (file) => `${file.name} ${file.reference} ${file.description} ${file.game ?? ""}`.toLowerCase();
  return files.filter((file) => words.every((word) => textOf(file).includes(word)));
}

// The form in which names are compared, as on the server.
export const fold = (name) =>
  String(name)
    .trim()
    .toLowerCase()
    .replace(/[\s_-]+/g, "_");

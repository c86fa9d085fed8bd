// A test as a row of clauses. One is taken apart only if putting it together again gives the very same text.

const NAME = String.raw`[\p{L}_][\p{L}\p{N}_]*`;
const IS_A_WORD = new RegExp(`^${NAME}$`, "u");
const RESERVED = /^(and|or|not|is|has|\d*d\d.*)$/i;
const FACT = String.raw`(?<root>${NAME})\.(?<fact>${NAME})(?:\.(?<key>${NAME})|\["(?<quotedKey>[^"]*)"\])?`;
const HOW = "(?<how>[<>=!]=|[<>])";
const NAMED = `(?:(?<value>${NAME})|"(?<quoted>[^"]*)")`;
const FORMS = [
  `(?<not>not )?(?<root>${NAME}) (?<fact>has) ${NAMED}`,
  `(?<not>not )?${FACT}`,
  `${FACT} (?<how>is not|is) ${NAMED}`,
  String.raw`(?:${FACT}|(?<round>round)|(?<dice>\d*d\d+)) ${HOW} (?<value>.*)`,
].map((form) => new RegExp(`^${form}$`, "u"));

export const spelt = (name) => (IS_A_WORD.test(name) && !RESERVED.test(name) ? name : `"${name}"`);

export function written({ root, fact, key, how, value, text }) {
  if (root === "text") return text;
  if (root === "round" || root === "chance") return `${root === "round" ? root : key} ${how} ${value}`;
  if (fact === "has") return `${how === "no" ? "not " : ""}${root} has ${spelt(value)}`;
  const path = `${root}.${fact}${key === undefined ? "" : spelt(key) === key ? `.${key}` : `["${key}"]`}`;
  if (how === "yes" || how === "no") return how === "no" ? `not ${path}` : path;
  return `${path} ${how} ${how.startsWith("is") ? spelt(value) : value}`;
}

export const HOWS = {
  number: {
    ">=": "is at least",
    "<=": "is at most",
    "==": "is exactly",
    ">": "is more than",
    "<": "is less than",
    "!=": "is not",
  },
  name: { is: "is", "is not": "is not" },
  flag: { yes: "yes", no: "no" },
  has: { yes: "has", no: "has not" },
};
export const howsFor = (fact) => HOWS[fact?.kind] ?? HOWS.number;

function clauseOf(text, roots) {
  const found = FORMS.map((form) => text.match(form)?.groups).find(Boolean);
  if (!found) return { root: "text", text };
  const clause = {
    root: found.round ?? (found.dice ? "chance" : found.root),
    fact: found.fact,
    key: found.dice ?? found.key ?? found.quotedKey,
    how: found.how ?? (found.not ? "no" : "yes"),
    value: found.value ?? found.quoted,
  };
  const root = roots.find((each) => each.name === found.root);
  const fact = root?.facts.find((each) => each.name === found.fact);
  const isKnown =
    !found.root ||
    (found.fact === "has"
      ? root?.has && "quoted" in found
      : fact && clause.how in howsFor(fact) && fact.keyed === (clause.key !== undefined));
  return isKnown && written(clause) === text ? clause : { root: "text", text };
}

// Not within brackets or quotes.
function split(text, word) {
  const parts = [""];
  let depth = 0;
  for (const piece of text.split(new RegExp(`("[^"]*"|'[^']*'|[()]| ${word} )`))) {
    depth += { "(": 1, ")": -1 }[piece.length === 1 && piece] ?? 0;
    if (piece === ` ${word} ` && !depth) parts.push("");
    else parts[parts.length - 1] += piece;
  }
  return parts;
}

export function taken(text, roots) {
  const joiner = split(text, "or").length > 1 ? "or" : "and";
  return { joiner, clauses: text ? split(text, joiner).map((part) => clauseOf(part, roots)) : [] };
}

export function joined({ joiner, clauses }) {
  // A typed clause with an `or` in it must not swallow its neighbours.
  const isLoose = (text) => joiner === "and" && clauses.length > 1 && split(text, "or").length > 1;
  return clauses
    .map(written)
    .filter((text) => text.trim())
    .map((text) => (isLoose(text) ? `(${text})` : text))
    .join(` ${joiner} `);
}

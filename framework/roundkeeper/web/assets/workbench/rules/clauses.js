// A test as a row of clauses. The server takes its text apart, and this puts the clauses together again.

const IS_A_WORD = /^[\p{L}_][\p{L}\p{N}_]*$/u;
const RESERVED = /^(and|or|not|is|has|\d*d\d.*)$/i;

const spelt = (name) => (IS_A_WORD.test(name) && !RESERVED.test(name) ? name : `"${name}"`);

export function written({ root, fact, key, how, value, text }) {
  if (root === "text") return text;
  if (root === "round" || root === "chance") return `${root === "round" ? root : key} ${how} ${value}`;
  if (fact === "has") return `${how === "no" ? "not " : ""}${root} has ${spelt(value)}`;
  const part = (name) => (spelt(name) === name ? `.${name}` : /^\d+$/.test(name) ? `[${name}]` : `["${name}"]`);
  const path = `${root}${root === "fired" ? `["${fact}"]` : `.${fact}`}${key === undefined ? "" : part(key)}`;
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

// A clause that the menus do not offer is shown as it was typed.
export function offered(clause, roots) {
  const root = roots.find((each) => each.name === clause.root);
  const fact = root?.facts.find((each) => each.name === clause.fact);
  const fitsItsFact = fact && clause.how in howsFor(fact) && fact.keyed === (clause.key !== undefined);
  const isOffered = clause.fact === "has" ? root?.has : !clause.fact || fitsItsFact;
  return isOffered ? { ...clause } : { root: "text", text: clause.text };
}

export function joined({ joiner, clauses }) {
  // A typed clause with an `or` in it must not swallow its neighbours.
  const isLoose = ({ root, text }) => root === "text" && joiner === "and" && clauses.length > 1 && /\bor\b/i.test(text);
  return clauses
    .map((clause) => (isLoose(clause) ? `(${clause.text})` : written(clause)))
    .filter((text) => text.trim())
    .join(` ${joiner} `);
}

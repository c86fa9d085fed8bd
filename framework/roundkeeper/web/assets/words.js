// Putting the state into words.

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const spaced = (key) => key.replaceAll("_", " ");
export const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

// In a typed line, quotes keep "Goblin" 1 apart from Goblin 1.
export const quoted = (name) => (name.includes('"') ? name : `"${name}"`);

export function headline(fight) {
  if (fight.over) return fight.winner ? `${capital(fight.winner)} won` : "The fight is over";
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

// Carrying a new name to wherever the old one was used. The findings say where that is, so nothing else is touched.
import { spelt } from "./clauses.js";
import { fold } from "./data_node.js";

// Gives whether anything has changed.
export function carryRename(root, findings, { old, name }) {
  const escaped = old.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
  const whole = (pattern) => new RegExp(`(?<![\\p{L}\\p{N}_])${pattern}(?![\\p{L}\\p{N}_])`, "giu");
  const [asWord, afterHas] = [whole(escaped), whole(`(has(?: not)?) (?:"${escaped}"|${escaped})`)];
  // The new name may have the old one in it.
  const renamed = (text) =>
    text
      .split(name.length > old.length ? name : "\0")
      .map(inPiece)
      .join(name);
  const inPiece = (text) =>
    text.match(afterHas)
      ? text.replace(afterHas, (_, has) => `${has} ${spelt(name)}`)
      : text.replace(asWord, () => name);
  const before = JSON.stringify(root.value);
  for (const { keys } of findings.filter(
    ({ keys, severity, message }) => keys && severity === "error" && fold(message).includes(fold(old)),
  )) {
    const node = root.at(...keys);
    if (!node.exists) continue;
    if (typeof node.value === "string" && renamed(node.value) !== node.value) node.value = renamed(node.value);
    else if (typeof node.name === "string" && renamed(node.name) !== node.name) node.rename(renamed(node.name));
  }
  return JSON.stringify(root.value) !== before;
}

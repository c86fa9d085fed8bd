// What a field may suggest: the ruleset's own names, and whatever the game's other sheets have in the same place.

import { state } from "../state.js";
import { fold } from "../words.js";
import { isRecord } from "./data_node.js";

const MOST = 60;
const nameOf = (weapon) => (isRecord(weapon) ? weapon.name : weapon);

// A trail is the keys down from a sheet, with * for any entry of a table or a list.
function found(value, trail) {
  if (!trail.length) return [value];
  if (value === null || typeof value !== "object") return [];
  const parts = trail[0] === "*" ? Object.values(value) : [value[trail[0]]];
  return parts.flatMap((part) => (part === undefined ? [] : found(part, trail.slice(1))));
}

// A file of sheets has a few keys that are not sheets.
export const sheetNames = (side) =>
  side.keys.filter((key) => side.path?.length !== 0 || !["format", "anchors", "ruleset"].includes(fold(key)));

export function hintsFor(doc, root) {
  const own = () =>
    doc.kind === "file of sheets" ? [root] : root.at("sides").keys.map((side) => root.at("sides", side));
  const sheets = () => [...Object.values(doc.context.samples), ...Object.values(doc.context.creatures)];
  const whole = (sheet) => ({ ...doc.context.creatures[sheet.at("like").value], ...sheet.value });
  const unique = (texts) => [...new Set(texts.filter((text) => text && typeof text === "string"))].slice(0, MOST);
  const hints = {
    everyone: () => own().flatMap(sheetNames),
    isAHero: (sheet) =>
      sheet?.role ? sheet.role === "pc" : Boolean(sheet?.like) && hints.isAHero(doc.context.creatures[sheet.like]),
    zones: () => (isRecord(root.at("zones").value) ? root.at("zones").keys : [root.at("zones").value ?? []].flat()),
    isAKnownWeapon: (name) => doc.context.menus.names.weapon.some((each) => fold(each) === fold(name)),
    // The entries of `at` for that name, and for its numbered copies.
    placesOf: (name) =>
      root
        .at("at")
        .keys.filter((who) => [who, who.replace(/ \d+$/, "")].map(fold).includes(fold(name)))
        .map((who) => root.at("at", who)),
    weaponsOf: (sheet) => unique([whole(sheet).weapons ?? []].flat().map(nameOf)),
    actionsOf: (sheet) => Object.keys(whole(sheet).actions ?? {}),
    // The keys that most whole sheets have.
    usual: () =>
      Object.keys(Object.assign({}, ...sheets())).filter(
        (key) => found(sheets(), ["*", key]).length * 2 > sheets().length,
      ),
    values(trail, node, field) {
      const { menus, armor, damage_classes } = doc.context;
      const place = trail.join(".");
      const byTrail = {
        like: menus.names.creature,
        "weapons.*": menus.names.weapon,
        armor,
        "tags.*": menus.names.tag,
        "conditions.*": menus.names.condition,
        "weapons.*.class": damage_classes,
        "weapons.*.skill": menus.names.skill,
        "weapons.*.type": menus.names["damage type"],
        "weapons.*.tags.*": menus.names.tag,
        "immune.*": menus.names["tag or condition"],
      }[place];
      if (place === "tactics.weapon") return unique([...field.examples, ...hints.weaponsOf(node.parent.parent)]);
      if (place === "tactics.position") return unique([...field.examples, ...hints.zones()]);
      if (place === "tactics.target") return unique([...field.examples, ...hints.everyone()]);
      if (place.startsWith("tactics.save_for.")) return hints.everyone();
      return unique([
        ...(byTrail ?? menus.names[field.names] ?? []),
        ...(field.examples ?? []),
        ...found(sheets(), ["*", ...trail]),
      ]);
    },
    keys(trail) {
      const { names, optional_rules } = doc.context.menus;
      const here = own().flatMap((side) => side.keys.map((name) => side.at(name)));
      const toHoldBack = [...here.flatMap(hints.actionsOf), ...here.flatMap(hints.weaponsOf), ...optional_rules];
      const declared = {
        skills: names.skill,
        counters: names.counter,
        resets_to: names.counter,
        "tactics.use": toHoldBack,
        "tactics.save_for": toHoldBack,
        conditions: names.condition,
      }[trail.join(".")];
      const tables = found(sheets(), ["*", ...trail]).filter(isRecord);
      return unique([...tables.flatMap(Object.keys), ...(declared ?? [])]);
    },
    questions() {
      const side = state.value.measure?.result?.side ?? root.at("sides").keys[0] ?? "party";
      const won = doc.kind === "adventure" ? "completed" : `winner is ${side}`;
      const tests = {
        "A win with nobody down": `${won} and ${side}.fell == 0`,
        "A win with at most one down": `${won} and ${side}.fell <= 1`,
        "Nobody dies": `${side}.dead == 0`,
        "Over in five rounds": "rounds <= 5",
      };
      return Object.entries(tests).map(([label, value]) => ({ label, value }));
    },
    unused: (choices, taken) => choices.find((choice) => !taken.some((each) => fold(each) === fold(choice))),
  };
  return hints;
}

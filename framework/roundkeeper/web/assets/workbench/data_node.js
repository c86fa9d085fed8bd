// A node of a file's data: one value, with the way to it. Every control reads and writes through one, and so touches
// nothing but its own value.

import { fold } from "../words.js";

export const isRecord = (value) => value !== null && typeof value === "object" && !Array.isArray(value);
export const isYes = (value) => ["true", "yes", "on"].includes(fold(value));
export const isOff = (value) => typeof value === "string" && ["off", "no", "false"].includes(fold(value));
export const copy = (value) => JSON.parse(JSON.stringify(value));

// So that a file which was made by menus reads in the usual order.
const BEFORE_THE_RULES = ["extends", "options", "tags", "counters", "conditions", "values"];
const COMES_BEFORE = new Map([
  ["if", ["then"]],
  ["description", ["extends", "ruleset", "adventure"]],
  ...BEFORE_THE_RULES.map((key) => [key, ["house_rules", "examples"]]),
  ...["house_rules", "actions"].map((key) => [key, ["examples"]]),
]);

export function unusedName(wanted, taken) {
  const folded = taken.map(fold);
  let name = wanted;
  for (let number = 2; folded.includes(fold(name)); number++) name = `${wanted} ${number}`;
  return name;
}

export class DataNode {
  // `path` is how the server's findings name the place. Data that is in no file has none.
  static root(holder, key, path = null) {
    return Object.assign(new DataNode({ value: holder }, key), { rootPath: path });
  }

  constructor(parent, key) {
    this.parent = parent;
    this.key = key;
  }

  get name() {
    return this.nameIn(this.parent.value);
  }

  // A file may spell a key in any letter case.
  nameIn(holder) {
    if (!isRecord(holder) || Object.hasOwn(holder, this.key)) return this.key;
    return Object.keys(holder).find((key) => fold(key) === fold(this.key)) ?? this.key;
  }

  get path() {
    return "rootPath" in this ? this.rootPath : this.parent.path && [...this.parent.path, this.name];
  }

  get value() {
    const holder = this.parent.value;
    if (holder === null || typeof holder !== "object") return undefined;
    // The parent is read only once, or the work would multiply with each level of nesting.
    const name = this.nameIn(holder);
    const value = holder[name];
    return Object.hasOwn(holder, name) ? value : undefined;
  }

  set value(value) {
    const holder = this.parent.value;
    if (this.exists) {
      holder[this.name] = value;
      return;
    }
    const entries = isRecord(holder) ? Object.entries(holder) : [];
    const next = entries.findIndex(([key]) => COMES_BEFORE.get(this.key)?.includes(fold(key)));
    entries.splice(next < 0 ? entries.length : next, 0, [this.key, value]);
    this.parent.value = Object.fromEntries(entries);
  }

  // An empty value is left out of the file.
  put(value) {
    if (value) this.value = value;
    else this.remove();
  }

  // Those of the file's findings that are about this place, and unless `only` about what is below it.
  among(findings, only = false) {
    const { path } = this;
    const isHere = (keys) => path.every((key, at) => keys[at] === key) && (!only || keys.length === path.length);
    return findings.filter(({ keys }) => path && keys && isHere(keys));
  }

  get exists() {
    return this.value !== undefined;
  }

  get keys() {
    return isRecord(this.value) ? Object.keys(this.value) : [];
  }

  at(...keys) {
    return keys.reduce((node, key) => new DataNode(node, key), this);
  }

  // Many keys take one value or a list of them.
  get items() {
    if (Array.isArray(this.value)) return this.value.map((_, at) => this.at(at));
    return this.value === undefined || this.value === null ? [] : [this];
  }

  push(item, asList = false) {
    if (Array.isArray(this.value)) this.value.push(item);
    else this.value = this.items.length ? [this.value, item] : asList ? [item] : item;
  }

  remove() {
    const holder = this.parent.value;
    if (!this.exists) return;
    if (!Array.isArray(holder)) delete holder[this.name];
    else if (holder.splice(this.key, 1) && !holder.length) this.parent.remove();
  }

  // For an entry of a table, which goes with its last one.
  prune() {
    this.remove();
    if (isRecord(this.parent.value) && !this.parent.keys.length && !("rootPath" in this.parent)) this.parent.remove();
  }

  moveUp() {
    const list = this.parent.value;
    list.splice(this.key - 1, 0, ...list.splice(this.key, 1));
  }

  // Gives the reason if it cannot be done.
  rename(name) {
    const old = this.name;
    if (!name) return "it needs a name";
    if (this.parent.keys.some((key) => key !== old && fold(key) === fold(name))) return `there is a '${name}' already`;
    this.parent.value = Object.fromEntries(
      Object.entries(this.parent.value).map(([key, value]) => [key === old ? name : key, value]),
    );
    return null;
  }
}

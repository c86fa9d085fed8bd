// Effects by menus. They offer only what the `place` allows, and keep whatever else is written.

import { fold } from "../../words.js";
import { copy, isRecord, unusedName } from "../data_node.js";
import Test from "./test.js";

// Values of these forms are shown below their effect, and not within its sentence.
const BELOW = ["test", "effects", "table", "options"];

function startOf(about, menus, knows) {
  if (about.names) return menus.names[about.names][0] ?? "";
  const choices = about.choices.filter((choice) => !choice.needs || knows.includes(choice.needs));
  return choices.length && !choices.some((choice) => choice.value === about.example) ? choices[0].value : about.example;
}

export function newEffect(verb, menus, place) {
  const about = menus.effects[verb];
  const whom = place.asks_whom && about.details.includes("who") ? { who: "target" } : {};
  const effect = copy({ [verb]: startOf(about, menus, place.knows), ...whom, ...about.starts_with });
  // Where a step can only be refused, a branch cannot start with a note.
  if (effect.then && !place.effects.includes("note")) effect.then = [newEffect(place.effects[0], menus, place)];
  return effect;
}

const Value = {
  props: { node: Object, about: Object, knows: Array, label: String },
  inject: ["doc"],
  computed: {
    hints({ about, doc }) {
      const root = doc.context.menus.roots.find(({ name }) => about.example.startsWith(`${name}.`));
      return root?.facts
        .filter((fact) => fact.kind === "number" && !fact.keyed)
        .map((fact) => `${root.name}.${fact.name}`);
    },
    options: ({ about, knows }) => about.choices.filter((choice) => !choice.needs || knows.includes(choice.needs)),
  },
  template: `
    <DropDown v-if="about.choices.length" :label="label" :value="node.value" :options="options" @pick="node.value = $event" />
    <Name v-else-if="about.names" :key="about.names" :label="label" :sort="about.names" :value="node.value" @pick="node.value = $event" />
    <NodeText :node="node" v-else :label="label" :hints="hints" />`,
};

// A part of a sentence that can be taken out again.
export const Detail = {
  props: { node: Object, about: Object, knows: Array },
  components: { Value },
  template: `
    <span class="sentence detail">
      {{ about.label }} <Value :node="node" :about="about" :knows="knows" :label="about.label" />
      <IconButton :label="'Remove: ' + about.label" @click="node.remove()" />
    </span>`,
};

const Effects = {
  name: "Effects",
  props: { node: Object, place: Object, lead: String, optional: Boolean },
  inject: ["doc"],
  components: { Detail, Test, Value },
  computed: {
    menus: ({ doc }) => doc.context.menus,
  },
  methods: {
    isRecord,
    verbs(effect) {
      return effect.keys.filter((key) => Object.hasOwn(this.menus.effects, fold(key)));
    },
    details(effect) {
      return effect.keys.filter((key) => Object.hasOwn(this.menus.details, fold(key)));
    },
    about(key) {
      return this.menus.effects[fold(key)] ?? this.menus.details[fold(key)];
    },
    isBelow(key) {
      return BELOW.includes(this.about(key)?.form);
    },
    keysOf(effect, form) {
      return [...this.verbs(effect), ...this.details(effect)].filter((key) => this.about(key).form === form);
    },
    inner(effect) {
      const known = this.verbs(effect).flatMap((verb) => this.about(verb).makes_known);
      return { ...this.place, knows: [...this.place.knows, ...known], asks_whom: false };
    },
    others(effect) {
      return effect.keys.filter((key) => ![...this.verbs(effect), ...this.details(effect)].includes(key));
    },
    verbOptions(verb) {
      const verbs = Object.keys(this.menus.effects).filter(
        (each) => this.place.effects.includes(each) || each === fold(verb),
      );
      return verbs.map((value) => ({ value, label: this.menus.effects[value].label }));
    },
    fitting(effect) {
      return this.verbs(effect).flatMap((verb) => this.menus.effects[fold(verb)].details);
    },
    detailOptions(effect) {
      const unused = [...new Set(this.fitting(effect))].filter((key) => !effect.at(key).exists);
      return unused.map((value) => ({ value, label: `${this.menus.details[value].label}…` }));
    },
    pickVerb(effect, old, verb) {
      if (fold(old) === fold(verb)) return;
      const rest = Object.entries(effect.value).filter(([key]) => key !== old);
      effect.value = { ...newEffect(verb, this.menus, this.place), ...Object.fromEntries(rest) };
      for (const key of this.details(effect)) if (!this.fitting(effect).includes(fold(key))) effect.at(key).remove();
    },
    addDetail(effect, key) {
      const about = this.menus.details[key];
      effect.at(key).value = about.form === "effects" ? [this.fresh()] : startOf(about, this.menus, this.place.knows);
    },
    fresh() {
      return newEffect(this.place.effects[0], this.menus, this.place);
    },
    // A browser would put those that are one number first.
    rows: (table) => table.keys.sort((a, b) => parseInt(a, 10) - parseInt(b, 10)),
    addRow(table) {
      const highest = Math.max(0, ...table.keys.flatMap((key) => key.match(/\d+/g) ?? []).map(Number));
      table.at(String(highest + 1)).value = [this.fresh()];
    },
    addOption(options) {
      options.at(unusedName("Option", options.keys)).value = [this.fresh()];
    },
    addName(names) {
      names.at(unusedName("amount", names.keys).replace(" ", "")).value = "1d6";
    },
  },
  template: `
    <div class="step">
      <b class="word">{{ lead }}</b>
      <div class="stack">
        <div v-for="(effect, at) in node.items" class="clause effect">
          <div class="stack">
            <NodeText :node="effect" v-if="!isRecord(effect.value)" wide label="Effect" />
            <div class="sentence">
              <template v-for="verb in verbs(effect)">
                <DropDown label="Effect" :value="verb" :options="verbOptions(verb)" @pick="pickVerb(effect, verb, $event)" />
                <template v-if="about(verb).form === 'formulas'">
                  <span v-for="name in effect.at(verb).keys" class="sentence">
                    <Rename :node="effect.at(verb, name)" label="Its name" /> as
                    <NodeText :node="effect.at(verb, name)" label="Its formula" />
                    <IconButton v-if="effect.at(verb).keys.length > 1" :label="'Remove ' + name" @click="effect.at(verb, name).remove()" />
                  </span>
                  <button type="button" class="quiet" @click="addName(effect.at(verb))">+ Another</button>
                </template>
                <Value v-else-if="!isBelow(verb)" :node="effect.at(verb)" :about="about(verb)" :knows="place.knows" :label="about(verb).label" />
              </template>
              <Detail v-for="key in details(effect).filter((each) => !isBelow(each))" :node="effect.at(key)" :about="about(key)" :knows="place.knows" :title="about(key).help" />
              <span v-for="key in others(effect)" class="sentence detail">
                {{ key }} <NodeText :node="effect.at(key)" :label="key" />
                <IconButton :label="'Remove ' + key" @click="effect.at(key).remove()" />
              </span>
              <DropDown v-if="detailOptions(effect).length" class="more" label="More about this effect" none="more…" :options="detailOptions(effect)" @pick="$event && addDetail(effect, $event)" />
            </div>
            <small v-for="verb in verbs(effect)">{{ about(verb).help }}</small>
            <Test v-for="key in keysOf(effect, 'test')" :key="key" class="inner" :node="effect.at(key)" :lead="about(key).label"
              :knows="fold(key) === 'where' ? [...place.knows, 'each'] : place.knows" />
            <Effects v-for="key in keysOf(effect, 'effects')" :key="key" class="inner" optional :node="effect.at(key)" :place="inner(effect)" :lead="about(key).label" />
            <template v-if="effect.at('table').exists">
              <div v-for="row in rows(effect.at('table'))" class="inner">
                <div class="sentence">on <Rename :node="effect.at('table', row)" label="Totals, such as 4, 1-3 or 10+" /></div>
                <Effects :optional="effect.at('table').keys.length > 1" :node="effect.at('table', row)" :place="inner(effect)" />
              </div>
              <button type="button" class="quiet add" @click="addRow(effect.at('table'))">+ Add a row</button>
            </template>
            <template v-for="key in keysOf(effect, 'options')">
              <div v-for="name in effect.at(key).keys" class="inner">
                <div class="sentence"><Rename :node="effect.at(key, name)" label="The option's name" /></div>
                <Effects :optional="effect.at(key).keys.length > 1" :node="effect.at(key, name)" :place="inner(effect)" />
              </div>
              <button type="button" class="quiet add" @click="addOption(effect.at(key))">+ Add an option</button>
            </template>
            <NodeFindings v-if="effect !== node && effect.key !== node.key" only :node="effect" />
            <template v-for="key in effect.keys"><NodeFindings :only="isBelow(key)" v-if="about(key)?.form !== 'test'" :node="effect.at(key)" /></template>
          </div>
          <span class="buttons">
            <IconButton v-if="at" icon="arrow_upward" label="Do this earlier" @click="effect.moveUp()" />
            <IconButton v-if="optional || node.items.length > 1" label="Remove this effect" @click="effect.remove()" />
          </span>
        </div>
        <NodeFindings only :node="node" />
        <button type="button" class="quiet add" @click="node.push(fresh())">+ Add an effect</button>
      </div>
    </div>`,
};
export default Effects;

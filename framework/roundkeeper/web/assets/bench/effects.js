// Effects by menus. They offer only what the `place` allows, and keep whatever else is written.
import { Choose, Faults, IconButton, Name, Rename, Type } from "./controls.js";
import { fold, isRecord, unusedName } from "./data_node.js";
import Test from "./test.js";

const BLOCKS = ["pass", "fail"];

function startOf(about, menus, knows) {
  if (about.names) return menus.names[about.names][0] ?? "";
  const choices = about.choices.filter((choice) => !choice.needs || knows.includes(choice.needs));
  return choices.length && !choices.some((choice) => choice.value === about.example) ? choices[0].value : about.example;
}

export function newEffect(verb, menus, place) {
  const about = menus.effects[verb];
  const whom = place.asks_whom && about.details.includes("who") ? { who: "target" } : {};
  const filler = [{ note: menus.effects.note.example }];
  const more = { roll: { table: { 1: filler } }, check: { fail: filler } }[verb];
  return { [verb]: verb === "let" ? { amount: "1d6" } : startOf(about, menus, place.knows), ...whom, ...more };
}

export const Value = {
  props: { node: Object, about: Object, knows: Array, label: String },
  inject: ["doc"],
  components: { Choose, Name, Type },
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
    <Choose v-if="about.choices.length" :label="label" :value="node.value" :options="options" @pick="node.value = $event" />
    <Name v-else-if="about.names" :key="about.names" :label="label" :sort="about.names" :value="node.value" @pick="node.value = $event" />
    <Type v-else :label="label" :value="node.value" :hints="hints" @type="node.value = $event" />`,
};

const Effects = {
  name: "Effects",
  props: { node: Object, place: Object, lead: String, optional: Boolean },
  inject: ["doc"],
  components: { Choose, Faults, IconButton, Rename, Test, Type, Value },
  computed: {
    menus: ({ doc }) => doc.context.menus,
    inner: ({ place }) => ({ ...place, asks_whom: false }),
  },
  methods: {
    fold,
    isRecord,
    verbs(effect) {
      return effect.keys.filter((key) => Object.hasOwn(this.menus.effects, fold(key)));
    },
    details(effect) {
      return effect.keys.filter((key) => Object.hasOwn(this.menus.details, fold(key)));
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
      if (key)
        effect.at(key).value = BLOCKS.includes(key)
          ? [this.fresh()]
          : startOf(this.menus.details[key], this.menus, this.place.knows);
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
    addName(names) {
      names.at(unusedName("amount", names.keys).replace(" ", "")).value = "1d6";
    },
  },
  template: `
    <div class="step">
      <b class="word">{{ lead }}</b>
      <div class="parts">
        <div v-for="(effect, at) in node.items" class="clause effect">
          <div class="parts">
            <Type v-if="!isRecord(effect.value)" wide label="Effect" :value="effect.value" @type="effect.value = $event" />
            <div class="sentence">
              <template v-for="verb in verbs(effect)">
                <Choose label="Effect" :value="verb" :options="verbOptions(verb)" @pick="pickVerb(effect, verb, $event)" />
                <template v-if="fold(verb) === 'let'">
                  <span v-for="name in effect.at(verb).keys" class="sentence">
                    <Rename :node="effect.at(verb, name)" label="Its name" /> as
                    <Type label="Its formula" :value="effect.at(verb, name).value" @type="effect.at(verb, name).value = $event" />
                    <IconButton v-if="effect.at(verb).keys.length > 1" :label="'Remove ' + name" @click="effect.at(verb, name).remove()" />
                  </span>
                  <button type="button" class="quiet" @click="addName(effect.at(verb))">+ Another</button>
                </template>
                <Value v-else :node="effect.at(verb)" :about="menus.effects[fold(verb)]" :knows="place.knows" :label="menus.effects[fold(verb)].label" />
              </template>
              <template v-for="key in details(effect)">
                <span v-if="!['pass', 'fail', 'table', 'where'].includes(fold(key))" class="sentence detail" :title="menus.details[fold(key)].help">
                  {{ menus.details[fold(key)].label }}
                  <Value :node="effect.at(key)" :about="menus.details[fold(key)]" :knows="place.knows" :label="menus.details[fold(key)].label" />
                  <IconButton :label="'Remove: ' + menus.details[fold(key)].label" @click="effect.at(key).remove()" />
                </span>
              </template>
              <span v-for="key in others(effect)" class="sentence detail">
                {{ key }} <Type :label="key" :value="effect.at(key).value" @type="effect.at(key).value = $event" />
                <IconButton :label="'Remove ' + key" @click="effect.at(key).remove()" />
              </span>
              <Choose v-if="detailOptions(effect).length" class="more" label="More about this effect" none="more…" :options="detailOptions(effect)" @pick="addDetail(effect, $event)" />
            </div>
            <small v-for="verb in verbs(effect)">{{ menus.effects[fold(verb)].help }}</small>
            <Test v-if="effect.at('where').exists" class="inner" :node="effect.at('where')" :knows="[...place.knows, 'each']" lead="only those of whom" />
            <template v-for="key in ['pass', 'fail']">
              <Effects v-if="effect.at(key).exists" class="inner" optional :node="effect.at(key)" :place="inner" :lead="menus.details[key].label" />
            </template>
            <template v-if="effect.at('table').exists">
              <div v-for="row in rows(effect.at('table'))" class="inner">
                <div class="sentence">on <Rename :node="effect.at('table', row)" label="Totals, such as 4, 1-3 or 10+" /></div>
                <Effects :optional="effect.at('table').keys.length > 1" :node="effect.at('table', row)" :place="inner" />
              </div>
              <button type="button" class="quiet add" @click="addRow(effect.at('table'))">+ Add a row</button>
            </template>
            <Faults v-if="effect !== node && effect.key !== node.key" only :node="effect" />
            <template v-for="key in effect.keys"><Faults :only="['pass', 'fail', 'table'].includes(fold(key))" v-if="fold(key) !== 'where'" :node="effect.at(key)" /></template>
          </div>
          <span class="buttons">
            <IconButton v-if="at" icon="arrow_upward" label="Do this earlier" @click="effect.moveUp()" />
            <IconButton v-if="optional || node.items.length > 1" label="Remove this effect" @click="effect.remove()" />
          </span>
        </div>
        <Faults only :node="node" />
        <button type="button" class="quiet add" @click="node.push(fresh())">+ Add an effect</button>
      </div>
    </div>`,
};
export default Effects;

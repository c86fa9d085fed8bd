// A form for any part of a file, from the field that the server made of its schema (see forms.py).

import { capital, fold, spaced } from "../words.js";
import { copy, isOff, isRecord, unusedName } from "./data_node.js";
import { Action, NEW_ACTION, NEW_PLAN_STEP, NEW_TRIGGER, PlanStep, Rule } from "./rules/rule.js";

const SPECIAL = { rule: [Rule, NEW_TRIGGER], action: [Action, NEW_ACTION], "plan step": [PlanStep, NEW_PLAN_STEP] };
// On a sheet these come after the game's own fields.
const LAST = ["tactics", "traits", "actions"];
const isSimple = (model) => ["text", "number", "mixed", "choice", "flag"].includes(model.kind);
const isAList = (model) => ["list", "several"].includes(model.kind);
const holds = (model, value) =>
  Array.isArray(value) ? isAList(model) : isRecord(value) ? !isSimple(model) && !isAList(model) : isSimple(model);

const Form = {
  name: "Form",
  // `usual` are a record's keys that show even when empty, and `inherited` what stands where the file says nothing.
  props: {
    node: Object,
    model: Object,
    label: String,
    trail: { type: Array, default: () => [] },
    usual: Array,
    without: Array,
    inherited: null,
    optional: Boolean,
    // A `partial` form is for only some of a record's keys. One that is `explained` always shows each field's help.
    partial: Boolean,
    explained: Boolean,
  },
  inject: ["doc", "hints"],
  data: () => ({ opened: [] }),
  computed: {
    form() {
      return this.formOf(this.model, this.node.value ?? this.inherited);
    },
    special: ({ form }) => SPECIAL[form.kind]?.[0],
    within: ({ model, trail }) => (model.kind === "sheet.sheet" ? [] : trail),
    isOdd: ({ form, node, special }) =>
      !special && node.exists && node.value !== null && (form.kind === "other" || !holds(form, node.value)),
    fields({ form, node, usual, opened, without, hints, partial }) {
      const onAMap = hints.zones().length ? ["range", "blast", "position"] : [];
      const isKnown = hints.isAKnownWeapon(node.at("name").value);
      const isMadeUp = form.fields.some((field) => field.key === "damage") && !isKnown;
      const wanted = [...(usual ?? (isMadeUp ? ["class", "skill"] : [])), ...onAMap, ...opened];
      const all = form.fields.filter((field) => !without?.includes(field.key));
      const isShown = (field) => node.at(field.key).exists || wanted.includes(field.key);
      const unknown = node.keys.filter((key) => !partial && !form.fields.some((field) => field.key === fold(key)));
      const shown = [
        ...all.filter(isShown),
        ...unknown.map((key) => ({ key, label: capital(spaced(key)), kind: "text", start: "" })),
      ];
      const isSmall = (field) =>
        isSimple(this.formOf(field, node.at(field.key).value ?? this.inherited?.[field.key])) &&
        field.key !== "description";
      const rank = (field) => (isSmall(field) ? 0 : LAST.includes(field.key) ? 2 : 1);
      return {
        shown: shown.sort((a, b) => rank(a) - rank(b)).map((field) => ({ ...field, small: isSmall(field) })),
        others: all
          .filter((field) => !isShown(field) && field.kind !== "other")
          .map((field) => ({ value: field.key, label: field.label })),
      };
    },
    isOrdered: ({ within }) => within[0] === "game" && !!within[1]?.endsWith("degrees"),
    readyMade: ({ within, hints }) => (within.join() === "questions" ? hints.questions() : []),
    names: ({ hints, within, node, form }) =>
      form.names === "combatant" ? hints.everyone() : hints.values(within, node, form),
    otherForm: ({ model, node }) =>
      model.kind === "either" && !isRecord(node.value) && model.forms.find((form) => form.kind === "sheet.weapon"),
  },
  methods: {
    isOff,
    isSimple,
    plain: (help = "") => help.replace(/ `off` removes.*/, "").replaceAll("`", ""),
    formOf(model, value) {
      const named = { ...model, ...this.doc.context.forms[model.kind] };
      if (named.kind !== "either") return named;
      const forms = named.forms.map((form) => this.formOf(form, value));
      return forms.find((form) => holds(form, value)) ?? forms[0];
    },
    fresh(model, trail, taken = []) {
      const form = this.formOf(model);
      if (SPECIAL[form.kind]) return copy(SPECIAL[form.kind][1]);
      if (model.kind === "sheet.sheet") return copy(Object.values(this.doc.context.samples).at(-1) ?? {});
      if (model.kind === "sheet.weapon") return { damage: "1d6", skill: this.hints.keys(["skills"])[0] ?? "" };
      if ("start" in form) return this.hints.unused(this.hints.values(trail, this.node, form), taken) ?? form.start;
      return { choice: String(form.choices?.[0] ?? ""), flag: "true", list: [], several: [] }[form.kind] ?? {};
    },
    // One of the ruleset's weapons keeps all that is not changed.
    spellOut() {
      const name = this.node.value;
      this.node.value = { name, ...(this.hints.isAKnownWeapon(name) ? {} : this.fresh(this.otherForm)) };
    },
    addEntry() {
      if (this.isOrdered) {
        // The usual degree would otherwise be lost to the first one that is written.
        if (!this.node.exists && !this.inherited) this.node.at("hit").value = "margin >= 0";
        this.node.at(unusedName("great", this.node.keys)).value = `margin >= ${5 * this.node.keys.length}`;
        return;
      }
      const name =
        this.hints.unused(this.hints.keys(this.within), this.node.keys) ??
        unusedName("new", this.node.keys).replace(" ", "_");
      this.node.at(name).value = this.fresh(this.form.item, [...this.within, "*"]);
    },
    addReadyMade(value) {
      const question = this.readyMade.find((each) => each.value === value);
      if (question) this.node.at(unusedName(question.label, this.node.keys)).value = value;
    },
    addItem() {
      const taken = this.node.items.map((each) => each.value);
      const item = this.fresh(this.form.item, [...this.within, "*"], taken);
      // A list takes the place of the inherited one, which a GM who adds to it does not expect to lose.
      if (!this.node.exists && Array.isArray(this.inherited)) this.node.value = copy(this.inherited);
      this.node.push(item, true);
    },
    put(value) {
      if (value === "" && this.optional) this.node.remove();
      else this.node.value = value;
    },
    keep(field) {
      if (!this.opened.includes(field.key)) this.opened.push(field.key);
    },
    close(field) {
      this.opened = this.opened.filter((key) => key !== field.key);
      this.node.at(field.key).remove();
    },
  },
  template: `
    <span v-if="model.may_be_off && isOff(node.value)" class="kept">Switched off</span>
    <component v-else-if="special" :is="special" :node="node" />
    <div v-else-if="isOdd || form.kind === 'other'" class="stack"><TextBox wide :label="label" :value="node.value" @type="put" /><NodeFindings :node="node" /></div>
    <div v-else-if="isSimple(form) || form.kind === 'several'" class="stack leaf">
      <div class="sentence">
        <FieldInput :field="form" :label="label" :value="form.kind === 'several' ? node.value ?? inherited : node.value" :names="names" :placeholder="inherited ? asText(inherited) : ''"
          :none="optional ? (inherited ? 'as usual: ' + asText(inherited) : 'as usual') : undefined" @set="put" />
        <IconButton v-if="otherForm" icon="tune" label="Change this weapon here" @click="spellOut" />
      </div>
      <NodeFindings :node="node" />
    </div>
    <div v-else-if="form.kind === 'record'" class="record">
      <div v-for="field in fields.shown" :key="field.key" :class="['field', { wide: !field.small }]" role="group" :aria-label="field.label" @focusin="keep(field)">
        <div class="field-name apart" :title="plain(field.help)">
          <span>{{ field.label }}</span>
          <button v-if="!field.small && node.at(field.key).exists" type="button" class="quiet" :aria-label="'Clear ' + field.label" @click="close(field)">Clear</button>
        </div>
        <Form optional :node="node.at(field.key)" :model="field" :label="field.label" :trail="[...within, field.key]" :inherited="inherited?.[field.key]"
          :usual="{ tactics: ['target', 'weapon', 'plan'], options: Object.keys(doc.context.options) }[field.key]" />
        <small v-if="explained || opened.includes(field.key) || !node.at(field.key).exists" class="about">{{ plain(field.help) }}</small>
      </div>
      <div v-if="fields.others.length" class="field wide"><DropDown class="more" :label="'More for ' + label" none="more…" :options="fields.others" @pick="$event && opened.push($event)" /></div>
      <NodeFindings v-if="!partial" class="field wide" only :node="node" />
    </div>
    <div v-else class="stack">
      <small v-if="inherited && (form.kind === 'table' || !node.exists)">It has already: {{ asText(inherited) }}</small>
      <div v-if="form.kind === 'table'" class="entries">
        <div v-for="(key, at) in node.keys" :key="at" :class="['clause', { small: isSimple(formOf(form.item, node.at(key).value)) }]">
          <div class="entry-body">
            <Rename :node="node.at(key)" :label="label + ': name ' + (at + 1)" :hints="hints.keys(within)" />
            <Form :node="node.at(key)" :model="form.item" :label="key" :trail="[...within, '*']" />
          </div>
          <IconButton v-if="isOrdered" icon="arrow_upward" :label="'Move up: ' + key" :disabled="!at" @click="doc.change('move_degree', { table: within[1], degree: key, before: node.keys[at - 1] })" />
          <IconButton :label="'Remove ' + key" @click="node.at(key).prune()" />
        </div>
      </div>
      <div v-else class="entries">
        <div v-for="(item, at) in node.items" :key="at" :class="['clause', { small: isSimple(formOf(form.item, item.value)) }]">
          <Form :node="item" :model="form.item" :label="label + ' ' + (at + 1)" :trail="[...within, '*']" />
          <span class="buttons">
            <IconButton v-if="at" icon="arrow_upward" :label="'Move up: ' + label + ' ' + (at + 1)" @click="item.moveUp()" />
            <IconButton :label="'Remove: ' + label + ' ' + (at + 1)" @click="item.remove()" />
          </span>
        </div>
      </div>
      <NodeFindings only :node="node" />
      <DropDown v-if="readyMade.length" class="more" :label="'Add to ' + label" none="+ Add…" :options="readyMade" @pick="addReadyMade" />
      <button v-else type="button" class="quiet add" :aria-label="'Add to ' + label" @click="form.kind === 'table' ? addEntry() : addItem()">+ Add</button>
    </div>`,
};
export default Form;

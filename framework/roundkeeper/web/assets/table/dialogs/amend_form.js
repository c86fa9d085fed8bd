// The form that changes one old step. The dice that it shows are the dice that will be used.
import { modifierOf } from "../../fight/action_draft.js";
import StepField from "../../fight/step_field.js";
import Modifier from "../modifier.js";

const asTyped = (throws) =>
  throws.map((each) => (each.total === undefined ? each : `t${each.total}${each.force ? "!" : ""}`)).join(" ");

export default {
  props: { old: Object, text: String },
  emits: ["step", "typed", "back"],
  components: { StepField, Modifier },
  data: ({ text }) => ({ line: text, draft: null, dice: [] }),
  computed: {
    form: ({ state, draft }) => state.forms[draft.verb],
    weapons: ({ old }) => [...new Set([...Object.keys(old.weapons), old.action.with].filter(Boolean))],
    isABlast: ({ old, draft }) => old.blasts.includes(draft.weapon ?? draft.verb),
    aims: ({ fight, everyone, isABlast }) => [...(isABlast ? fight.zones.map((zone) => zone.name) : []), ...everyone],
    aimsAtSeveral: ({ old, draft, isABlast }) =>
      !isABlast && (old.weapons[draft.weapon] || [old.action.target].flat().length > 1),
    // Whom the form's fields and dice may be about. Whom a blast catches somewhere else is known only once it is amended.
    struck: ({ old, draft: { targets }, isABlast }) =>
      isABlast && String(targets) === String(old.action.target) && old.caught.length ? old.caught : targets,
    // The dice of a target who is no longer one are not shown.
    shownDice: ({ dice, struck }) => dice.filter((row) => !row.isTargets || struck.includes(row.who)),
  },
  created() {
    const { action, dice, weapons, caught } = this.old;
    const { do: verb, by, target = [], with: named, force, modify = {}, ...values } = action ?? {};
    const { why = "", ...amounts } = modify;
    // What the form has no place for is amended as a typed line.
    if (!action || Object.keys(amounts).length > 1 || typeof named === "object") return;
    const [roll = "", amount = ""] = Object.entries(amounts)[0] ?? [];
    for (const field of this.state.forms[verb].fields) {
      if (field.kind === "several" && field.key in values) values[field.key] = [values[field.key]].flat();
    }
    const targets = [target].flat();
    const modifier = { roll: roll === verb ? "" : roll, amount: String(amount), why };
    const weapon = named ?? (verb === "attack" ? Object.keys(weapons)[0] : undefined);
    this.draft = { verb, by, targets, weapon, force, values, modifier };
    this.dice = Object.entries(dice).map(([key, throws]) => {
      const [who, purpose] = key.split(/\.(?=[^.]*$)/);
      const [was, isTargets] = [asTyped(throws), [...targets, ...caught].includes(who)];
      return { key, who, purpose, was, text: was, isTargets };
    });
  },
  methods: {
    aimAt(name) {
      const { targets } = this.draft;
      if (this.aimsAtSeveral) {
        this.draft.targets = targets.includes(name) ? targets.filter((each) => each !== name) : [...targets, name];
        return;
      }
      // The dice that were thrown for the wrong target were meant for this one.
      for (const row of this.dice) if (row.isTargets && !this.isABlast && this.old.caught.length < 2) row.who = name;
      this.draft.targets = [name];
    },
    changeWeapon() {
      const isAsItWas = this.draft.weapon === (this.old.action.with ?? this.weapons[0]);
      for (const row of this.dice) if (row.purpose === "damage") row.text = isAsItWas ? row.was : "";
      this.draft.targets = this.draft.targets.filter((name) => this.aims.includes(name));
      if (!this.aimsAtSeveral) this.draft.targets = this.draft.targets.slice(0, 1);
    },
    amend() {
      // The server still has those that are as they were.
      const dice = this.shownDice
        .map((row) => [`${row.who}.${row.purpose}`, row.text.trim(), row])
        .filter(([key, text, row]) => key !== row.key || text !== row.was);
      const values = { ...this.draft.values };
      // An attack's fields may name only those whom it still strikes.
      for (const { key, kind, names } of this.draft.verb === "attack" ? this.form.fields : []) {
        if (kind === "several" && names === "combatant" && values[key]?.[0] !== true)
          values[key] = values[key]?.filter((name) => this.struck.includes(name));
      }
      this.$emit("step", { ...this.draft, values, modify: modifierOf(this.draft), dice: Object.fromEntries(dice) });
    },
  },
  template: `
    <form v-if="draft" @submit.prevent="amend">
      <fieldset v-if="form.target !== 'none'" class="field wide">
        <legend>{{ aimsAtSeveral ? "Targets" : "Target" }}</legend>
        <div class="chips"><label v-for="name in aims" :key="name" class="chip"><input :type="aimsAtSeveral ? 'checkbox' : 'radio'" name="target" :checked="draft.targets.includes(name)" @change="aimAt(name)"> {{ name }}</label></div>
      </fieldset>
      <div class="fields">
        <Modifier :modifier="draft.modifier" :verb="draft.verb" />
        <label v-if="draft.verb === 'attack'" class="field">Weapon
          <select v-model="draft.weapon" @change="changeWeapon"><option v-for="name in weapons">{{ name }}</option></select></label>
        <label v-for="row in shownDice" :key="row.key" class="field">Dice: {{ row.who }}'s {{ row.purpose.replaceAll("_", " ") }}
          <input v-model="row.text" autocomplete="off" placeholder="roll anew"></label>
        <StepField v-for="field in form.fields" :field="field" v-model="draft.values[field.key]" :combatants="draft.verb === 'attack' ? struck.filter((name) => everyone.includes(name)) : everyone" :skills="[]" :zones="fight.zones" />
      </div>
      <div class="line-up">
        <button class="primary">Amend</button>
        <button type="button" class="quiet" @click="draft = null">Type another step instead</button>
        <button type="button" class="quiet" @click="$emit('back')">Back</button>
      </div>
    </form>
    <form v-else class="line-up" @submit.prevent="$emit('typed', line)">
      <label class="field">What should have happened <input v-model="line" autocomplete="off" required></label>
      <button class="primary">Amend</button>
      <button type="button" class="quiet" @click="$emit('back')">Back</button>
    </form>`,
};

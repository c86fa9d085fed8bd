// One line of the log, opened: every term and rule behind it, and the ways to amend or drop it.
import { send, useAct } from "../messages.js";
import { modifierOf } from "../parts/draft.js";
import Field from "../parts/field.js";
import Findings from "../parts/findings.js";
import Modal from "../parts/modal.js";
import Told from "../parts/told.js";
import Modifier from "./modifier.js";

const asTyped = (throws) => throws.map((each) => (each.total === undefined ? each : `t${each.total}`)).join(" ");

export default {
  props: { number: Number },
  emits: ["close"],
  inject: ["state"],
  components: { Field, Findings, Modal, Modifier, Told },
  setup: () => ({ act: useAct() }),
  data: () => ({ old: null, text: "", draft: null, isAmending: false }),
  computed: {
    names: ({ state }) => state.fight.combatants.map((who) => who.name),
    form: ({ state, draft }) => state.forms[draft.verb],
    // The number stands for another line once the history has changed under it.
    isCurrent: ({ state, number, old }) => state.fight.log.find((entry) => entry.number === number)?.line === old.line,
  },
  async created() {
    const old = await send("old_line", { number: this.number });
    if (old.refused) return this.$emit("close");
    [this.old, this.text] = [old, old.line];
    const {
      do: verb,
      by,
      target = [],
      with: weapon,
      force,
      modify: { why = "", ...amounts } = {},
      ...values
    } = old.step ?? {};
    // What the form has no place for is amended as a typed line.
    if (!old.step || Object.keys(amounts).length > 1 || typeof weapon === "object") return;
    const [roll = "", amount = ""] = Object.entries(amounts)[0] ?? [];
    for (const field of this.state.forms[verb].fields) {
      if (field.kind === "several" && field.key in values) values[field.key] = [values[field.key]].flat();
    }
    const dice = Object.fromEntries(Object.entries(old.dice).map(([key, throws]) => [key, asTyped(throws)]));
    const modifier = { roll: roll === verb ? "" : roll, amount: String(amount), why };
    this.draft = { verb, by, targets: [target].flat(), weapon, force, values, dice, modifier };
  },
  methods: {
    aimAt(name) {
      const { targets } = this.draft;
      const isBlast = [this.old.step.target].flat().length > 1;
      this.draft.targets = targets.includes(name)
        ? targets.filter((each) => each !== name)
        : [...(isBlast ? targets : []), name];
    },
    async done(answer) {
      if (await answer) this.$emit("close");
    },
    amend() {
      const { draft, old } = this;
      const dice = Object.entries(draft.dice).filter(([key, text]) => text.trim() && text !== asTyped(old.dice[key]));
      this.done(
        this.act.run("step", {
          ...draft,
          modify: modifierOf(draft),
          dice: Object.fromEntries(dice),
          amends: this.number,
        }),
      );
    },
  },
  template: `
    <Modal v-if="old" :title="'Line ' + number" @close="$emit('close')">
      <div class="terms"><Told :lines="old.told" /></div>
      <p v-if="!isCurrent" class="hint">This line has changed since you opened it. Close this, and open it again.</p>
      <div v-else-if="!isAmending" class="line-up">
        <button @click="isAmending = true">Amend…</button>
        <button @click="done(act.run('drop', { number }))">Drop this line</button>
        <span class="hint spread">Later lines are played again with the dice that they had. Undo takes it back.</span>
      </div>
      <form v-else-if="draft" @submit.prevent="amend">
        <fieldset v-if="form.target !== 'none'" class="field wide">
          <legend>Target</legend>
          <div class="chips"><label v-for="name in names" class="chip"><input type="checkbox" :checked="draft.targets.includes(name)" @change="aimAt(name)"> {{ name }}</label></div>
        </fieldset>
        <div class="fields">
          <Modifier :modifier="draft.modifier" :verb="draft.verb" />
          <label v-if="draft.verb === 'attack'" class="field">Weapon <input v-model="draft.weapon" placeholder="the first on the sheet"></label>
          <label v-for="(text, key) in draft.dice" class="field">Dice: {{ key.replace(/\\.(?=[^.]*$)/, "'s ") }} <input v-model="draft.dice[key]" autocomplete="off"></label>
          <Field v-for="field in form.fields" :field="field" v-model="draft.values[field.key]" :combatants="draft.verb === 'attack' ? draft.targets : names" :skills="[]" />
        </div>
        <div class="line-up">
          <button class="primary">Amend</button>
          <button type="button" class="quiet" @click="draft = null">Type another step instead</button>
        </div>
      </form>
      <form v-else class="line-up" @submit.prevent="done(act.run('amend', { number, text }))">
        <label class="field">What should have happened <input v-model="text" autocomplete="off" required></label>
        <button class="primary">Amend</button>
      </form>
      <Findings :of="act.refused" />
    </Modal>`,
};

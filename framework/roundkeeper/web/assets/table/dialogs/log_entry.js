// One line of the log, opened: every term and rule behind it, and the ways to amend or drop it, step by step.
import { send, useAct } from "../../messages.js";
import AmendForm from "./amend_form.js";

export default {
  props: { number: Number },
  emits: ["close"],
  components: { AmendForm },
  setup: () => ({ act: useAct() }),
  // `amending` counts the steps from 1.
  data: () => ({ old: null, amending: 0 }),
  computed: {
    hasSeveral: ({ old }) => old.steps.length > 1,
    // The number stands for another line once the history has changed under it.
    isCurrent: ({ state, number, old }) => state.fight.log.find((entry) => entry.number === number)?.line === old.line,
  },
  async created() {
    const old = await send("old_line", { number: this.number });
    if (old.refused) return this.$emit("close");
    this.old = old;
  },
  methods: {
    async run(kind, fields) {
      if (await this.act.run(kind, fields)) this.$emit("close");
    },
  },
  template: `
    <Modal v-if="old" :title="'Line ' + number" @close="$emit('close')">
      <p v-if="!isCurrent" class="hint">This line has changed since you opened it. Close this, and open it again.</p>
      <template v-for="(step, at) in old.steps">
        <section v-if="!amending || amending === at + 1" class="old-step" :aria-label="step.line">
          <div class="terms"><LogLines :lines="step.told" /></div>
          <AmendForm v-if="isCurrent && amending" :old="step" :text="hasSeveral ? step.line : old.line" @back="amending = 0"
            @step="run('step', { ...$event, amends: number, step: amending })"
            @typed="run('amend', { number, step: amending, text: $event })" />
          <div v-else-if="isCurrent" class="line-up">
            <button :aria-label="hasSeveral ? 'Amend: ' + step.line : null" @click="amending = at + 1">Amend…</button>
            <button v-if="hasSeveral" :aria-label="'Drop: ' + step.line" @click="run('drop', { number, step: at + 1 })">Drop this step</button>
            <button v-else @click="run('drop', { number })">Drop this line</button>
          </div>
        </section>
      </template>
      <div v-if="isCurrent && !amending" class="line-up">
        <button v-if="hasSeveral" @click="run('drop', { number })">Drop all {{ old.steps.length }} steps</button>
        <span class="hint spread">Later lines are played again with the dice that they had. Undo takes it back.</span>
      </div>
      <Findings :of="act.refused" />
    </Modal>`,
};

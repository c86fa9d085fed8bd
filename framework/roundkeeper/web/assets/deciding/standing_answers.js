// All of one combatant's standing answers, to look at and change.
import { useAct } from "../messages.js";
import Standing from "./standing.js";

export default {
  props: { name: String, rules: Array, title: String },
  components: { Standing },
  setup: () => ({ act: useAct() }),
  computed: {
    own: ({ state, name }) => state.standing[name] ?? {},
    listed: ({ rules, own }) => rules ?? Object.keys(own).filter((rule) => rule !== "defends"),
  },
  template: `
    <section v-if="listed.length || own.defends" class="standing stack" :aria-label="title">
      <h2>{{ title }}</h2>
      <div v-if="own.defends" class="line-up">
        <span class="spread">When attacked: <b>{{ own.defends }}</b></span>
        <button @click="act.run('standing', { name, choice: 'defends' })">Ask again</button>
      </div>
      <div v-for="rule in listed" :key="rule" class="line-up"><span class="spread">{{ rule }}</span><Standing :name="name" :rule="rule" /></div>
    </section>`,
};

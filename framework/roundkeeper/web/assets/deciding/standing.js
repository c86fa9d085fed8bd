// Whether someone is asked about one optional rule, or always or never uses it.
import { useAct } from "../messages.js";

export default {
  props: { name: String, rule: String },
  emits: ["set"],
  setup: () => ({ act: useAct() }),
  computed: { answer: ({ state, name, rule }) => state.standing[name]?.[rule] ?? "" },
  methods: {
    async change({ target }) {
      const answer = target.value;
      if (await this.act.runInTurn("standing", { name: this.name, choice: this.rule, answer }))
        this.$emit("set", answer);
      else target.value = this.answer;
    },
  },
  template: `
    <select :aria-label="'When ' + name + ' uses ' + rule" :value="answer" @change="change">
      <option value="">Ask</option><option value="always">Always</option><option value="never">Never</option>
    </select>
    <Findings :of="act.refused" />`,
};

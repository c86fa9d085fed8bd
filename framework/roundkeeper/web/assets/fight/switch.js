// A tick box for a setting that the server keeps. It shows what holds there, also when the change was refused.
import { useAct } from "../messages.js";

export default {
  props: { on: Boolean, kind: String, message: Object, name: String },
  setup: () => ({ act: useAct() }),
  methods: {
    async change({ target }) {
      await this.act.runInTurn(this.kind, { ...this.message, on: target.checked });
      await this.$nextTick();
      target.checked = this.on;
    },
  },
  template: `
    <label class="check"><input type="checkbox" :aria-label="name" :checked="on" @change="change"> <span><slot /></span></label>
    <Findings :of="act.refused" />`,
};

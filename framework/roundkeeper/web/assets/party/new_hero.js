// A new hero, who starts from another's sheet or from nothing.
import { useAct } from "../messages.js";

export default {
  props: { side: String },
  setup: () => ({ act: useAct() }),
  data: () => ({ name: "", like: "", parts: {} }),
  methods: {
    async add() {
      const { side, name, like } = this;
      const filled = like ? [] : Object.entries(this.parts).filter(([, value]) => value.trim());
      const parts = { ...Object.fromEntries(filled), role: "pc" };
      if (await this.act.run("join", { side, like, name, parts })) [this.name, this.parts] = ["", {}];
    },
  },
  template: `
    <details>
      <summary>A new hero</summary>
      <form class="stack" @submit.prevent="add">
        <div class="fields">
          <label class="field">The hero's name <input v-model="name" autocomplete="off" required></label>
          <label class="field">Like <select v-model="like"><option value="">Made up now</option><option v-for="each in state.menus.creatures" :value="each">{{ each }}</option></select></label>
          <template v-if="!like"><label v-for="(example, part) in state.menus.sample_sheet" class="field">{{ part }} <input v-model="parts[part]" :placeholder="'such as ' + example" autocomplete="off"></label></template>
        </div>
        <div><button>Add to the party</button></div>
        <Findings :of="act.refused" />
      </form>
    </details>`,
};

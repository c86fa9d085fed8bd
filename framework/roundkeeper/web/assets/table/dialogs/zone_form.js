// The form that adds a zone in mid-fight, or changes what one joins and its tags.
import { useAct } from "../../messages.js";
import { spaced } from "../../words.js";

export default {
  emits: ["done"],
  setup: () => ({ act: useAct() }),
  data: () => ({ changed: "", name: "", joins: [], tags: "" }),
  computed: { names: ({ fight }) => fight.zones.map((zone) => zone.name) },
  watch: {
    changed: {
      handler(name) {
        const zone = this.fight.zones.find((each) => each.name === name);
        this.joins = zone ? [...zone.joins] : this.names.slice(-1);
        this.tags = zone?.tags.map(spaced).join(", ") ?? "";
      },
      immediate: true,
    },
  },
  methods: {
    async save() {
      // A field that is empty is left as it was, so "none" is sent as an empty list in writing.
      const listed = (items) => (items.length ? items : "[]");
      const tags = this.tags.split(",").map((tag) => tag.trim());
      const joins = this.names.length ? listed(this.joins) : "";
      const values = { name: this.changed || this.name, joins, tags: listed(tags.filter(Boolean)) };
      if (await this.act.step("zone", values)) this.$emit("done");
    },
  },
  template: `
    <form @submit.prevent="save">
      <h3>{{ changed ? "Change a zone" : "A new zone" }}</h3>
      <p v-if="!names.length" class="hint">This fight has no map yet. Where everyone stands becomes the zone Here, and the new zone joins it.</p>
      <div class="fields">
        <label v-if="names.length" class="field">Zone <select v-model="changed"><option value="">A new one</option><option v-for="each in names" :value="each">{{ each }}</option></select></label>
        <label v-if="!changed" class="field">Call it <input v-model="name" placeholder="such as Balcony" autocomplete="off" required></label>
        <label class="field">Tags <input v-model="tags" placeholder="such as cover, high ground" autocomplete="off"></label>
        <fieldset v-if="names.length" class="field wide">
          <legend>It joins</legend>
          <div class="chips"><label v-for="each in names.filter((other) => other !== changed)" :key="each" class="chip"><input type="checkbox" :value="each" v-model="joins"> {{ each }}</label></div>
        </fieldset>
      </div>
      <button>{{ changed ? "Change the zone" : "Add the zone" }}</button>
      <Findings :of="act.refused" />
    </form>`,
};

// A sheet of any game: its plain values first, then each list or table under its own heading.
import { asText, capital, spaced } from "../words.js";

export default {
  props: { sheet: Object, without: { type: Array, default: () => [] } },
  computed: {
    parts() {
      const entries = Object.entries(this.sheet).filter(([key]) => !this.without.includes(key));
      const isGroup = ([, value]) => value && typeof value === "object";
      const groups = entries.filter(isGroup).map(([key, value]) => ({
        title: key,
        rows: Array.isArray(value) ? value.map((item) => [asText(item), ""]) : Object.entries(value),
      }));
      return [{ rows: entries.filter((entry) => !isGroup(entry)) }, ...groups].filter((part) => part.rows.length);
    },
  },
  methods: { asText, heading: (key) => capital(spaced(key)) },
  template: `
    <div class="sheet">
      <section v-for="part in parts">
        <h3 v-if="part.title">{{ heading(part.title) }}</h3>
        <dl><div v-for="[key, value] in part.rows"><dt>{{ heading(key) }}</dt><dd>{{ asText(value) }}</dd></div></dl>
      </section>
    </div>`,
};

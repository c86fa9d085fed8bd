export const LONGEST_LIST = 20;
const MOST_SHOWN = 8;

// A number must match whole, so that "cr 1" finds neither CR 10 nor CR 1/4.
const wordsOf = (text) => text.toLowerCase().match(/cr \d[\d/]*|[\p{L}\d/]+/gu) ?? [];
const fits = (typed, word) => (/\d/.test(typed) ? word === typed || word === `cr ${typed}` : word.includes(typed));

export default {
  props: { names: Array, descriptions: Object, label: String },
  emits: ["pick"],
  data: () => ({ typed: "", showsAll: false }),
  computed: {
    found({ names, descriptions, typed }) {
      const [wanted, start] = [wordsOf(typed), typed.trim().toLowerCase()];
      const has = (text) => wanted.every((each) => wordsOf(text).some((word) => fits(each, word)));
      const rank = (name) =>
        name.toLowerCase() === start ? 0 : name.toLowerCase().startsWith(start) ? 1 : has(name) ? 2 : 3;
      return wanted.length
        ? names.filter((name) => has(`${name} ${descriptions[name] ?? ""}`)).sort((a, b) => rank(a) - rank(b))
        : [];
    },
    shown: ({ found, showsAll }) => (showsAll ? found : found.slice(0, MOST_SHOWN)),
  },
  updated() {
    if (this.typed && !this.showsAll) this.$el.scrollIntoView({ block: "nearest" });
  },
  methods: {
    pick(name) {
      if (!name) return;
      this.$emit("pick", name);
      [this.typed, this.showsAll] = ["", false];
    },
  },
  template: `
    <div class="creature-search stack">
      <input type="search" v-model="typed" :aria-label="label" :placeholder="'Search ' + counted(names.length, 'creature') + ' by name or kind'" autocomplete="off" @keydown.enter.prevent="pick(found[0])">
      <button v-for="name in shown" type="button" class="quiet" @click="pick(name)"><b>{{ name }}</b> <small>{{ descriptions[name] }}</small></button>
      <button v-if="shown.length < found.length" type="button" class="quiet" @click="showsAll = true">Show all {{ found.length }}</button>
      <p v-if="typed.trim() && !found.length" class="hint" role="status">No creature fits those words.</p>
    </div>`,
};

// The GM's modifier to one roll of a step.
export default {
  props: { modifier: Object, verb: String },
  computed: {
    usual: ({ verb }) => (verb === "attack" ? verb : "check"),
    others: ({ usual }) =>
      ["attack", "defense", "damage", "armor", "check", "healing"].filter((roll) => roll !== usual),
  },
  template: `
    <label class="field narrow">Modifier <input v-model="modifier.amount" placeholder="+2 or -1d6" autocomplete="off"></label>
    <label class="field narrow">To the roll for
      <select v-model="modifier.roll"><option value="">{{ usual }}</option><option v-for="roll in others">{{ roll }}</option></select>
    </label>
    <label class="field">Because of <input v-model="modifier.why" placeholder="high ground" autocomplete="off"></label>`,
};

// A field whose text counts only once it is typed in full. It keeps that text until the server has taken or refused it.
export default {
  props: { label: String, value: { type: String, default: "" } },
  emits: ["set"],
  inject: ["doc"],
  data: () => ({ typed: null }),
  watch: {
    value() {
      this.typed = null;
    },
    "doc.refused"(refused) {
      if (refused) this.typed = null;
    },
  },
  methods: {
    finish({ target }) {
      this.$emit("set", target.value.trim());
      if (!this.value) this.typed = target.value = "";
    },
  },
  template: `<input :aria-label="label" :value="typed ?? value" autocomplete="off" spellcheck="false" @input="typed = $event.target.value" @change="finish">`,
};

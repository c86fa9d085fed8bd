// The inputs that every form is made of, and a field that the server described from a schema (see forms.py).
import { useId } from "vue";
import { asText, fold, spaced } from "../words.js";

// A value that is not among the options stays, as one more.
export const DropDown = {
  props: { label: String, value: null, options: Array, none: String },
  emits: ["pick"],
  computed: {
    all({ options, value, none }) {
      const all = options.map((option) => (typeof option === "string" ? { value: option, label: option } : option));
      const own =
        value && !all.some((option) => fold(option.value) === fold(value)) ? [{ value, label: asText(value) }] : [];
      return [...(none || !value ? [{ value: "", label: none ?? "choose…" }] : []), ...own, ...all];
    },
    shown: ({ all, value }) => all.find((option) => fold(option.value) === fold(value ?? ""))?.value,
  },
  methods: {
    picked({ target }) {
      this.$emit("pick", target.value === this.shown ? (this.value ?? "") : target.value);
      this.$nextTick(() => (target.value = this.shown));
    },
  },
  template: `
    <select :aria-label="label" :value="shown" @change="picked">
      <option v-for="option in all" :value="option.value">{{ option.label }}</option>
    </select>`,
};

export const TextBox = {
  props: { label: String, value: null, hints: Array, placeholder: String, wide: Boolean },
  emits: ["type"],
  inheritAttrs: false,
  setup: () => ({ id: useId() }),
  // A field of one line would drop the line breaks.
  computed: { isLong: ({ value }) => typeof value === "string" && value.trim().includes("\n") },
  template: `
    <span v-if="value && typeof value === 'object'" class="kept">{{ asText(value) }} <small>Change this in the YAML.</small></span>
    <textarea v-else-if="isLong" :aria-label="label" :value="value" rows="4" @input="$emit('type', $event.target.value)"></textarea>
    <span v-else :class="['typed', { wide }]">
      <input v-bind="$attrs" :aria-label="label" :value="value ?? ''" :placeholder="placeholder" :list="hints?.length ? id : null" autocomplete="off" spellcheck="false"
        :size="Math.max(4, String(value || placeholder || '').length + 1)" @input="$emit('type', $event.target.value)">
      <datalist v-if="hints?.length" :id="id"><option v-for="hint in hints" :value="hint" /></datalist>
    </span>`,
};

// The input for a field that holds no other fields. `names` are the combatants, skills or the like that it may name.
export const FieldInput = {
  props: { field: Object, label: String, value: null, names: Array, none: String, placeholder: String },
  emits: ["set"],
  computed: {
    options({ field, names }) {
      if (field.kind === "flag") return ["true", "false"].map((value) => ({ value, label: asText(value) }));
      const said = (value) => field.phrases?.[value] ?? field.phrases?.["*"]?.replace("*", () => value);
      const own = (field.choices ?? []).map(String).map((value) => ({ value, label: said(value) ?? spaced(value) }));
      return own.length ? own : (names ?? []).map((value) => ({ value, label: said(value) ?? value }));
    },
    // A name that has words for each of its values is chosen by them. A number may be any, and so is typed.
    isChosen: ({ field }) => ["choice", "flag"].includes(field.kind) || (field.kind === "text" && !!field.phrases),
    ticked: {
      get() {
        return [this.value ?? []].flat().map(String);
      },
      set(values) {
        this.$emit("set", values);
      },
    },
  },
  template: `
    <div v-if="field.kind === 'several'" class="chips">
      <label v-for="option in options" class="chip"><input type="checkbox" :value="option.value" v-model="ticked"> {{ option.label }}</label>
    </div>
    <DropDown v-else-if="isChosen" :label="label" :value="value" :options="options" :none="none" @pick="$emit('set', $event)" />
    <TextBox v-else wide :label="label" :value="Array.isArray(value) ? value.join(', ') : value" :hints="names" :placeholder="placeholder"
      :inputmode="field.kind === 'number' && field.least !== null && field.least >= 0 ? 'numeric' : null" @type="$emit('set', $event)" />`,
};

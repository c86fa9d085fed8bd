// One field of a form, as the server described it from a step's schema.
import { useId } from "vue";
import { spaced } from "../words.js";

export default {
  props: { field: Object, modelValue: null, combatants: Array, skills: Array },
  emits: ["update:modelValue"],
  setup: () => ({ id: useId() }),
  computed: {
    value: {
      get() {
        return this.modelValue ?? { several: [], flag: false }[this.field.kind] ?? "";
      },
      set(value) {
        this.$emit("update:modelValue", value);
      },
    },
    choices() {
      return { combatant: this.combatants, skill: this.skills }[this.field.names] ?? this.field.choices;
    },
  },
  methods: {
    shown(choice) {
      return this.field.names ? choice : spaced(String(choice));
    },
  },
  template: `
    <label v-if="field.kind === 'flag'" class="check" :title="field.help">
      <input type="checkbox" v-model="value"> <span>{{ field.label }} <small>{{ field.help }}</small></span>
    </label>
    <fieldset v-else-if="field.kind === 'several'" class="field wide">
      <legend>{{ field.label }} <small>{{ field.help }}</small></legend>
      <div class="chips">
        <label v-for="choice in choices" class="chip"><input type="checkbox" :value="choice" v-model="value"> {{ shown(choice) }}</label>
      </div>
    </fieldset>
    <div v-else class="field">
      <label :for="id">{{ field.label }}</label>
      <select v-if="field.kind === 'choice'" :id="id" v-model="value" :aria-describedby="id + '-help'">
        <option value="">{{ field.required ? "Choose…" : "As usual" }}</option>
        <option v-for="choice in choices" :value="choice">{{ shown(choice) }}</option>
      </select>
      <template v-else>
        <input :id="id" v-model="value" :list="choices?.length ? id + '-list' : null" autocomplete="off" :aria-describedby="id + '-help'"
          :inputmode="field.kind === 'number' && field.least >= 0 ? 'numeric' : null">
        <datalist :id="id + '-list'"><option v-for="choice in choices" :value="choice" /></datalist>
      </template>
      <small :id="id + '-help'">{{ field.help }}</small>
    </div>`,
};

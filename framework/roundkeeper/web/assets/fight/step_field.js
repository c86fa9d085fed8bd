// A field of a step, with its label and its help.
import { useId } from "vue";

export default {
  props: { field: Object, modelValue: null, combatants: Array, skills: Array, zones: Array },
  emits: ["update:modelValue"],
  setup: () => ({ id: useId() }),
  computed: {
    names: ({ field, combatants, skills, zones }) =>
      ({ combatant: combatants, skill: skills, zone: zones?.map((zone) => zone.name) })[field.names],
    // Without a map, a move's destination is any words.
    isAZone: ({ field, zones }) => field.names === "zone" && field.kind === "text" && zones?.length > 0,
  },
  template: `
    <label v-if="field.kind === 'flag'" class="check" :title="field.help">
      <input type="checkbox" :checked="!!modelValue" @change="$emit('update:modelValue', $event.target.checked)"> <span>{{ field.label }} <small>{{ field.help }}</small></span>
    </label>
    <fieldset v-else-if="field.kind === 'several'" class="field wide">
      <legend>{{ field.label }} <small>{{ field.help }}</small></legend>
      <FieldInput :field="field" :value="modelValue" :names="names" @set="$emit('update:modelValue', $event)" />
    </fieldset>
    <div v-else class="field">
      <label :for="id">{{ field.label }}</label>
      <FieldInput :id="id" :field="isAZone ? { ...field, kind: 'choice' } : field" :value="modelValue" :names="names" :none="field.required || isAZone ? 'Choose…' : 'As usual'" :aria-describedby="id + '-help'"
        @set="$emit('update:modelValue', $event)" />
      <small :id="id + '-help'">{{ isAZone ? "" : field.help }}</small>
    </div>`,
};

// One part of a sheet and its value, each in a field of its own.
import { useId } from "vue";

export default {
  props: { row: Object, partLabel: String, valueLabel: String, required: Boolean },
  setup: () => ({ id: useId() }),
  template: `
    <label class="field">{{ partLabel }} <input v-model="row.part" :list="id" placeholder="choose, or type a skill" autocomplete="off" :required="required"></label>
    <datalist :id="id"><option v-for="part in state.menus.sheet_parts" :value="part" /></datalist>
    <label class="field">{{ valueLabel }} <input v-model="row.value" autocomplete="off" :required="required"></label>`,
};

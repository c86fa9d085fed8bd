// An estimated chance: its figure and a bar, each with its interval.
export default {
  props: { label: String, of: Object, faint: Boolean },
  template: `
    <div :class="['outcome', { faint }]">
      <span>{{ label }}</span>
      <span><b>{{ percent(of.value) }}</b> <small>({{ percent(of.low) }} to {{ percent(of.high) }})</small></span>
      <div class="bar" aria-hidden="true">
        <span :style="{ width: 100 * of.value + '%' }"></span>
        <i :style="{ left: 100 * of.low + '%', right: 100 - 100 * of.high + '%' }"></i>
      </div>
    </div>`,
};

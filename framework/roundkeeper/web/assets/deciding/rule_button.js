// An optional rule with its cost and effect, to be taken or left.
import Standing from "./standing.js";

export default {
  props: { name: String, rule: String, words: String, taken: Boolean },
  emits: ["take"],
  components: { Standing },
  template: `
    <div class="offer one-line">
      <button type="button" class="choice" :aria-pressed="taken" @click="$emit('take', !taken)"><b>{{ rule }}</b><small>{{ words }}</small></button>
      <Standing :name="name" :rule="rule" @set="$emit('take', $event === 'always')" />
    </div>`,
};

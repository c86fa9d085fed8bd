// The answers to a question about a defense or about optional rules. A tap only chooses, and the large button answers.
import { send } from "../messages.js";
import { capital } from "../words.js";
import RuleButton from "./rule_button.js";

export default {
  props: { question: Object },
  emits: ["answer"],
  components: { RuleButton },
  data: ({ question }) => ({ taken: question.several ? [] : [question.options[0]], isStanding: false }),
  computed: {
    label({ question, taken }) {
      if (!question.several) return `Defend: ${taken[0]}`;
      return taken.length ? `Use ${taken.join(" and ")}` : "Go on without";
    },
  },
  methods: {
    capital,
    take(rule, isTaken) {
      this.taken = this.question.options.filter((each) => (each === rule ? isTaken : this.taken.includes(each)));
    },
    async go() {
      const { who: name, choice } = this.question;
      if (this.isStanding) await send("standing", { name, choice, answer: this.taken[0] });
      this.$emit("answer", { text: this.taken.join("\n") });
    },
  },
  template: `
    <div class="choices" role="group" aria-label="Choices">
      <template v-for="(option, at) in question.options" :key="option">
        <RuleButton v-if="question.several" :name="question.who" :rule="option" :words="question.details[at]" :taken="taken.includes(option)" @take="take(option, $event)" />
        <button v-else class="choice" :aria-pressed="taken[0] === option" @click="taken = [option]"><b>{{ capital(option) }}</b><small>{{ question.details[at] }}</small></button>
      </template>
    </div>
    <div class="line-up">
      <button class="primary" @click="go">{{ label }}</button>
      <label v-if="question.choice" class="check"><input type="checkbox" v-model="isStanding"> <span>Always, without asking</span></label>
      <slot />
    </div>`,
};

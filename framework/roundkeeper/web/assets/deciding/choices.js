// The answers to a question about a defense, optional rules or both. A tap only chooses, and the large button answers.
import { send } from "../messages.js";
import RuleButton from "./rule_button.js";

export default {
  props: { question: Object },
  emits: ["answer"],
  components: { RuleButton },
  data: ({ question }) => ({ way: question.options[0], ticked: {}, isStanding: false }),
  computed: {
    taken: ({ question, ticked }) => question.rules.map(([rule]) => rule).filter((rule) => ticked[rule] === true),
    label({ way, taken }) {
      if (way) return `Defend: ${[way, ...taken].join(", with ")}`;
      return taken.length ? `Use ${taken.join(" and ")}` : "Go on without";
    },
  },
  methods: {
    async go() {
      const { who: name, choice } = this.question;
      if (this.isStanding) await send("standing", { name, choice, answer: this.way });
      this.$emit("answer", { text: [this.way, ...this.taken].filter(Boolean).join("\n") });
    },
  },
  template: `
    <div v-if="question.options.length" class="choices" role="group" aria-label="Choices">
      <button v-for="(option, at) in question.options" :key="option" class="choice" :aria-pressed="way === option" @click="way = option"><b>{{ capital(option) }}</b><small>{{ question.details[at] }}</small></button>
    </div>
    <div v-if="question.rules.length" class="line-up" role="group" aria-label="Optional rules">
      <RuleButton v-for="[rule, words] in question.rules" :key="rule" :name="question.who" :rule="rule" :words="words" :taken="taken.includes(rule)" @take="ticked[rule] = $event" />
    </div>
    <div class="line-up">
      <button class="primary" @click="go">{{ label }}</button>
      <label v-if="question.choice" class="check"><input type="checkbox" v-model="isStanding"> <span>Always {{ way }}, without asking</span></label>
      <slot />
    </div>`,
};

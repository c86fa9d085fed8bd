// The question that is open: dice to throw, or a choice.
import { isWaiting, useAct } from "../messages.js";
import { capital } from "../words.js";
import Findings from "./findings.js";

export default {
  props: { question: Object, mayCancel: Boolean },
  components: { Findings },
  setup: () => ({ act: useAct() }),
  data: () => ({ faces: "", total: "" }),
  computed: {
    // The terminal's way to answer is in the text, and here the buttons stand for it.
    text: ({ question }) => question.text.replace(/ \(y\/N\)$| \(1\) .*$/s, ""),
  },
  mounted() {
    // A player's question must not take the keys from a GM who is in the middle of typing.
    const isTyping = document.activeElement.matches("input") && document.activeElement.value && !isWaiting();
    if (matchMedia("(pointer: coarse)").matches) navigator.userActivation?.hasBeenActive && navigator.vibrate?.(120);
    else if (!isTyping) this.$el.querySelector("input")?.focus();
  },
  methods: {
    capital,
    async answer(text) {
      await this.act.run("answer", { text });
      for (const finding of this.act.refused ?? [])
        finding.message = finding.message.replace("as t14", "in its own field");
    },
    typed() {
      const [faces, total] = [this.faces.trim(), this.total.trim()];
      if (Boolean(faces) !== Boolean(total)) this.answer(faces.replace(/[.\s]+/g, " ") || `t${total}`);
      else
        this.act.refused = [{ severity: "error", message: `type the faces or the total${faces ? ", not both" : ""}` }];
    },
  },
  template: `
    <section class="question" aria-label="Question">
      <p role="status">{{ text }}</p>
      <form v-if="question.dice" class="line-up" @submit.prevent="typed">
        <label class="field">Faces of {{ question.dice }} <input v-model="faces" inputmode="decimal" autocomplete="off" placeholder="as they fell"></label>
        <label class="field narrow">Or the total <input v-model="total" inputmode="numeric" autocomplete="off" placeholder="all told"></label>
        <button class="primary">Enter</button>
        <button type="button" @click="answer('')">Roll it for me</button>
        <button v-if="mayCancel" type="button" class="quiet" @click="act.run('cancel')">Cancel the step</button>
      </form>
      <div v-else class="line-up">
        <button v-for="(option, at) in question.options" :class="{ primary: !at }" @click="answer(option)">{{ capital(option) }}</button>
        <button v-if="mayCancel" class="quiet" @click="act.run('cancel')">Cancel the step</button>
      </div>
      <Findings :of="act.refused" />
    </section>`,
};

// The question that is open: dice to throw, or a choice.

import { isWaiting, useAct } from "../messages.js";
import { useKept } from "../parts/stored.js";
import { fight } from "../state.js";
import Choices from "./choices.js";

export default {
  props: { question: Object, mayCancel: Boolean, mayGoBack: Boolean },
  components: { Choices },
  setup(props) {
    const { round, log } = fight.value;
    const about = () => JSON.stringify([props.question.text, round, log.at(-1)?.told]);
    return { act: useAct(), ...useKept("dice", about, () => ({ faces: "", total: "" })) };
  },
  watch: {
    total() {
      this.act.refused = null;
    },
  },
  mounted() {
    this.cursorWasIn = document.activeElement;
    // In a long dialog, such as Upkeep, it would otherwise be out of sight.
    this.$el.scrollIntoView({ block: "center" });
    // A player's question must not take the keys from a GM who is in the middle of typing.
    const isTyping = document.activeElement.matches("input") && document.activeElement.value && !isWaiting();
    if (matchMedia("(pointer: coarse)").matches) navigator.userActivation?.hasBeenActive && navigator.vibrate?.(120);
    else if (!isTyping) this.$el.querySelector("input:not([type=checkbox])")?.focus();
  },
  beforeUnmount() {
    sessionStorage.removeItem("dice");
    if (this.$el.contains(document.activeElement)) this.cursorWasIn.focus();
  },
  methods: {
    answer(message) {
      this.act.run("answer", message);
    },
    typed() {
      const [faces, total] = [this.faces.trim(), this.total.trim()];
      if (Boolean(faces) !== Boolean(total)) this.answer({ faces, total });
      else this.act.refuse(`type the faces or the total${faces ? ", not both" : ""}`);
    },
  },
  template: `
    <section class="question stack" aria-label="Question">
      <p role="status">{{ isolated(state.question_text) }}</p>
      <form v-if="question.dice" class="line-up" @submit.prevent="typed">
        <label class="field">Faces of {{ question.dice }} <input v-model="faces" inputmode="decimal" autocomplete="off" placeholder="as they fell"></label>
        <label class="field narrow">Or the total <input v-model="total" inputmode="numeric" autocomplete="off" placeholder="all told"></label>
        <button class="primary">Enter</button>
        <button type="button" @click="answer({})">Roll it for me</button>
        <button v-if="mayCancel" type="button" class="quiet" @click="act.run('cancel')">Cancel the step</button>
      </form>
      <Choices v-else-if="question.details.length || question.rules.length" :question="question" @answer="answer">
        <button v-if="mayCancel" class="quiet" @click="act.run('cancel')">Cancel the step</button>
      </Choices>
      <div v-else class="line-up">
        <button v-for="(option, at) in question.options" :class="{ primary: !at }" @click="answer({ text: option })">{{ capital(option) }}</button>
        <button v-if="mayCancel" class="quiet" @click="act.run('cancel')">Cancel the step</button>
      </div>
      <div v-if="mayGoBack" class="line-up"><button class="quiet" @click="act.run('go_back')">Change the last answer</button></div>
      <Findings :of="act.refused" />
      <div v-if="total && act.refused?.[0].may_insist" class="line-up"><button @click="answer({ total, insists: true })">Take {{ total }} all the same</button></div>
    </section>`,
};

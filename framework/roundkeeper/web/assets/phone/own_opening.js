// A player's answer to the question that the round opens with.
import { useAct } from "../messages.js";

export default {
  props: { asked: Object, round: Number },
  setup: () => ({ act: useAct() }),
  data: ({ asked }) => ({ answer: asked.answers[0][0] }),
  template: `
    <section class="question stack" aria-label="The round opens">
      <p role="status">{{ asked.question }}</p>
      <div class="choices" role="group" aria-label="Answers">
        <button v-for="[name, words] in asked.answers" class="choice short" :aria-pressed="answer === name" @click="answer = name"><b>{{ name }}</b><small>{{ words }}</small></button>
      </div>
      <button class="primary" @click="act.run('opening', { answer, round })">Answer {{ answer }}</button>
      <Findings :of="act.refused" />
    </section>`,
};

// The terminal's typed line, with completion.

import { remarks, send, useAct } from "../messages.js";
import { useStored } from "../parts/stored.js";

export default {
  setup: () => ({ act: useAct(), remarks, text: useStored(sessionStorage, "typed line", "") }),
  data: () => ({ offer: null, at: 0, typed: [], back: 0 }),
  computed: {
    choices: ({ offer, text }) =>
      offer?.text === text ? offer.choices.filter((each) => offer.before + each !== text) : [],
  },
  methods: {
    focus() {
      this.$refs.input.focus();
    },
    // One request at a time, so that a quick typist's steps do not queue behind their own keys.
    async complete() {
      if (this.isCompleting) return;
      this.isCompleting = true;
      while (this.text && this.offer?.text !== this.text) {
        const text = this.text;
        [this.offer, this.at] = [{ choices: [], ...(await send("complete", { text })), text }, 0];
      }
      this.isCompleting = false;
    },
    take(choice) {
      this.text = `${this.offer.before}${choice} `;
      this.focus();
      this.complete();
    },
    tab(event) {
      if (!this.choices.length) return;
      event.preventDefault();
      this.take(this.choices[this.at]);
    },
    move(step) {
      if (this.choices.length) {
        this.at = (this.at + step + this.choices.length) % this.choices.length;
      } else {
        this.back = Math.max(0, Math.min(this.typed.length, this.back - step));
        this.text = this.back ? this.typed.at(-this.back) : "";
      }
    },
    escape() {
      if (this.choices.length) this.offer = null;
      else this.$refs.input.blur();
    },
    async enter() {
      const text = this.text;
      this.offer = null;
      if (text.trim() && (await this.act.run("line", { text }))) {
        this.typed.push(text);
        this.back = 0;
        if (this.text.startsWith(text)) this.text = this.text.slice(text.length);
      }
    },
  },
  template: `
    <form class="typing stack" @submit.prevent="enter">
      <div v-if="remarks.lines.length" class="remarks" role="status">
        <div tabindex="0"><LogLines :lines="remarks.lines" /></div>
        <button type="button" class="icon" aria-label="Dismiss" @click="remarks.lines = []"><Icon name="close" /></button>
      </div>
      <Findings :of="act.refused" />
      <div class="typed">
        <ul v-show="choices.length" id="completions" role="listbox" aria-label="Completions">
          <li v-for="(choice, index) in choices" class="apart" :id="'completion-' + index" role="option" :aria-selected="index === at" @mousedown.prevent="take(choice)">{{ choice }}<kbd v-if="index === at" aria-hidden="true">Tab</kbd></li>
        </ul>
        <input ref="input" v-model="text" role="combobox" aria-label="Type a step" aria-controls="completions" :aria-expanded="choices.length > 0"
          :aria-activedescendant="choices.length ? 'completion-' + at : null" placeholder="Or type what happens  ( / )" autocomplete="off" autocapitalize="off" spellcheck="false"
          @input="act.refused = null; complete()" @blur="offer = null" @keydown.tab.exact="tab" @keydown.up.prevent="move(-1)" @keydown.down.prevent="move(1)" @keydown.esc="escape">
      </div>
    </form>`,
};

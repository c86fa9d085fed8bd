// What the chosen action would roll, with the optional rules that can be settled before going.

import { isMovement } from "../fight/action_draft.js";
import { send } from "../messages.js";
import RuleButton from "./rule_button.js";

const WHILE_TYPING_MS = 120;

export default {
  props: { draft: Object },
  components: { RuleButton },
  data: () => ({ shown: null }),
  computed: {
    // All that the answer depends on. It is null while there is nothing to try.
    asked({ draft, state }) {
      if (!state.acting || !draft.option || draft.lacksTarget || isMovement(draft.option)) return null;
      if (draft.option.refused && !draft.force) return null;
      return JSON.stringify([{ ...draft.message(), chosen: draft.ticked }, state.fight.log.at(-1), state.standing]);
    },
  },
  watch: {
    asked: {
      immediate: true,
      handler(asked) {
        clearTimeout(this.timer);
        if (asked) this.timer = setTimeout(this.look, this.shown ? WHILE_TYPING_MS : 0, asked);
        else this.show(null);
      },
    },
  },
  unmounted() {
    clearTimeout(this.timer);
  },
  methods: {
    async look(asked) {
      const { preview = null } = await send("preview", JSON.parse(asked)[0]);
      if (asked === this.asked) this.show(preview);
    },
    // Only a rule whose button has been in sight counts as settled.
    show(preview) {
      this.shown = preview;
      this.draft.offered = preview?.rules ?? [];
    },
  },
  template: `
    <div v-if="shown && (shown.dice || shown.rules.length || shown.chances.length)" class="preview">
      <p role="status">
        <b v-if="shown.dice">{{ shown.dice }}</b>
        <span class="hint">{{ shown.terms.join(" ") }}</span>
        <span v-for="each in shown.chances" class="badge">{{ each.percent % 100 ? "About " : "" }}{{ each.percent }}% to hit<template v-if="shown.chances.length > 1">&nbsp;<bdi>{{ each.target }}</bdi></template></span>
      </p>
      <RuleButton v-for="rule in shown.rules" :key="rule.name" :name="state.acting.name" :rule="rule.name" :words="rule.words"
        :taken="draft.ticked[rule.name] ?? rule.taken" @take="draft.ticked[rule.name] = $event" />
    </div>`,
};

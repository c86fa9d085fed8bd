// What the chosen action would roll, with the optional rules that can be settled before going.

import { computed, watchEffect } from "vue";
import { isMovement } from "../fight/action_draft.js";
import { useAnswer } from "../messages.js";
import { state } from "../state.js";
import RuleButton from "./rule_button.js";

const WHILE_TYPING_MS = 120;

// All that the preview depends on. It is null while there is nothing to try.
function trialOf(draft) {
  const { acting, stamp, standing } = state.value;
  if (!acting || !draft.option || draft.lacksTarget || isMovement(draft.option)) return null;
  return draft.option.refused && !draft.force ? null : { ...draft.message(), chosen: draft.ticked, stamp, standing };
}

export default {
  props: { draft: Object },
  components: { RuleButton },
  setup({ draft }) {
    const answer = useAnswer("preview", () => trialOf(draft), WHILE_TYPING_MS);
    const shown = computed(() => answer.value?.preview);
    // Only a rule whose button has been in sight counts as settled.
    watchEffect(() => (draft.offered = shown.value?.rules ?? []));
    return { shown };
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

// The house rules in words.
export default {
  props: { rules: Array },
  template: `
    <p v-if="!rules.length" class="hint">There are no house rules: the game is played as it is written.</p>
    <ul v-else class="listing">
      <li v-for="rule in rules">
        <div>
          <b>{{ rule.name }}</b> <span class="badge">{{ rule.kind }}</span>
          <p v-if="rule.description">{{ rule.description }}</p>
          <p :class="{ hint: rule.description }" class="lines">{{ rule.words }}</p>
        </div>
      </li>
    </ul>`,
};

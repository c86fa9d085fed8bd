// A player's own turn.
import { inject } from "vue";
import { useAct } from "./messages.js";
import { useDraft } from "./parts/draft.js";
import Field from "./parts/field.js";
import Findings from "./parts/findings.js";
import { capital } from "./words.js";

// A game's own verbs come last, and out of turn they are the ones that matter.
const likeliest = (verbs) => (verbs.includes("attack") ? "attack" : verbs.at(-1));

export default {
  components: { Field, Findings },
  setup() {
    const state = inject("state");
    const draft = useDraft(
      () => state.value.acting,
      () => state.value.forms,
    );
    return { state, draft, act: useAct() };
  },
  computed: {
    acting: ({ state }) => state.acting,
    allowed: ({ acting }) => Object.keys(acting?.options ?? {}).filter((verb) => !acting.options[verb].refused),
    isMyTurn: ({ allowed }) => allowed.includes("pass"),
    names: ({ state }) => state.fight.combatants.map((who) => who.name),
    targets({ state, draft }) {
      const { combatants } = state.fight;
      const { side } = combatants.find((who) => who.name === state.me);
      const legal = combatants.filter((who) => draft.option.targets.includes(who.name));
      const foes = legal.filter((who) => who.side !== side && who.standing);
      return draft.verb === "attack" && foes.length && !this.showsAll ? foes : legal;
    },
    waiting({ state: { fight, me }, acting }) {
      if (fight.question) return `Waiting for ${fight.question.who} to answer.`;
      if (fight.over) return "The fight is over.";
      if (!fight.in_round) return `Waiting for the GM to start round ${fight.round + 1}.`;
      if (!acting || fight.next === me) return "Waiting for the GM.";
      return fight.combatants.find((who) => who.name === me).acted
        ? "You have acted this round."
        : `${capital(acting.options.attack.refused)}.`;
    },
  },
  data: () => ({ showsAll: false, isOpened: false }),
  watch: {
    "state.fight.round"() {
      this.isOpened = false;
    },
    allowed: {
      handler(verbs) {
        if (verbs.length && !verbs.includes(this.draft.verb)) this.draft.choose(likeliest(verbs));
        else if (verbs.includes("attack") && !this.couldAttack) this.draft.choose("attack");
        if (this.acting) this.couldAttack = verbs.includes("attack");
      },
      immediate: true,
    },
  },
  methods: {
    async go() {
      if (this.draft.lacksTarget) this.act.refused = [{ severity: "error", message: "pick the target first" }];
      else if (await this.act.run("step", this.draft.message())) {
        this.draft.clear();
        this.isOpened = false;
        if (this.allowed.length) this.draft.choose(likeliest(this.allowed));
      }
    },
  },
  template: `
    <div>
      <form v-if="allowed.length && (isMyTurn || isOpened)" class="turn" aria-label="Your turn" @submit.prevent="go">
        <h2>{{ isMyTurn ? "Your turn" : "Out of turn" }}</h2>
        <div class="tabs" role="group" aria-label="What you do">
          <button v-for="verb in allowed" type="button" :aria-pressed="draft.verb === verb" @click="draft.choose(verb)">{{ state.forms[verb].label }}</button>
        </div>
        <p v-if="draft.verb !== 'attack'" class="hint">{{ draft.form.help }}</p>
        <div v-if="draft.weapon && draft.option.weapons.length > 1" class="chips" role="group" aria-label="Weapon">
          <button v-for="name in draft.option.weapons" type="button" :aria-pressed="draft.weapon.name === name" @click="draft.chosenWeapon = name">{{ name }}</button>
        </div>
        <div v-if="draft.aims" class="targets" role="group" aria-label="Target">
          <button v-for="who in targets" :key="who.name" type="button" :aria-label="'Target ' + who.name" :aria-pressed="draft.targets.includes(who.name)" @click="draft.aimAt(who.name)">{{ who.name }} <small>{{ who.health }}</small></button>
          <button v-if="targets.length < draft.option.targets.length" type="button" class="quiet" @click="showsAll = true">Someone else…</button>
        </div>
        <component :is="draft.verb === 'attack' ? 'details' : 'div'" v-if="draft.form.fields.length">
          <summary v-if="draft.verb === 'attack'">More options</summary>
          <div class="fields"><Field v-for="field in draft.form.fields" :key="draft.verb + field.key" :field="field" v-model="draft.values[field.key]" :combatants="names" :skills="acting.skills" /></div>
        </component>
        <button class="primary go" :class="{ waiting: draft.lacksTarget }">{{ draft.form.label }}<template v-if="draft.aims && draft.targets.length">&nbsp;{{ draft.targets.join(", ") }}</template><template v-if="draft.weapon"> with {{ draft.weapon.name }}</template></button>
        <Findings :of="act.refused" />
      </form>
      <div v-else class="resting">
        <p role="status">{{ waiting }}</p>
        <button v-for="verb in allowed" @click="draft.choose(verb); isOpened = true">{{ state.forms[verb].label }}…</button>
      </div>
    </div>`,
};

// A player's own turn.

import Preview from "../deciding/preview.js";
import { isMovement } from "../fight/action_draft.js";
import StepField from "../fight/step_field.js";
import { verbToward } from "../map/fight_map.js";
import { useAct } from "../messages.js";
import { isolated, sentence } from "../words.js";

const MOST_VERBS = 10;

export default {
  components: { StepField, Preview },
  props: { draft: Object },
  setup: () => ({ act: useAct() }),
  computed: {
    acting: ({ state }) => state.acting,
    allowed: ({ acting }) => Object.keys(acting?.options ?? {}).filter((verb) => !acting.options[verb].refused),
    isMyTurn: ({ allowed }) => allowed.includes("pass"),
    // On the player's own turn every action is there, and one that cannot be taken says why.
    verbs: ({ acting, allowed, isMyTurn }) => (isMyTurn ? Object.keys(acting.options) : allowed),
    // A long list would cover the map, so what anyone can do waits behind a button.
    shownVerbs({ verbs, acting, draft, showsEveryVerb }) {
      if (showsEveryVerb || verbs.length <= MOST_VERBS) return verbs;
      return verbs.filter((verb) => ["attack", "pass", draft.verb, ...acting.own_actions].includes(verb));
    },
    targets({ state, fight: { combatants }, draft }) {
      const { side } = combatants.find((who) => who.name === state.me);
      const legal = combatants.filter((who) => draft.option.targets.includes(who.name));
      const foes = legal.filter((who) => who.side !== side && who.standing);
      return draft.verb === "attack" && foes.length && !this.showsAll ? foes : legal;
    },
    // On a map, one that reaches nobody can be chosen too, to see how far off everyone is.
    weapons: ({ draft, acting }) =>
      draft.option.reach
        ? Object.keys(draft.option.reach).filter((name) => acting.left[name] !== 0)
        : draft.option.weapons,
    hasMap: ({ fight }) => fight.zones.length > 0,
    // On a map the destination is tapped.
    fields: ({ draft }) => (isMovement(draft.option) ? [] : draft.form.fields),
    isUnfinished: ({ draft }) => draft.lacksTarget || (isMovement(draft.option) && !draft.values.to),
    hint({ draft, hasMap, isUnfinished }) {
      const help = draft.verb === "attack" ? "" : draft.form.help;
      if (!hasMap || !isUnfinished) return draft.aimNote || help;
      if (isMovement(draft.option)) return `${help} Tap a lit zone.`;
      return `${help} ${draft.reach?.blast ? "Tap a zone to aim the blast." : "Tap a token to aim, or a lit zone to go there."}`;
    },
    reason: ({ draft }) => (draft.option.refused ? sentence(draft.option.refused) : ""),
    waiting({ fight, acting }) {
      if (fight.question) return isolated(`Waiting for ${fight.question.who} to answer.`);
      if (fight.over) return "The fight is over.";
      if (!fight.in_round) return `Waiting for the GM to start round ${fight.round + 1}.`;
      return acting ? sentence(acting.options.pass.refused) : "Waiting for the GM.";
    },
  },
  data: ({ draft }) => ({ showsAll: false, showsEveryVerb: false, isOpened: false, showsMore: draft.hasOptions }),
  watch: {
    "state.fight.round"() {
      this.isOpened = this.showsEveryVerb = false;
    },
    // What was chosen out of turn, such as a declaration, gives way to the attack once the turn comes.
    verbs(verbs, before) {
      if (verbs.includes("attack") && before.length && !before.includes("attack")) this.draft.clear();
      if (this.acting && !verbs.includes(this.draft.verb)) this.isOpened = false;
    },
  },
  methods: {
    // For the map. A player cannot undo, so a tap only chooses the zone, and the button goes there.
    headFor(zone) {
      const { draft, acting } = this;
      const verb = acting && verbToward(zone, acting.options, isMovement(draft.option) && draft.verb);
      if (!verb) return false;
      draft.choose(verb);
      draft.values.to = zone;
      this.isOpened = true;
      this.act.refused = null;
      return true;
    },
    toggleMore({ target }) {
      this.showsMore = target.open;
      if (!target.open) this.draft.forgetOptions();
    },
    async go() {
      if (this.draft.lacksTarget) this.act.refuse("pick the target first");
      else if (this.isUnfinished) this.act.refuse("tap the zone on the map first");
      else if (await this.act.run("step", this.draft.message())) {
        this.draft.clear();
        this.isOpened = false;
      }
    },
  },
  template: `
    <div>
      <form v-if="allowed.length && (isMyTurn || isOpened)" class="turn stack" aria-label="Your turn" @submit.prevent="go">
        <h2>{{ isMyTurn ? "Your turn" : fight.in_round ? "Out of turn" : "Between rounds" }}</h2>
        <div class="tabs" role="group" aria-label="What you do">
          <button v-for="verb in shownVerbs" type="button" :class="{ barred: acting.options[verb].refused }" :aria-pressed="draft.verb === verb" @click="draft.choose(verb)">{{ state.forms[verb].label }}{{ draft.left(verb) }}</button>
          <button v-if="shownVerbs !== verbs" type="button" class="quiet" @click="showsEveryVerb = true">More actions…</button>
        </div>
        <p v-if="reason" role="status">{{ reason }}</p>
        <p v-else-if="hint" :class="{ hint: !draft.aimNote }" role="status">{{ isolated(hint) }}</p>
        <div v-if="draft.weapon && weapons.length > 1" class="chips" role="group" aria-label="Weapon">
          <button v-for="name in weapons" type="button" :aria-pressed="draft.weapon.name === name" @click="draft.chosenWeapon = name">{{ name }}{{ draft.left(name) }}</button>
        </div>
        <div v-if="draft.aims && !reason && !hasMap" class="targets" role="group" aria-label="Target">
          <button v-for="who in targets" :key="who.name" type="button" :aria-label="'Target ' + who.name" :aria-pressed="draft.targets.includes(who.name)" @click="draft.aimAt(who.name)"><bdi>{{ who.name }}</bdi> <small>{{ who.health }}</small></button>
          <button v-if="targets.length < draft.option.targets.length" type="button" class="quiet" @click="showsAll = true">Someone else…</button>
        </div>
        <component :is="draft.verb === 'attack' ? 'details' : 'div'" v-if="fields.length && !reason" :open="showsMore" @toggle="toggleMore">
          <summary v-if="draft.verb === 'attack'">More options</summary>
          <div class="fields"><StepField v-for="field in fields" :key="draft.verb + field.key" :field="field" v-model="draft.values[field.key]" :combatants="draft.nameable" :skills="acting.skills" :zones="fight.zones" /></div>
        </component>
        <Preview :draft="draft" />
        <button v-if="!reason" class="primary go" :class="{ waiting: isUnfinished }">{{ draft.form.label }}<template v-if="draft.object">&nbsp;<bdi>{{ draft.object }}</bdi></template><template v-if="draft.weapon"> with {{ draft.weapon.name }}{{ draft.left(draft.weapon.name) }}</template></button>
        <Findings :of="act.refused" />
      </form>
      <div v-else class="resting line-up">
        <p role="status">{{ waiting }}</p>
        <button v-if="state.may_cancel" @click="act.run('cancel')">Take it back</button>
        <button v-if="fight.question?.back === state.me" @click="act.run('go_back')">Change my answer</button>
        <button v-for="verb in allowed" @click="draft.choose(verb); isOpened = true">{{ state.forms[verb].label }}…</button>
      </div>
    </div>`,
};

// The GM's panel for whoever acts: the verb, its fields, and the go.
import Preview from "../deciding/preview.js";
import { isMovement } from "../fight/action_draft.js";
import StepField from "../fight/step_field.js";
import { send, useAct } from "../messages.js";
import { capital } from "../words.js";
import Modifier from "./modifier.js";

export default {
  props: { draft: Object },
  components: { StepField, Modifier, Preview },
  setup: () => ({ act: useAct() }),
  // Options that were kept through a reload, or through a question that was cancelled, must be in sight.
  data: ({ draft }) => ({ showsMore: draft.hasOptions }),
  computed: {
    acting: ({ state }) => state.acting,
    fields: ({ draft, showsMore }) =>
      showsMore || (draft.verb !== "attack" && !isMovement(draft.option)) ? draft.form.fields : [],
    hint({ draft, state }) {
      if (draft.aimNote) return draft.aimNote;
      if (draft.option.refused && !draft.force)
        return `${capital(draft.option.refused.replace("`start`", "starting it"))}.`;
      if (isMovement(draft.option)) return `${draft.form.help} Click a lit zone.`;
      const clicked = draft.reach?.blast ? "a zone" : state.fight.zones.length ? "a token" : "a card";
      if (draft.lacksTarget) return `Click ${clicked} to pick the target.`;
      return draft.verb === "attack" ? "" : draft.form.help;
    },
  },
  watch: {
    "draft.whose"() {
      this.showsMore = false;
      this.act.refused = null;
    },
    "draft.verb"() {
      this.act.refused = null;
    },
  },
  methods: {
    pickActor: (name) => send("pick_actor", { name }),
    pickWeapon(name) {
      this.draft.improvised = name ? null : { name: "", damage: "", skill: this.acting.skills[0] };
      this.draft.chosenWeapon = name;
    },
    toggleMore() {
      this.showsMore = !this.showsMore;
      if (!this.showsMore) this.draft.forgetOptions();
    },
    async go() {
      if (this.draft.lacksTarget) this.act.refuse("pick the target first: click its card");
      else if (await this.act.run("step", this.draft.message())) this.draft.clear();
    },
  },
  template: `
    <form class="action stack" aria-label="Action" @submit.prevent="go">
      <div class="line-up">
        <select class="actor" aria-label="Who acts" :value="acting.name" @change="pickActor($event.target.value)">
          <option v-for="name in everyone" :value="name">{{ name }}</option>
        </select>
        <div class="tabs" role="group" aria-label="What they do">
          <button v-for="(option, verb) in acting.options" type="button" :aria-pressed="draft.verb === verb"
            :class="{ barred: option.refused }" :title="option.refused ?? state.forms[verb].help" @click="draft.choose(verb)">{{ state.forms[verb].label }}{{ draft.left(verb) }}</button>
        </div>
      </div>
      <div v-if="fields.length || showsMore || draft.improvised" class="fields">
        <template v-if="draft.improvised">
          <label class="field">Weapon's name <input v-model="draft.improvised.name" placeholder="chair" required></label>
          <label class="field narrow">Its damage <input v-model="draft.improvised.damage" placeholder="1d6" required></label>
          <label class="field">Its skill <input v-model="draft.improvised.skill" required></label>
        </template>
        <Modifier v-if="showsMore" :modifier="draft.modifier" :verb="draft.verb" />
        <StepField v-for="field in fields" :key="draft.verb + field.key" :field="field" v-model="draft.values[field.key]" :skills="acting.skills" :zones="fight.zones"
          :combatants="draft.nameable" v-show="draft.verb !== 'attack' || field.kind !== 'several' || draft.targets.length" />
        <label v-if="showsMore" class="check"><input type="checkbox" v-model="draft.force"> <span>Force <small>Overrule the rules: out of turn, or a second time.</small></span></label>
      </div>
      <Preview :draft="draft" />
      <div class="line-up">
        <select v-if="draft.verb === 'attack'" aria-label="Weapon" :value="draft.improvised ? '' : draft.weapon?.name ?? '-'" @change="pickWeapon($event.target.value)">
          <option v-for="weapon in acting.weapons" :value="weapon.name">{{ weapon.name }}{{ draft.left(weapon.name) }}</option>
          <option v-if="!acting.weapons.length" value="-" disabled>No weapon</option>
          <option value="">Something else…</option>
        </select>
        <button class="primary go" :class="{ waiting: draft.lacksTarget }">{{ draft.form.label }}<template v-if="draft.object">&nbsp;{{ draft.object }}</template></button>
        <span class="hint spread">{{ isolated(hint) }}</span>
        <button type="button" class="quiet" :aria-expanded="showsMore" @click="toggleMore">{{ showsMore ? "Fewer options" : "More options" }}</button>
        <button type="button" title="Let their tactics choose" @click="act.run('auto', { names: [acting.name] })">Auto</button>
      </div>
      <Findings :of="act.refused" />
    </form>`,
};

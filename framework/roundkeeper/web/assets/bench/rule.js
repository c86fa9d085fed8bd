// A house rule, an action or a step of a plan, as a sentence.
import { Choose, Faults, IconButton, Type } from "./controls.js";
import Effects, { newEffect, Value } from "./effects.js";
import { copy, fold, isRecord, isYes } from "./spot.js";
import Test from "./test.js";

export const NEW_TRIGGER = { when: "damage_roll", then: { add: "1" } };
export const NEW_ACTION = { then: { heal: "1d4" } };
export const NEW_PLAN_STEP = { do: "attack" };

function put(spot, value) {
  if (value) spot.value = value;
  else spot.remove();
}

const Switch = {
  props: { spot: Object, label: String, help: String },
  methods: {
    isYes,
    set(isOn) {
      if (isOn !== isYes(this.spot.value)) put(this.spot, isOn && "true");
    },
  },
  template: `<label class="check"><input type="checkbox" :checked="isYes(spot.value)" @change="set($event.target.checked)"> <span>{{ label }} <small>{{ help }}</small></span></label>`,
};
const Description = {
  props: { spot: Object },
  components: { Type },
  methods: { put },
  template: `<div class="field">In words, for the players <Type wide label="In words, for the players" :value="spot.value" @type="put(spot, $event)" /></div>`,
};
// Keys that no menu here stands for.
const Rest = {
  props: { spot: Object, known: Array },
  components: { Faults, IconButton, Type },
  computed: { keys: ({ spot, known }) => spot.keys.filter((key) => !known.includes(fold(key))) },
  template: `
    <div v-for="key in keys" class="parts">
      <div class="sentence">{{ key }} <Type :label="key" :value="spot.at(key).value" @type="spot.at(key).value = $event" /><IconButton :label="'Remove ' + key" @click="spot.at(key).remove()" /></div>
      <Faults :spot="spot.at(key)" />
    </div>`,
};
const components = { Choose, Description, Effects, Faults, IconButton, Rest, Switch, Test, Type, Value };

const MORE = ["after_roll", "optional", "use_if", "once_per", "watch", "description"];
const Trigger = {
  props: { spot: Object },
  inject: ["doc"],
  components,
  data: ({ spot }) => ({ MORE, starter: NEW_TRIGGER.then, hasMore: MORE.some((key) => spot.at(key).exists) }),
  computed: {
    menus: ({ doc }) => doc.context.menus,
    whens: ({ spot }) => spot.at("when").items,
    moments: ({ whens, menus }) =>
      whens.map((when) => menus.moments.find((moment) => fold(moment.name) === fold(when.value))).filter(Boolean),
    options: ({ menus }) => menus.moments.map((moment) => ({ value: moment.name, label: moment.label })),
    isRolled: ({ moments, menus }) => moments.every((moment) => `${moment.name}+` in menus.places),
    place({ moments, menus, spot, isRolled }) {
      const late = isRolled && isYes(spot.at("after_roll").value) ? "+" : "";
      const places = moments.length
        ? moments.map((moment) => menus.places[moment.name + late])
        : [menus.places.round_start];
      const shared = (key) => places[0][key].filter((word) => places.every((place) => place[key].includes(word)));
      const watches = spot.at("watch").exists;
      const effects = shared("effects");
      return {
        knows: [...shared("knows"), ...(watches ? ["watched"] : [])],
        effects: effects.length ? effects : places[0].effects,
        asks_whom: !watches && places.some((place) => place.asks_whom),
        counts: places.every((place) => place.counts),
      };
    },
    about({ moments, spot }) {
      const owners = [...new Set(moments.map((moment) => moment.owner))].join(" or ");
      const self = spot.at("watch").exists
        ? `"Self" is the watcher, and the one watched is ${owners}.`
        : `"Self" is ${owners}.`;
      return moments.length ? `${moments.length === 1 ? moments[0].help : ""} ${self}` : "";
    },
  },
  methods: {
    put,
    isYes,
    pickMoment(when, name) {
      when.value = name;
      const isUntouched = JSON.stringify(this.spot.at("then").value) === JSON.stringify(this.starter);
      if (isUntouched && !this.place.effects.includes(Object.keys(this.starter)[0])) {
        this.starter = newEffect(this.place.effects[0], this.menus, this.place);
        this.spot.at("then").value = copy(this.starter);
      }
    },
    addMoment() {
      this.spot
        .at("when")
        .push(this.options.find((option) => !this.moments.some((moment) => moment.name === option.value)).value);
    },
  },
  template: `
    <div class="step">
      <b class="word">When</b>
      <div class="parts">
        <div class="sentence">
          <Choose v-if="!whens.length" label="When" :options="options" @pick="spot.at('when').value = $event" />
          <template v-for="(when, at) in whens">
            <template v-if="at">or</template>
            <Choose label="When" :value="when.value" :options="options" @pick="pickMoment(when, $event)" />
            <IconButton v-if="whens.length > 1" label="Remove this moment" @click="when.remove()" />
          </template>
          <button type="button" class="quiet" aria-label="Add a moment" @click="addMoment">+ or</button>
        </div>
        <small>{{ about }}</small>
        <Faults :spot="spot.at('when')" />
      </div>
    </div>
    <Test :spot="spot.at('if')" :knows="place.knows" lead="If" />
    <Effects :spot="spot.at('then')" :place="place" lead="Then" />
    <Rest :spot="spot" :known="['when', 'if', 'then', ...MORE]" />
    <details :open="hasMore">
      <summary>Choices, limits and reactions</summary>
      <div class="parts">
        <Switch v-if="isRolled || spot.at('after_roll').exists" :spot="spot.at('after_roll')" label="Wait until the dice are seen" help="It can then test the result, and add to it or roll again." />
        <Switch :spot="spot.at('optional')" label="It is a choice" help="The table asks whether to use it." />
        <Test v-if="isYes(spot.at('optional').value) || spot.at('use_if').exists" class="inner" :spot="spot.at('use_if')" :knows="place.knows" lead="Simulations use it if" />
        <div class="sentence">
          <Choose v-if="place.counts || spot.at('once_per').exists" label="How often" none="any number of times" :value="spot.at('once_per').value" @pick="put(spot.at('once_per'), $event)"
            :options="[{ value: 'round', label: 'once a round' }, { value: 'fight', label: 'once a fight' }]" />
          <Choose label="Whose moment" none="at one's own moment" :value="spot.at('watch').value" @pick="put(spot.at('watch'), $event)"
            :options="[{ value: 'allies', label: 'as a reaction to allies' }, { value: 'foes', label: 'as a reaction to foes' }, { value: 'others', label: 'as a reaction to anyone' }]" />
        </div>
        <Description :spot="spot.at('description')" />
      </div>
    </details>
    <template v-for="key in MORE"><Faults v-if="key !== 'use_if'" :spot="spot.at(key)" /></template>`,
};

export const Rule = {
  props: { spot: Object },
  components: { Faults, IconButton, Trigger, Type },
  methods: { isRecord, fresh: () => structuredClone(NEW_TRIGGER) },
  template: `
    <div class="rule">
      <div v-for="(trigger, at) in spot.items" :key="at" class="trigger">
        <header v-if="spot.items.length > 1"><h3>Part {{ at + 1 }}</h3><IconButton label="Remove this part" @click="trigger.remove()" /></header>
        <Trigger v-if="isRecord(trigger.value)" :spot="trigger" />
        <Type v-else wide label="The rule" :value="trigger.value" @type="trigger.value = $event" />
        <Faults v-if="Array.isArray(spot.value)" only :spot="trigger" />
      </div>
      <Faults only :spot="spot" />
      <button type="button" class="quiet add" @click="spot.push(fresh())">+ Add a part, for another moment</button>
    </div>`,
};

export const Action = {
  props: { spot: Object },
  inject: ["doc"],
  components,
  computed: { place: ({ doc }) => doc.context.menus.places["an action"] },
  methods: { put },
  template: `
    <div class="rule trigger">
      <small>"Self" is the one who takes it, and the target is whom they name.</small>
      <Test :spot="spot.at('if')" :knows="place.knows" lead="Only if" first="self" />
      <Effects :spot="spot.at('then')" :place="place" lead="Then" />
      <Test class="inner" :spot="spot.at('use_if')" :knows="place.knows" lead="Simulations take it if" first="self" adding="Add a test. Without one, they never do" />
      <Switch :spot="spot.at('free')" label="It is free" help="It takes no action, and each may use it once in a round." />
      <div class="sentence">Most targets <Type label="Most targets" placeholder="one" :hints="['2', '3', 'true']" :value="spot.at('area').value" @type="put(spot.at('area'), $event)" /></div>
      <Description :spot="spot.at('description')" />
      <Rest :spot="spot" :known="['if', 'then', 'use_if', 'free', 'area', 'description']" />
      <Faults only :spot="spot" /><Faults :spot="spot.at('area')" /><Faults :spot="spot.at('free')" />
    </div>`,
};

const NARROWINGS = ["having", "lowest", "highest"];
export const PlanStep = {
  props: { spot: Object },
  inject: ["doc", "hints"],
  components,
  data: () => ({ NARROWINGS }),
  computed: {
    menus: ({ doc }) => doc.context.menus,
    knows: ({ menus }) => menus.places["a plan"].knows,
    // A step is in the plan of the tactics of a sheet.
    sheet: ({ spot }) => spot.parent.parent.parent,
    verbs: ({ menus, hints, sheet }) => [...new Set([...Object.keys(menus.plan_verbs), ...hints.actionsOf(sheet)])],
    unused: ({ spot, menus }) =>
      [...NARROWINGS, "where"]
        .filter((key) => !spot.at(key).exists)
        .map((value) => ({ value, label: `${menus.details[value].label}…` })),
  },
  methods: {
    put,
    fold,
    pickVerb(verb) {
      const { spot, menus } = this;
      if (verb === spot.at("do").value) return;
      for (const key of ["with", ...(menus.plan_verbs[spot.at("do").value] ?? [])]) spot.at(key).remove();
      for (const key of menus.plan_verbs[verb] ?? []) spot.at(key).value = menus.names[key]?.[0] ?? "";
      spot.at("do").value = verb;
    },
  },
  template: `
    <div class="trigger">
      <div class="sentence">
        <Choose label="What it does" :value="spot.at('do').value" :options="verbs" @pick="pickVerb" />
        <Choose v-if="fold(spot.at('do').value) === 'attack' || spot.at('with').exists" label="With" none="with its usual weapon" :value="spot.at('with').value" :options="['best', ...hints.weaponsOf(sheet)]" @pick="put(spot.at('with'), $event)" />
        at <Type label="Aimed at" placeholder="foes" :value="spot.at('target').value" :hints="['foes', 'self', 'allies', 'side', ...hints.everyone()]" @type="put(spot.at('target'), $event)" />
        <template v-for="key in NARROWINGS">
          <span v-if="spot.at(key).exists" class="sentence detail">
            {{ menus.details[key].label }} <Value :spot="spot.at(key)" :about="menus.details[key]" :knows="knows" :label="menus.details[key].label" />
            <IconButton :label="'Remove: ' + menus.details[key].label" @click="spot.at(key).remove()" />
          </span>
        </template>
        <Choose class="more" label="More about this step" none="more…" :options="unused" @pick="$event && (spot.at($event).value = menus.details[$event].example)" />
      </div>
      <Test v-if="spot.at('where').exists" class="inner" :spot="spot.at('where')" :knows="[...knows, 'each']" lead="only those of whom" />
      <Test :spot="spot.at('if')" :knows="knows" lead="If" />
      <Rest :spot="spot" :known="['do', 'with', 'target', 'if', 'where', ...NARROWINGS]" />
      <Faults only :spot="spot" /><Faults v-for="key in ['do', 'with', 'target', ...NARROWINGS]" :spot="spot.at(key)" />
    </div>`,
};

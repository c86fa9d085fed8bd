// A house rule, an action or a step of a plan, as a sentence.

import { fold } from "../../words.js";
import { copy, isRecord, isYes } from "../data_node.js";
import Effects, { Detail, newEffect } from "./effects.js";
import Test from "./test.js";

export const NEW_TRIGGER = { when: "damage_roll", then: { add: "1" } };
export const NEW_ACTION = { then: { heal: "1d4" } };
export const NEW_PLAN_STEP = { do: "attack" };

const Switch = {
  props: { node: Object, label: String, help: String },
  methods: {
    isYes,
    set(isOn) {
      if (isOn !== isYes(this.node.value)) this.node.put(isOn && "true");
    },
  },
  template: `<label class="check"><input type="checkbox" :checked="isYes(node.value)" @change="set($event.target.checked)"> <span>{{ label }} <small>{{ help }}</small></span></label>`,
};
const Description = {
  props: { node: Object },
  template: `<div class="field">In words, for the players <NodeText optional :node="node" wide label="In words, for the players" /></div>`,
};
const OncePer = {
  props: { node: Object },
  template: `<DropDown label="How often" none="any number of times" :value="node.value" @pick="node.put($event)"
    :options="[{ value: 'round', label: 'once a round' }, { value: 'fight', label: 'once a fight' }]" />`,
};
// Keys that no menu here stands for.
const Rest = {
  props: { node: Object, known: Array },
  computed: { keys: ({ node, known }) => node.keys.filter((key) => !known.includes(fold(key))) },
  template: `
    <div v-for="key in keys" class="stack">
      <div class="sentence">{{ key }} <NodeText :node="node.at(key)" :label="key" /><IconButton :label="'Remove ' + key" @click="node.at(key).remove()" /></div>
      <NodeFindings :node="node.at(key)" />
    </div>`,
};
const components = { Description, Detail, Effects, OncePer, Rest, Switch, Test };

const MORE = ["after_roll", "optional", "use_if", "once_per", "watch", "description"];
const Trigger = {
  props: { node: Object },
  inject: ["doc"],
  components,
  data: ({ node }) => ({ MORE, starter: NEW_TRIGGER.then, hasMore: MORE.some((key) => node.at(key).exists) }),
  computed: {
    menus: ({ doc }) => doc.context.menus,
    whens: ({ node }) => node.at("when").items,
    moments: ({ whens, menus }) =>
      whens.map((when) => menus.moments.find((moment) => fold(moment.name) === fold(when.value))).filter(Boolean),
    options: ({ menus }) => menus.moments.map((moment) => ({ value: moment.name, label: moment.label })),
    isRolled: ({ moments, menus }) => moments.every((moment) => `${moment.name}+` in menus.places),
    place({ moments, menus, node, isRolled }) {
      const late = isRolled && isYes(node.at("after_roll").value) ? "+" : "";
      const places = moments.length
        ? moments.map((moment) => menus.places[moment.name + late])
        : [menus.places.round_start];
      const shared = (key) => places[0][key].filter((word) => places.every((place) => place[key].includes(word)));
      const watches = node.at("watch").exists;
      const effects = shared("effects");
      return {
        knows: [...shared("knows"), ...(watches ? ["watched"] : [])],
        effects: effects.length ? effects : places[0].effects,
        asks_whom: !watches && places.some((place) => place.asks_whom),
        counts: places.every((place) => place.counts),
      };
    },
    about({ moments, node }) {
      const owners = [...new Set(moments.map((moment) => moment.owner))].join(" or ");
      const self = node.at("watch").exists
        ? `"Self" is the watcher, and the one watched is ${owners}.`
        : `"Self" is ${owners}.`;
      return moments.length ? `${moments.length === 1 ? moments[0].help : ""} ${self}` : "";
    },
  },
  methods: {
    isYes,
    pickMoment(when, name) {
      when.value = name;
      const isUntouched = JSON.stringify(this.node.at("then").value) === JSON.stringify(this.starter);
      if (isUntouched && !this.place.effects.includes(Object.keys(this.starter)[0])) {
        this.starter = newEffect(this.place.effects[0], this.menus, this.place);
        this.node.at("then").value = copy(this.starter);
      }
    },
    addMoment() {
      const unused = this.menus.moments.find((moment) => !this.moments.includes(moment));
      this.node.at("when").push(unused.name);
    },
  },
  template: `
    <div class="step">
      <b class="word">When</b>
      <div class="stack">
        <div class="sentence">
          <DropDown v-if="!whens.length" label="When" :options="options" @pick="node.at('when').value = $event" />
          <template v-for="(when, at) in whens">
            <template v-if="at">or</template>
            <DropDown label="When" :value="when.value" :options="options" @pick="pickMoment(when, $event)" />
            <IconButton v-if="whens.length > 1" label="Remove this moment" @click="when.remove()" />
          </template>
          <button type="button" class="quiet" aria-label="Add a moment" @click="addMoment">+ or</button>
        </div>
        <small>{{ about }}</small>
        <NodeFindings :node="node.at('when')" />
      </div>
    </div>
    <Test :node="node.at('if')" :knows="place.knows" lead="If" />
    <Effects :node="node.at('then')" :place="place" lead="Then" />
    <Rest :node="node" :known="['when', 'if', 'then', ...MORE]" />
    <details :open="hasMore">
      <summary>Choices, limits and reactions</summary>
      <div class="stack">
        <Switch v-if="isRolled || node.at('after_roll').exists" :node="node.at('after_roll')" label="Wait until the dice are seen" help="It can then test the result, and add to it or roll again." />
        <Switch :node="node.at('optional')" label="It is a choice" help="The table asks whether to use it." />
        <Test v-if="isYes(node.at('optional').value) || node.at('use_if').exists" class="inner" :node="node.at('use_if')" :knows="place.knows" lead="Simulations use it if" />
        <div class="sentence">
          <OncePer v-if="place.counts || node.at('once_per').exists" :node="node.at('once_per')" />
          <DropDown label="Whose moment" none="at one's own moment" :value="node.at('watch').value" @pick="node.at('watch').put($event)"
            :options="[{ value: 'allies', label: 'as a reaction to allies' }, { value: 'foes', label: 'as a reaction to foes' }, { value: 'others', label: 'as a reaction to anyone' }]" />
        </div>
        <Description :node="node.at('description')" />
      </div>
    </details>
    <template v-for="key in MORE"><NodeFindings v-if="key !== 'use_if'" :node="node.at(key)" /></template>`,
};

export const Rule = {
  props: { node: Object },
  components: { Trigger },
  methods: { isRecord, fresh: () => structuredClone(NEW_TRIGGER) },
  template: `
    <div class="rule">
      <div v-for="(trigger, at) in node.items" :key="at" class="trigger">
        <header v-if="node.items.length > 1" class="apart"><h3>Part {{ at + 1 }}</h3><IconButton label="Remove this part" @click="trigger.remove()" /></header>
        <Trigger v-if="isRecord(trigger.value)" :node="trigger" />
        <NodeText :node="trigger" v-else wide label="The rule" />
        <NodeFindings v-if="Array.isArray(node.value)" only :node="trigger" />
      </div>
      <NodeFindings only :node="node" />
      <button type="button" class="quiet add" @click="node.push(fresh())">+ Add a part, for another moment</button>
    </div>`,
};

export const Action = {
  props: { node: Object },
  inject: ["doc"],
  components,
  data: () => ({ SETTINGS: ["free", "area", "range", "blast", "uses", "refresh", "once_per"] }),
  computed: { place: ({ doc }) => doc.context.menus.places["an action"] },
  template: `
    <div class="rule trigger">
      <small>"Self" is the one who takes it, and the target is whom they name.</small>
      <Test :node="node.at('if')" :knows="place.knows" lead="Only if" first="self" />
      <Effects :node="node.at('then')" :place="place" lead="Then" />
      <Test class="inner" :node="node.at('use_if')" :knows="place.knows" lead="Simulations take it if" first="self" adding="Add a test. Without one, they never do" />
      <Switch :node="node.at('free')" label="It is free" help="It takes no action, and each may use it once in a round." />
      <div class="sentence">Most targets <NodeText optional :node="node.at('area')" label="Most targets" placeholder="one" :hints="['2', '3', 'true']" /></div>
      <div class="sentence">Range in zones <NodeText optional :node="node.at('range')" label="Range in zones" placeholder="any" :hints="['0', '1', '2', 'any']" /></div>
      <Switch :node="node.at('blast')" label="It is a blast" help="It catches everyone else in the target's zone, friends too." />
      <div class="sentence">
        Uses <NodeText optional :node="node.at('uses')" label="Uses" placeholder="no limit" :hints="['1', '2', '3']" />
        <template v-if="node.at('uses').exists || node.at('refresh').exists">which come back
          <NodeText optional :node="node.at('refresh')" label="When its uses come back" placeholder="never" :hints="['rest', 'fight', '1d6 >= 5']" /></template>
        <OncePer :node="node.at('once_per')" />
      </div>
      <Description :node="node.at('description')" />
      <Rest :node="node" :known="['if', 'then', 'use_if', 'description', ...SETTINGS]" />
      <NodeFindings only :node="node" /><NodeFindings v-for="key in SETTINGS" :node="node.at(key)" />
    </div>`,
};

const NARROWINGS = ["having", "lowest", "highest"];
export const PlanStep = {
  props: { node: Object },
  inject: ["doc", "hints"],
  components,
  data: () => ({ NARROWINGS }),
  computed: {
    menus: ({ doc }) => doc.context.menus,
    knows: ({ menus }) => menus.places["a plan"].knows,
    // A step is in the plan of the tactics of a sheet.
    sheet: ({ node }) => node.parent.parent.parent,
    verbs: ({ menus, hints, sheet }) => [...new Set([...Object.keys(menus.plan_verbs), ...hints.actionsOf(sheet)])],
    unused: ({ node, menus }) =>
      [...NARROWINGS, "where"]
        .filter((key) => !node.at(key).exists)
        .map((value) => ({ value, label: `${menus.details[value].label}…` })),
  },
  methods: {
    pickVerb(verb) {
      const { node, menus } = this;
      if (verb === node.at("do").value) return;
      for (const key of ["with", ...(menus.plan_verbs[node.at("do").value] ?? [])]) node.at(key).remove();
      for (const key of menus.plan_verbs[verb] ?? []) node.at(key).value = menus.names[key]?.[0] ?? "";
      node.at("do").value = verb;
    },
  },
  template: `
    <div class="trigger">
      <div class="sentence">
        <DropDown label="What it does" :value="node.at('do').value" :options="verbs" @pick="pickVerb" />
        <DropDown v-if="fold(node.at('do').value) === 'attack' || node.at('with').exists" label="With" none="with its usual weapon" :value="node.at('with').value" :options="['best', ...hints.weaponsOf(sheet)]" @pick="node.at('with').put($event)" />
        at <NodeText optional :node="node.at('target')" label="Aimed at" placeholder="foes" :hints="['foes', 'self', 'allies', 'side', ...hints.everyone()]" />
        <Detail v-for="key in NARROWINGS.filter((each) => node.at(each).exists)" :node="node.at(key)" :about="menus.details[key]" :knows="knows" />
        <DropDown class="more" label="More about this step" none="more…" :options="unused" @pick="$event && (node.at($event).value = menus.details[$event].example)" />
      </div>
      <Test v-if="node.at('where').exists" class="inner" :node="node.at('where')" :knows="[...knows, 'each']" lead="only those of whom" />
      <Test :node="node.at('if')" :knows="knows" lead="If" />
      <Rest :node="node" :known="['do', 'with', 'target', 'if', 'where', ...NARROWINGS]" />
      <NodeFindings only :node="node" /><NodeFindings v-for="key in ['do', 'with', 'target', ...NARROWINGS]" :node="node.at(key)" />
    </div>`,
};

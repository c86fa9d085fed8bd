// The map of the fight at the table, lit by what the server says that whoever acts can do.

import { isMovement } from "../fight/action_draft.js";
import { combatant } from "../state.js";
import { counted, fold, listed } from "../words.js";
import ZoneMap from "./zone_map.js";

const tooFarBy = (zones) => `${counted(zones, "zone")} too far`;

// The step that takes someone to a zone: a move while that is free, and otherwise a dash. If neither can, it is the
// one whose refusal will say most.
export function verbToward(zone, options, chosen) {
  const verbs = ["move", "dash"].filter((verb) => options[verb]?.zones);
  if (verbs.includes(chosen)) return chosen;
  return (
    verbs.find((verb) => options[verb].zones.includes(zone)) ??
    verbs.find((verb) => options[verb].zones.length) ??
    verbs[0]
  );
}

export default {
  props: {
    draft: Object,
    movable: Array,
    // Another than the one who acts, whose ways are shown while they are in hand: { name, options }.
    carried: Object,
    // Tokens are put anywhere, so nothing is lit.
    isPlacing: Boolean,
    isStill: Boolean,
  },
  // `go` is a click on a zone to go there, and `move` a token that was carried to one.
  emits: ["aim", "go", "move", "lift"],
  components: { ZoneMap },
  data: () => ({ pointed: null, lifted: null }),
  computed: {
    actor: ({ state, isPlacing }) => !isPlacing && combatant(state.acting?.name),
    reach: ({ draft, actor, lifted }) => (actor && !lifted ? draft.reach : null),
    // What a blast would catch: where it is pointed, or else where it is aimed.
    blast({ reach, pointed, draft }) {
      const aim = reach?.blast && [pointed, draft.targets[0]].find((name) => Object.hasOwn(reach.catches, name));
      return aim ? { zone: combatant(aim)?.zone ?? aim, caught: reach.catches[aim] } : null;
    },
    tokenMarks({ fight, draft, reach, actor, blast }) {
      if (!actor || !draft.aims || this.lifted) return new Map();
      const tooFar = new Map(Object.entries(reach?.too_far ?? {}));
      const markOf = (who) => {
        const [picked, isFriend] = [draft.targets.includes(who.name), who.side === actor.side];
        if (blast?.caught.includes(who.name))
          return { caught: true, flag: isFriend ? "Friend!" : "Caught", note: "in the blast" };
        const isWorthAiming = picked || draft.verb !== "attack" || (!isFriend && who.standing);
        if (isWorthAiming && tooFar.has(who.name)) {
          const note = tooFarBy(tooFar.get(who.name));
          return { picked, isBeyond: true, far: !picked, flag: picked && "Target", note };
        }
        if (picked) return { picked, flag: "Target", note: "the target" };
        return { lit: isWorthAiming && reach?.targets.includes(who.name) };
      };
      return new Map(fight.combatants.map((who) => [who.name, markOf(who)]));
    },
    // All in a zone are equally far, so how far is said once, on the zone.
    zoneMarks({ fight, marksOfWays, tokenMarks, reach, draft }) {
      const marks = new Map(marksOfWays);
      for (const who of fight.combatants) {
        if (!tokenMarks.get(who.name)?.isBeyond) continue;
        const footnote = `${tooFarBy(reach.too_far[who.name])} for ${draft.weapon?.name ?? draft.form.label}`;
        marks.set(who.zone, { ...marks.get(who.zone), footnote });
      }
      return marks;
    },
    marksOfWays({ state, draft, reach, blast, actor, lifted, carried, isPlacing }) {
      if (reach?.blast) {
        const markOf = ({ name }) => {
          if (!Object.hasOwn(reach.catches, name)) return {};
          const caught = name === blast?.zone;
          const names = reach.catches[name];
          const friends = names.filter((each) => combatant(each)?.side === actor.side).length;
          const foes = names.length - friends;
          const flag = listed(foes && counted(foes, "foe"), friends && counted(friends, "friend"));
          const note = `the blast would catch ${names.join(", ")}`;
          return { lit: !caught && friends < names.length, caught, picked: draft.targets[0] === name, flag, note };
        };
        return new Map(this.fight.zones.map((zone) => [zone.name, markOf(zone)]));
      }
      const isActor = actor && (!lifted || lifted === actor.name);
      const options = isActor ? state.acting.options : !isPlacing && carried?.name === lifted && carried.options;
      if (!options) return new Map();
      const chosen = isActor && isMovement(draft.option) ? draft.verb : null;
      const markOf = ({ name }) => {
        const verb = verbToward(name, options, chosen);
        if (!verb) return {};
        const { zones, too_far: tooFar, barred } = options[verb];
        const picked = Boolean(chosen) && fold(draft.values.to) === fold(name);
        if (zones.includes(name)) return { lit: true, picked, flag: state.forms[verb].label };
        // Until somebody is being moved, what is out of the question would only be noise.
        if (!chosen && !lifted) return {};
        if (Object.hasOwn(tooFar, name)) return { picked, flag: tooFarBy(tooFar[name]) };
        return Object.hasOwn(barred, name) ? { picked, flag: "Barred", note: barred[name] } : {};
      };
      return new Map(this.fight.zones.map((zone) => [zone.name, markOf(zone)]));
    },
  },
  watch: {
    // On a large map, whoever's turn it is may be off the screen.
    "actor.name": { handler: "showActor", flush: "post" },
    // On a phone the actor is always the same.
    "fight.next": { handler: "showActorOnTheirTurn", flush: "post" },
  },
  mounted() {
    requestAnimationFrame(this.showActorOnTheirTurn);
  },
  methods: {
    showActorOnTheirTurn() {
      if (this.fight.next === this.actor?.name) this.showActor();
    },
    showActor() {
      const isNearTheTop = this.$el.getBoundingClientRect().bottom > 0;
      const token = [...this.$el.querySelectorAll(".token")].find((each) => each.dataset.token === this.actor?.name);
      if (isNearTheTop) token?.scrollIntoView({ block: "nearest" });
    },
    clickToken(name) {
      const { draft, actor } = this;
      if (!actor) return;
      const { zone } = combatant(name);
      const verb = verbToward(null, this.state.acting.options);
      if (name === actor.name && verb && draft.verb === "attack") draft.choose(verb);
      else if (isMovement(draft.option) && zone !== actor.zone) this.$emit("go", zone);
      else if (draft.aims) this.$emit("aim", name);
      else if (this.state.acting.options.attack) {
        draft.choose("attack");
        if (name !== actor.name) this.$emit("aim", name);
      }
    },
    clickZone(name) {
      if (this.reach?.blast) this.$emit("aim", name);
      else if (this.actor && name !== this.actor.zone) this.$emit("go", name);
    },
    lift(name) {
      this.lifted = name;
      this.$emit("lift", name);
    },
  },
  template: `
    <ZoneMap :zones="fight.zones" :tokens="fight.combatants" :next="fight.next" :tokenMarks="tokenMarks" :zoneMarks="zoneMarks" :movable="movable"
      :clickLifts="isPlacing" :isStill="isStill" @token="clickToken" @zone="clickZone" @move="(name, zone) => $emit('move', name, zone)" @lift="lift" @point="pointed = $event">
      <slot />
    </ZoneMap>`,
};

// An action that is being put together, which the GM's table and a player's phone fill in alike.
import { computed, reactive, watchEffect } from "vue";
import { useKept } from "../parts/stored.js";
import { combatant, everyone, state } from "../state.js";
import { counted } from "../words.js";

const noOptions = () => ({ values: {}, force: false, modifier: { roll: "", amount: "", why: "" } });
const blank = () => ({ ...noOptions(), verb: "attack", targets: [], improvised: null, ticked: {} });

// Whether an action's option is a move or a dash on a map.
export const isMovement = (option) => Boolean(option?.zones);

// The GM may aim at anyone, and overrule; a player aims only where the rules allow.
export function useDraft({ aimsAtAnyone }) {
  const acting = () => state.value.acting;
  const whose = () => acting() && JSON.stringify([state.value.fight.save?.path, state.value.fight.name, acting().name]);
  const draft = reactive({
    ...useKept("action", whose, () => ({ ...blank(), chosenWeapon: "" })),
    whose: computed(whose),
    // The optional rules that have a button on this action. `ticked` has those that were taken or left by hand.
    offered: [],
    hasOptions: computed(() => {
      const hasValues = draft.verb === "attack" && Object.values(draft.values).flat().some(Boolean);
      return draft.force || Boolean(draft.modifier.amount) || hasValues;
    }),
    form: computed(() => state.value.forms?.[draft.verb]),
    option: computed(() => acting()?.options[draft.verb]),
    weapon: computed(() => {
      if (draft.verb !== "attack" || !acting()) return null;
      const { weapons } = acting();
      const named = (name) => weapons.find((weapon) => weapon.name === name);
      return named(draft.chosenWeapon) ?? named(draft.option.weapons[0]) ?? weapons[0];
    }),
    // What follows the name of a weapon or an action whose uses are counted.
    left(name) {
      const { left, options } = acting();
      const count = Object.hasOwn(left, name) ? left[name] : options[name]?.attacks_left;
      return count === undefined ? "" : ` (${count} left)`;
    },
    isArea: computed(() => Boolean(draft.weapon?.area) && !draft.improvised && !draft.reach?.blast),
    // On a map: whom the chosen weapon or action reaches, who is too far, and whom its blast would catch.
    reach: computed(() => (draft.improvised ? null : draft.option?.reach?.[draft.weapon?.name ?? draft.verb])),
    caught: computed(() => {
      const { reach, targets } = draft;
      return reach?.blast && Object.hasOwn(reach.catches, targets[0]) ? reach.catches[targets[0]] : null;
    }),
    aimNote: computed(() => aimNote(draft, state.value)),
    // What follows the verb on the button that takes the action.
    object: computed(() => {
      if (isMovement(draft.option)) return draft.values.to ? `to ${draft.values.to}` : "";
      return draft.aims ? draft.targets.join(", ") : "";
    }),
    aims: computed(() => Boolean(draft.option) && draft.option.target !== "none"),
    lacksTarget: computed(() => draft.option?.target === "required" && !draft.targets.length),
    // Whom the form's fields may name: an attack's are about its targets.
    nameable: computed(() => (draft.verb === "attack" ? (draft.caught ?? draft.targets) : everyone.value)),
    aimAt(name) {
      const others = draft.targets.filter((target) => target !== name);
      draft.targets = others.length < draft.targets.length ? others : draft.isArea ? [...others, name] : [name];
    },
    choose(verb) {
      Object.assign(draft, noOptions(), { verb, improvised: null, ticked: {} });
      for (const field of draft.form.fields) {
        if (field.required) draft.values[field.key] = field.names === "skill" ? acting()?.skills[0] : field.least;
      }
    },
    // For options that are folded away, since what cannot be seen must not count. Only an attack's fields are.
    forgetOptions: () => Object.assign(draft, noOptions(), draft.verb === "attack" ? {} : { values: draft.values }),
    clear: () => Object.assign(draft, blank()),
    message: () => ({
      verb: draft.verb,
      by: acting().name,
      targets: draft.aims ? draft.targets : [],
      weapon: draft.weapon?.name,
      improvised: draft.improvised,
      values: draft.values,
      force: draft.force,
      modify: modifierOf(draft),
      chosen: Object.fromEntries(draft.offered.map((rule) => [rule.name, draft.ticked[rule.name] ?? rule.taken])),
    }),
  });
  // Nothing stays chosen that the page no longer offers.
  watchEffect(() => {
    if (acting() && !draft.option) draft.clear();
    const isBound = !aimsAtAnyone && draft.aims && !draft.option.refused;
    // Someone who is too far may stay chosen, and the page then says how far.
    const names = isBound ? [...draft.option.targets, ...Object.keys(draft.reach?.too_far ?? {})] : everyone.value;
    const zones = draft.reach?.blast ? state.value.fight.zones.map((zone) => zone.name) : [];
    keepOnly(draft, "targets", [...names, ...zones]);
    if (draft.option && !draft.isArea && draft.targets.length > 1) draft.targets = draft.targets.slice(0, 1);
    for (const field of draft.form?.fields ?? []) {
      if (field.names === "combatant" && field.kind !== "mixed") keepOnly(draft.values, field.key, draft.nameable);
    }
  });
  return draft;
}

// Whom a blast would catch, or how far out of reach the target is.
function aimNote({ reach, caught, targets, weapon, form }, { fight, acting }) {
  if (!reach || !targets.length) return "";
  if (caught) {
    const friends = caught.filter((name) => combatant(name).side === combatant(acting.name).side);
    const foes = caught.filter((name) => !friends.includes(name));
    const warning = friends.length && `your friend${friends.length > 1 ? "s" : ""} ${friends.join(", ")}`;
    return `The blast would catch ${[foes.join(", "), warning].filter(Boolean).join(", and ")}.`;
  }
  const inTheZone = fight.combatants.filter((who) => who.zone === targets[0]).map((who) => who.name);
  const far = [...targets, ...inTheZone].find((name) => Object.hasOwn(reach.too_far, name));
  if (far) return `${far} is ${counted(reach.too_far[far], "zone")} too far for ${weapon?.name ?? form.label}.`;
  const isEmpty = reach.blast && !inTheZone.length && fight.zones.some((zone) => zone.name === targets[0]);
  return isEmpty ? `Nobody is to be seen in ${targets[0]}.` : "";
}

function keepOnly(holder, key, names) {
  const chosen = [holder[key] || []].flat();
  const kept = chosen.filter((name) => names.includes(name));
  if (kept.length < chosen.length && holder[key] !== true) holder[key] = Array.isArray(holder[key]) ? kept : "";
}

export function modifierOf({ verb, modifier: { roll, amount, why } }) {
  if (!amount.trim()) return {};
  return {
    [roll || (verb === "attack" ? verb : "check")]: amount.trim().replace(/^\+/, ""),
    ...(why.trim() && { why }),
  };
}

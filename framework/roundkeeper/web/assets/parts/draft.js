// An action that is being put together, which the GM's table and a player's phone fill in alike.
import { computed, reactive, watch } from "vue";

const blank = () => ({ values: {}, force: false, modifier: { roll: "", amount: "", why: "" }, improvised: null });

// `acting` and `forms` give the state's parts of those names.
export function useDraft(acting, forms) {
  const draft = reactive({
    ...blank(),
    verb: "attack",
    chosenWeapon: "",
    targets: [],
    form: computed(() => forms()[draft.verb]),
    option: computed(() => acting()?.options[draft.verb]),
    weapon: computed(() => {
      if (draft.verb !== "attack" || !acting()) return null;
      const { weapons } = acting();
      const named = (name) => weapons.find((weapon) => weapon.name === name);
      return named(draft.chosenWeapon) ?? named(draft.option.weapons[0]) ?? weapons[0];
    }),
    aims: computed(() => Boolean(draft.option) && draft.option.target !== "none"),
    lacksTarget: computed(() => draft.option?.target === "required" && !draft.targets.length),
    aimAt(name) {
      const others = draft.targets.filter((target) => target !== name);
      const isArea = draft.weapon?.area && !draft.improvised;
      draft.targets = others.length < draft.targets.length ? others : isArea ? [...others, name] : [name];
    },
    choose(verb) {
      Object.assign(draft, blank(), { verb });
      for (const field of draft.form.fields) {
        if (field.required) draft.values[field.key] = field.names === "skill" ? acting()?.skills[0] : field.least;
      }
    },
    clear: () => Object.assign(draft, blank(), { verb: "attack", targets: [] }),
    message: () => ({
      verb: draft.verb,
      by: acting().name,
      targets: draft.aims ? draft.targets : [],
      weapon: draft.weapon?.name,
      improvised: draft.improvised,
      values: draft.values,
      force: draft.force,
      modify: modifierOf(draft),
    }),
  });
  watch(
    () => acting()?.name,
    (name) => {
      if (name && name !== draft.of) Object.assign(draft.clear(), { of: name, chosenWeapon: "" });
    },
    { immediate: true },
  );
  watch(
    () => draft.weapon?.area,
    (isArea) => isArea === false && draft.targets.splice(1),
  );
  return draft;
}

export function modifierOf({ verb, modifier: { roll, amount, why } }) {
  if (!amount.trim()) return {};
  return {
    [roll || (verb === "attack" ? verb : "check")]: amount.trim().replace(/^\+/, ""),
    ...(why.trim() && { why }),
  };
}

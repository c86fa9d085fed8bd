// What the server last sent this page (see page_states.py). Every component has `state`, `fight` and `everyone`.
import { computed, shallowRef } from "vue";

export const state = shallowRef({});
export const fight = computed(() => state.value.fight);
export const combatant = (name) => fight.value?.combatants.find((who) => who.name === name);
// The names of all who are in the fight.
export const everyone = computed(() => fight.value?.combatants.map((who) => who.name) ?? []);

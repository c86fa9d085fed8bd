// How the party at the table stands to its file. It is asked for anew whenever either may have changed.
import { inject, onUnmounted, reactive, watch } from "vue";
import { send } from "../messages.js";

export function useParty() {
  const state = inject("state");
  const party = reactive({ status: null, refused: null });
  let latest = 0;
  party.look = async () => {
    const mine = ++latest;
    const answer = await send("party");
    if (mine === latest) Object.assign(party, { status: answer.party ?? null, refused: answer.refused ?? null });
  };
  watch(() => state.value.stamp, party.look, { immediate: true });
  addEventListener("focus", party.look);
  onUnmounted(() => removeEventListener("focus", party.look));
  return party;
}

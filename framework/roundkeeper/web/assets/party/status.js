// How the party at the table stands to its file. It is asked for anew whenever either may have changed.
import { computed, onUnmounted, reactive, ref } from "vue";
import { useAnswer } from "../messages.js";
import { state } from "../state.js";

export function useParty() {
  const looks = ref(0);
  const look = () => looks.value++;
  const answer = useAnswer("party", () => ({ stamp: state.value.stamp, looks: looks.value }));
  addEventListener("focus", look);
  onUnmounted(() => removeEventListener("focus", look));
  return reactive({
    look,
    status: computed(() => answer.value?.party),
    refused: computed(() => answer.value?.refused),
  });
}

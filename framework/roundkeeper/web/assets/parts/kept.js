// What is half typed, kept in the browser's tab so that it outlives a reload. A phone that was offline reloads itself.
import { reactive, toRefs, watch } from "vue";

// `about` gives a text that says what the values belong to, or nothing while that is unknown. When it changes, they go.
export function useKept(name, about, blank) {
  const values = reactive(blank());
  let belongsTo;
  watch(
    about,
    (now) => {
      if (!now || now === belongsTo) return;
      const kept = belongsTo ? null : JSON.parse(sessionStorage.getItem(name));
      Object.assign(values, blank(), kept?.belongsTo === now ? kept.values : {});
      belongsTo = now;
    },
    { immediate: true },
  );
  watch(values, () => sessionStorage.setItem(name, JSON.stringify({ belongsTo, values })));
  return toRefs(values);
}

// What is half typed, kept in the browser's tab so that it outlives a reload. A phone that was offline reloads itself.
import { reactive, ref, toRefs, watch } from "vue";

// A value that is kept under that name in `storage`, which is the tab's or the browser's.
export function useStored(storage, name, initial) {
  const value = ref(JSON.parse(storage.getItem(name)) ?? initial);
  watch(value, (now) => storage.setItem(name, JSON.stringify(now)));
  return value;
}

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

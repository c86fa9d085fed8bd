// An icon beside words, and buttons that are only an icon.

export const Icon = {
  props: { name: String },
  template: `<i class="material-icons" aria-hidden="true">{{ name }}</i>`,
};

export const IconButton = {
  props: { label: String, icon: { type: String, default: "close" } },
  template: `<button type="button" class="icon" :aria-label="label" :title="label"><Icon :name="icon" /></button>`,
};

export const HomeLink = {
  template: `<a class="button icon" href="/" aria-label="Home" title="Home"><img src="/assets/icon.svg" alt="" width="28" height="28"></a>`,
};

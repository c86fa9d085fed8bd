// The browser's own dialog, which keeps the focus inside it and closes on Escape.
export default {
  props: { title: String },
  emits: ["close"],
  mounted() {
    this.opener = document.activeElement;
    this.$el.showModal();
  },
  unmounted() {
    this.opener?.focus();
  },
  template: `
    <dialog :aria-label="title" @close="$emit('close')" @mousedown.self="$emit('close')">
      <div class="dialog-body">
        <header class="apart">
          <h2>{{ title }}</h2>
          <button class="icon" aria-label="Close" @click="$emit('close')"><Icon name="close" /></button>
        </header>
        <slot />
      </div>
    </dialog>`,
};

const regions = new Map<string, HTMLElement>();

/** Tells screen readers of a change. Each topic has one live region, which outlasts every redraw. */
export function announce(topic: string, text: string): void {
  let region = regions.get(topic);
  if (!region) {
    const wrapper = Object.assign(document.createElement("div"), {
      className: "spark sp-announcer",
      role: "status",
    });
    regions.set(topic, (region = document.body.appendChild(wrapper)));
  }
  // Screen readers announce only the changes that are made after a live region is on the page.
  const target = region;
  setTimeout(() => {
    if (target.textContent !== text) target.textContent = text;
  });
}

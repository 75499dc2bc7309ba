// The tabs at the top of the side: this document, the project, its tables and its records.
// On a phone, also the switch between the side and the preview.

import { byId } from "./dom.js";

const tabs = [...byId("panes").children];

export function showPane(name) {
  for (const tab of tabs) {
    const isShown = tab.id === `${name}-tab`;
    tab.ariaSelected = isShown;
    tab.tabIndex = isShown ? 0 : -1;
    byId(tab.getAttribute("aria-controls")).hidden = !isShown;
  }
}

tabs.forEach((tab, index) => {
  tab.onclick = () => showPane(tab.id.replace("-tab", ""));
  tab.onkeydown = ({ key }) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    const next = step && tabs.at((index + step) % tabs.length);
    next?.click();
    next?.focus();
  };
});

for (const half of byId("halves").children) {
  half.onclick = () => {
    document.body.classList.toggle("previewing", half.id === "show-pages");
    for (const other of byId("halves").children) other.ariaPressed = other === half;
  };
}

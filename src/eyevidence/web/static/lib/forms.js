// Forms that keep what was typed until it is saved, and dialogs to hold them.
import { fill, focus, h } from "../login/dom.js";
import { t } from "../login/language.js";
import { failure } from "./parts.js";

// In memory alone: a draft may name the patient.
const drafts = new Map();
let serial = 0;

addEventListener("beforeunload", (event) => drafts.size && event.preventDefault());

export const forgetDrafts = () => drafts.clear();
export const newId = () => `part-${++serial}`;

export function field(label, control, hint) {
  control.id ||= newId();
  const note = hint && h("span.small", { id: newId() }, hint);
  if (note) control.setAttribute("aria-describedby", note.id);
  return h("div.field", h("label", { for: control.id }, label), control, note);
}

export function select(attributes, choices, chosen) {
  return h(
    "select",
    attributes,
    choices.map(([value, text]) => h("option", { value, selected: value === chosen }, text)),
  );
}

export function choice(type, name, text, attributes = {}) {
  return h("label.choice", h("input", { type, name, ...attributes }), text);
}

export function reasonField(label = t("reason"), required = true) {
  return field(label, h("textarea", { name: "reason", rows: 2, required, maxlength: 2000 }));
}

/** `save` is given the values by name, and may return a notice to show. */
export function form({ draft, action, tone = "primary", save, cancel }, ...children) {
  const alert = h("div", { role: "alert" });
  const submit = h(`button.${tone}`, action);
  const values = () => Object.fromEntries(new FormData(node));

  async function onsubmit(event) {
    event.preventDefault();
    if (submit.ariaDisabled === "true") return;
    submit.ariaDisabled = "true";
    fill(alert);
    const typed = drafts.get(draft);
    // A successful save redraws the page, and the new form must start empty.
    drafts.delete(draft);
    try {
      fill(alert, await save(values()));
    } catch (error) {
      if (typed) drafts.set(draft, typed);
      fill(alert, failure(error));
      submit.hidden = Boolean(error.isFinal);
      if (submit.hidden) {
        leave?.remove();
        focus(alert);
      }
    }
    submit.ariaDisabled = null;
  }

  // Only this button discards the draft: Escape may have been a slip.
  const discard = () => {
    drafts.delete(draft);
    cancel();
  };
  const leave = cancel && h("button", { type: "button", onclick: discard }, t("cancel"));
  const oninput = () => draft && drafts.set(draft, values());
  const node = h(
    "form.stack",
    { onsubmit, oninput, autocomplete: "off" },
    children,
    alert,
    h("div.row", submit, leave),
  );
  for (const [name, value] of Object.entries(drafts.get(draft) ?? {})) {
    const control = node.elements.namedItem(name);
    if (control?.type === "checkbox") control.checked = true;
    else if (control) control.value = value;
  }
  return node;
}

/** `content` is given the function that closes the dialog. */
export function dialog(title, content, kind = "plain") {
  const heading = h("h2", { id: newId() }, title);
  const close = () => node.close();
  const cross = h(
    "button.quiet",
    { type: "button", "aria-label": t("close"), onclick: close },
    "✕",
  );
  const node = h(
    `dialog.${kind}`,
    { "aria-labelledby": heading.id, onclose: () => node.remove() },
    h("div.stack", h("div.spread.title", heading, cross), content(close)),
  );
  document.body.append(node);
  node.showModal();
  node.querySelector("input:not([type=radio]), textarea, select")?.focus();
  return node;
}

/** A button whose work may be refused. The refusal is shown in `alert`. */
export function action(selector, text, work, alert, attributes = {}) {
  async function onclick() {
    if (button.ariaDisabled === "true") return;
    button.ariaDisabled = "true";
    fill(alert);
    await work().then(
      (notice) => fill(alert, notice),
      (error) => fill(alert, failure(error)),
    );
    button.ariaDisabled = null;
  }
  const button = h(selector, { type: "button", onclick, ...attributes }, text);
  return button;
}

// Correcting, withdrawing or accepting one fact, with a reason.
import { catalogue } from "../lib/catalogue.js";
import { dialog, field, form, reasonField } from "../lib/forms.js";
import { dotted, eyeName } from "../lib/parts.js";
import { h } from "../login/dom.js";
import { t } from "../login/language.js";
import { asSent, eyeControl, printed, valueControl, withUnit } from "./entry.js";
import { writer } from "./saving.js";

/** A derived value is changed by correcting what it was derived from. */
export function factActions(fact, page) {
  if (!page.mayEdit || !fact.editable) return null;
  const actions = [fact.is_unvalidated && "accept", "correct", "remove"].filter(Boolean);
  return h(
    "div.row",
    actions.map((action) =>
      h("button.compact", { type: "button", onclick: () => edit(action, fact, page) }, t(action)),
    ),
  );
}

async function edit(action, fact, page) {
  const spec = (await catalogue()).fields[fact.concept];
  const write = writer(page);
  const isTyped = action === "correct" && spec;

  function save({ reason, value, eye }) {
    const changed = {};
    if (isTyped && value !== printed(spec, fact.entry)) changed.value = asSent(spec, value);
    if (eye && eye !== fact.eye) changed.eye = eye;
    if (action === "correct" && !Object.keys(changed).length)
      return h("p.notice.bad", t("nothing_changed"));
    return write("edits", {
      edits: [{ action, reason, fact: action === "accept" ? fact.id : fact.editable, ...changed }],
    });
  }

  const draft = `${page.id} ${action} ${fact.id}`;
  dialog(t(`${action}_title`, fact), (cancel) => [
    page.patientLine(),
    h(
      "p.notice.neutral",
      dotted(fact.eye && eyeName(fact.eye), fact.when, fact.name),
      t("colon"),
      h("b", fact.value),
    ),
    h("p.muted", t(`${action}_hint`)),
    form(
      { draft, action: t("save_version"), save, cancel },
      action === "correct" &&
        h(
          "div.fields",
          isTyped &&
            field(
              withUnit(spec),
              valueControl(spec, { name: "value", required: true }, fact.entry),
            ),
          !spec?.is_personal && field(t("eye"), eyeControl({ name: "eye" }, fact.eye)),
        ),
      reasonField(),
    ),
  ])
    .querySelector("input")
    ?.select();
}

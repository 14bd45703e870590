// A form for what the assessment lacks, and for anything else worth recording.
import { catalogue } from "../lib/catalogue.js";
import { field, form, reasonField } from "../lib/forms.js";
import { EYES, eyeName } from "../lib/parts.js";
import { h } from "../login/dom.js";
import { t } from "../login/language.js";
import { asSent, conceptPicker, valueControl, withUnit } from "./entry.js";
import { writer } from "./saving.js";

const REASONS = ["required", "repeat", "informative", "lens"];

export async function missing(page) {
  const { fields } = await catalogue();
  const write = writer(page);
  const added = (page.kept.added ??= new Set());
  const personal = new Set();
  const keyOf = (eye, concept) => `${fields[concept].is_personal ? "" : eye}:${concept}`;
  const entry = (key) => {
    const spec = fields[key.split(":")[1]];
    return field(withUnit(spec), valueControl(spec, { name: key }));
  };
  // What is said of the patient is asked once, not under each eye.
  const isOwn = (key) => !(key.startsWith(":") && personal.add(key));

  function column(eye) {
    const assessed = page.case.inputs.find((each) => each.eye === eye);
    const wanted = Object.entries(assessed?.missing ?? {});
    const group = (why) => {
      const keys = wanted
        .filter(([id, its]) => its === why && fields[id])
        .map(([id]) => keyOf(eye, id));
      const entries = keys.filter(isOwn).map(entry);
      return (
        entries.length > 0 &&
        h(
          "details",
          { open: ["required", "repeat"].includes(why) },
          h("summary.strong", `${t(`missing_${why}`)} (${entries.length})`),
          h("div.fields", entries),
        )
      );
    };
    const others = h("div.fields", [...added].filter((key) => key.startsWith(eye)).map(entry));
    const add = (concept) => {
      const key = keyOf(eye, concept);
      if (!node.elements.namedItem(key)) {
        (isOwn(key) ? others : person).append(entry(key));
        added.add(key);
      }
      person.parentNode.hidden = !person.firstChild;
      const control = node.elements.namedItem(key);
      control.closest("details")?.setAttribute("open", "");
      control.focus();
    };
    const isComplete = assessed && !wanted.some(([, why]) => why === "required");
    return h(
      "fieldset.stack",
      h("legend", h("h2", eyeName(eye))),
      isComplete && h("p.muted", t("nothing_required")),
      REASONS.map(group),
      others,
      conceptPicker(t("suppose_other"), fields, add),
    );
  }

  async function save({ reason, time, ...typed }) {
    const edits = Object.entries(typed)
      .filter(([, text]) => text.trim())
      .map(([key, text]) => {
        const [eye, concept] = key.split(":");
        const value = asSent(fields[concept], text);
        return {
          action: "supply",
          reason,
          concept,
          value,
          eye: EYES.includes(eye) ? eye : null,
          time: time || null,
        };
      });
    if (!edits.length) return h("p.notice.bad", t("nothing_typed"));
    await write("edits", { edits });
  }

  const columns = [...new Set([...EYES, ...page.case.inputs.map(({ eye }) => eye)])].map(column);
  const person = h(
    "div.fields",
    [...new Set([...personal, ...added])].filter((key) => key.startsWith(":")).map(entry),
  );
  const node = form(
    { draft: `${page.id} missing`, action: t("save_version"), save },
    h("p.muted", t("missing_hint")),
    h("div.halves", columns),
    h("fieldset", { hidden: !person.firstChild }, h("legend", h("h2", t("patient"))), person),
    h(
      "div.halves",
      reasonField(t("missing_reason")),
      field(t("date"), h("input", { type: "date", name: "time" }), t("missing_date")),
    ),
  );
  for (const control of node.querySelectorAll("details :is(input, select)")) {
    if (control.value) control.closest("details").open = true;
  }
  return node;
}

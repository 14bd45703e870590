// Controls for a concept's value, and for choosing the concept and the eye.
import { field, newId, select } from "../lib/forms.js";
import { EYES, eyeName } from "../lib/parts.js";
import { h } from "../login/dom.js";
import { t } from "../login/language.js";

export const printed = (spec, value) =>
  typeof value === "number" ? value.toFixed(spec.decimals) : (value ?? "");

export const withUnit = (spec) =>
  spec.shown_unit ? `${spec.name} (${spec.shown_unit})` : spec.name;

/** A bare number is in the unit that its label shows. `6/12` and `0.49 mm` name their own. */
export function asSent(spec, text) {
  const isBare = /^[+\-−]?\d*[.,]?\d+$/.test(text.normalize("NFKC").trim());
  return isBare && spec.unit ? `${text.trim()} ${spec.unit}` : text;
}

export function valueControl(spec, attributes, value) {
  if (spec.bounds) return h("input", { ...attributes, value: printed(spec, value), maxlength: 40 });
  return select(attributes, [["", "–"], ...spec.choices], value);
}

/** No eye is chosen beforehand, unless the fact already has one. */
export function eyeControl(attributes, eye) {
  return select(attributes, [["", "–"], ...EYES.map((each) => [each, eyeName(each)])], eye);
}

/** A search box over every concept. `onchoose` is given the concept's id. */
export function conceptPicker(label, fields, onchoose) {
  const ids = new Map(Object.entries(fields).map(([id, spec]) => [spec.name.toLowerCase(), id]));
  const names = Object.values(fields).map(({ name }) => h("option", { value: name }));
  const list = h("datalist", { id: newId() }, names);
  const add = (event) => {
    event.preventDefault();
    const id = ids.get(box.value.trim().toLowerCase());
    box.setCustomValidity(id ? "" : t("choose_listed"));
    if (!box.reportValidity()) return box.setCustomValidity("");
    box.value = "";
    onchoose(id);
  };
  const box = h("input", {
    list: list.id,
    onkeydown: (event) => event.key === "Enter" && add(event),
  });
  return h(
    "div.picker",
    field(label, box),
    list,
    h("button", { type: "button", onclick: add }, t("add")),
  );
}

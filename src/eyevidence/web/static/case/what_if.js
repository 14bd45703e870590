// Live what-if controls. Nothing here is stored.
import { drawBlocks } from "../draw/blocks.js";
import { view } from "../lib/api.js";
import { catalogue } from "../lib/catalogue.js";
import { newId } from "../lib/forms.js";
import { announce, eyeName, failure, latest } from "../lib/parts.js";
import { fill, h } from "../login/dom.js";
import { t } from "../login/language.js";
import { asSent, conceptPicker, printed, valueControl, withUnit } from "./entry.js";

const SHOWN_AT_FIRST = 6;

export async function whatIf(page) {
  const { fields } = await catalogue();
  const settings = (page.kept.settings ??= new Map());
  const [outcome, alert] = [h("div"), h("div", { role: "alert" })];
  const suppose = latest(
    () =>
      view(`${page.path}/what-if`, page.query, {
        settings: [...settings].map(
          ([key, text]) => `${key}=${asSent(fields[key.split(":").pop()], text)}`,
        ),
      }),
    (blocks) => {
      const heads = () =>
        [...outcome.querySelectorAll(".lead")].map((lead) => lead.textContent).join("; ");
      const before = heads();
      fill(alert);
      fill(outcome, drawBlocks(blocks));
      if (before && before !== heads()) announce(heads());
    },
    // The last outcome would pass for that of the refused value.
    (error) => fill(outcome) && fill(alert, failure(error)),
  );

  function control(eye, concept, recorded) {
    const spec = fields[concept];
    const key = spec.is_personal || !eye ? concept : `${eye}:${concept}`;
    const [id, was] = [newId(), printed(spec, recorded)];
    const name = `${withUnit(spec)}, ${eyeName(eye)}`;
    const set = (text) => {
      if (text === was || text === "") settings.delete(key);
      else settings.set(key, text);
      // The patient's age stands under both eyes.
      for (const each of panel.querySelectorAll(".control")) if (each.key === key) each.show();
      suppose();
    };
    const box = valueControl(
      spec,
      { id, "aria-label": name, onchange: () => set(box.value) },
      recorded,
    );
    const slider =
      spec.bounds &&
      h("input", {
        type: "range",
        min: spec.bounds[0],
        max: spec.bounds[1],
        step: stepOf(spec),
        "aria-label": name,
        oninput: () => set(printed(spec, slider.valueAsNumber)),
      });
    const shownWas = spec.choices?.find(([value]) => value === was)?.[1] ?? was;
    const note = h("span.small", was ? t("recorded_as", { value: shownWas }) : t("not_recorded"));
    const node = h("div.control", h("label", { for: id }, withUnit(spec)), box, slider, note);
    node.show = () => {
      box.value = settings.get(key) ?? was;
      if (slider) slider.value = box.value;
      node.classList.toggle("changed", settings.has(key));
      note.hidden = !settings.has(key);
    };
    node.show();
    return Object.assign(node, { key, concept });
  }

  function column({ eye, values, missing }) {
    const supposed = [...settings.keys()].filter(
      (key) => !key.includes(":") || key.startsWith(`${eye}:`),
    );
    const concepts = new Set([
      ...Object.keys(values).slice(0, SHOWN_AT_FIRST),
      ...supposed.map((key) => key.split(":").pop()),
    ]);
    const list = h(
      "div.controls",
      [...concepts].map((each) => control(eye, each, values[each])),
    );
    const add = (concept) => {
      const shown = [...list.children].find((each) => each.concept === concept);
      (shown ?? list.appendChild(control(eye, concept, values[concept]))).children[1].focus();
    };
    // Those that bear on this eye are offered first.
    const offered = Object.fromEntries(
      Object.keys({ ...values, ...missing, ...fields }).map((key) => [key, fields[key]]),
    );
    return h(
      "fieldset.stack",
      h("legend", h("h2", eyeName(eye))),
      list,
      conceptPicker(t("suppose_other"), offered, add),
    );
  }

  const reset = () => {
    settings.clear();
    for (const each of panel.querySelectorAll(".control")) each.show();
    suppose();
  };
  const panel = h("div.stack", page.case.inputs.map(column));
  await suppose();
  return h(
    "div.stack",
    h(
      "div.notice.caution.spread",
      h("p", h("strong", t("not_stored")), " ", t("what_if_hint")),
      h("button.compact", { type: "button", onclick: reset }, t("reset")),
    ),
    h(
      "div.what-if",
      panel,
      h("section.supposed", { "aria-label": t("not_stored"), tabindex: 0 }, alert, outcome),
    ),
  );
}

/** At most a few hundred presses of an arrow key cross the range. */
function stepOf({ bounds: [low, high], decimals }) {
  return Math.max(10 ** -decimals, 10 ** Math.floor(Math.log10((high - low) / 200))).toFixed(
    decimals,
  );
}

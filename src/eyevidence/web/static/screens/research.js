// Agreement between raters, and exports of many cases.
import { DIMENSIONS } from "../case/review.js";
import { download, get, may } from "../lib/api.js";
import { action } from "../lib/forms.js";
import { table } from "../lib/parts.js";
import { h } from "../login/dom.js";
import { t } from "../login/language.js";

export async function research() {
  const pairs = await get("agreement");
  const alert = h("div", { role: "alert" });
  const row = ({ raters, dimension, cases, exact, kappa, weighted }) => [
    dimension === DIMENSIONS[0] ? raters.join(" · ") : h("span.unseen", raters.join(" · ")),
    t(dimension), cases, `${Math.round(100 * exact)}%`, stated(kappa), stated(weighted),
  ];
  const header = ["raters", "criterion", "cases", "same_grade", "kappa", "weighted_kappa"].map((key) => t(key));
  const file = (key, name) => action("button", t(key), () => download(`exports/${name}`), alert);
  return h("div.page.stack", h("h1", t("screen_research")),
    h("section.card.stack", h("h2", t("agreement")), h("p.muted", t("agreement_hint")),
      pairs.length ? table(t("agreement"), header, pairs.map(row)) : h("p", t("no_pairs"))),
    may("reviewer") && h("section.card.stack", h("h2", t("cohort_exports")), h("p.muted", t("cohort_hint")),
      h("div.row", file("training_cohort", "cohort"), file("omop_tables", "omop")), alert));
}

function stated({ value, low, high }) {
  const printed = (number) => number.toFixed(2).replace("-", "−");
  if (value === null) return t("undefined");
  const interval = low === null ? t("no_interval") : t("interval", { low: printed(low), high: printed(high) });
  return [h("b", printed(value)), " ", h("span.small", interval)];
}

// A new patient's files.
import { get } from "../lib/api.js";
import { intake } from "../lib/intake.js";
import { english, table } from "../lib/parts.js";
import { h } from "../login/dom.js";
import { t } from "../login/language.js";

const RECENT = 5;

export async function newPatient() {
  const jobs = (await get("jobs")).slice(0, RECENT);
  const row = ({ state, total, case_id: id, error }) => [
    t(`job_${state}`),
    total,
    [id && h("a", { href: `#/case/${id}` }, id), error && h("div.small", english(error))],
  ];
  return h(
    "div.page.narrow.stack",
    h("h1", t("screen_new")),
    h("p.muted", t("one_patient")),
    intake("cases", (job) => (location.hash = `#/case/${job.case_id}`)),
    jobs.length > 0 && [
      h("h2", t("recent_uploads")),
      h(
        "div.card.flush",
        table(t("recent_uploads"), [t("status"), t("tab_files"), t("case")], jobs.map(row)),
      ),
    ],
  );
}

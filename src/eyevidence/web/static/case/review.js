// A case's versions, and the five-point ratings of the one on the screen.
import { get, may, post, session } from "../lib/api.js";
import { action, choice, form } from "../lib/forms.js";
import { badge, clock, failure, table } from "../lib/parts.js";
import { fill, h } from "../login/dom.js";
import { language, t } from "../login/language.js";
import { changes } from "./changes.js";
import { decided } from "./notices.js";
import { showSaved, writer } from "./saving.js";

export const DIMENSIONS = ["clarity", "traceability", "usefulness", "overall"];
const GRADES = [1, 2, 3, 4, 5];

export async function review(page) {
  const versions = page.case.versions.toReversed().map((each) => versionItem(each, page));
  return h(
    "div.halves",
    h(
      "section.stack",
      h("h2", t("versions")),
      h("ol.versions", { reversed: true }, versions),
      page.mayEdit && renewals(page),
    ),
    await ratings(page),
  );
}

function renewals(page) {
  const alert = h("div", { role: "alert" });
  const { version, has_older_rules } = page.case;
  const reassess = () => writer(page, { final: true })("reassessment", {});
  async function narrate() {
    const { authorship } = await post(`${page.path}/narration`, page.query, { lang: language });
    if (authorship?.written) return showSaved(page, version.number);
    return h("p.notice.caution", t("narrate_none"), " ", authorship?.note);
  }
  return [
    has_older_rules && h("p.notice.caution", t("older_rules")),
    h(
      "div.row",
      (has_older_rules || version.decision) && action("button", t("reassess"), reassess, alert),
      session.features.llm && !version.decision && action("button", t("narrate"), narrate, alert),
    ),
    alert,
  ];
}

function versionItem({ number, at, author, cause, urgency, decision }, page) {
  const body = h("div");
  const ontoggle = async () => fill(body, await changes(page, number - 1, number).catch(failure));
  const version = number === page.case.summary.version ? null : number;
  return h(
    "li",
    { "aria-current": number === page.query.version && "true" },
    h(
      "div.row",
      h(
        "a.strong",
        { href: page.link("assessment", { version }) },
        t("version_number", { version: number }),
      ),
      badge(urgency),
    ),
    h("p.small", t(`cause_${cause}`, { author }), " · ", clock(at)),
    decision && decided(decision),
    number > 1 &&
      h(
        "details",
        { ontoggle, open: number === page.query.version },
        h("summary", t("what_changed")),
        body,
      ),
  );
}

async function ratings(page) {
  const { version } = page.query;
  const load = async () =>
    (await get(`${page.path}/ratings`)).filter((each) => each.version === version);
  const own = (given) => given.find(({ rater }) => rater === session.user.name);
  const list = h("div");

  function show(given) {
    // A rater who has seen another's grades is no longer independent of them.
    if (may("reviewer") && !own(given))
      return fill(list, given.length > 0 && h("p.small", t("ratings_hidden")));
    const rows = given.map(({ rater, scores }) => [rater, ...DIMENSIONS.map((key) => scores[key])]);
    const header = ["rater", ...DIMENSIONS].map((key) => t(key));
    fill(
      list,
      rows.length ? table(t("ratings_given"), header, rows) : h("p.muted", t("no_ratings")),
    );
  }

  async function save(grades) {
    const scores = Object.fromEntries(DIMENSIONS.map((key) => [key, Number(grades[key])]));
    await post(`${page.path}/ratings`, { version, scores });
    show(await load());
    return h("p.notice.good", t("rating_saved"));
  }

  const given = await load();
  show(given);
  const scale = (key) =>
    h(
      "fieldset",
      h("legend", t(key)),
      h(
        "div.grades",
        GRADES.map((value) =>
          choice("radio", key, t(`grade_${value}`), {
            value,
            required: true,
            checked: own(given)?.scores[key] === value,
          }),
        ),
      ),
    );
  return h(
    "section.stack",
    h("h2", t("ratings_title", { version })),
    may("reviewer") &&
      form(
        { draft: `${page.id} rating ${version}`, action: t("save_rating"), save },
        DIMENSIONS.map(scale),
      ),
    list,
  );
}

// Asks for the eye, date or scale of those files that lack it, and of no others.
import { form } from "../lib/forms.js";
import { optionField } from "../lib/intake.js";
import { h } from "../login/dom.js";
import { t } from "../login/language.js";
import { writer } from "./saving.js";

/** A missing date alone holds no verdict back, so it is asked for only among the files. */
export function lacking(page, withDates) {
  const wanting = page.case.files.filter(({ lacks }) =>
    lacks.some((name) => withDates || name !== "date"),
  );
  if (!wanting.length) return null;
  const ask = ({ input, lacks }) => {
    const write = writer(page);
    const save = (typed) => {
      const given = Object.entries(typed).filter(([, value]) => value);
      if (!given.length) return h("p.notice.bad", t("nothing_typed"));
      const options = { ...input.options, ...Object.fromEntries(given) };
      return write("rereading", { files: [input.name], options, reason: t("lacked_reason") });
    };
    return h(
      "fieldset.inline",
      h("legend", input.name),
      form(
        { draft: `${page.id} lacks ${input.name}`, action: t("read_again"), save },
        lacks.map((name) => optionField(name)),
      ),
    );
  };
  return h("section.notice.caution.stack.lacking", h("h2", t("lacking_title")), wanting.map(ask));
}

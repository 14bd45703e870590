// Questions about the case, answered from its own record.
import { drawBlocks, sentenceBlock } from "../draw/blocks.js";
import { post } from "../lib/api.js";
import { field, form } from "../lib/forms.js";
import { eyeName } from "../lib/parts.js";
import { h } from "../login/dom.js";
import { language, t } from "../login/language.js";

const EXAMPLES = ["example_why", "example_missing", "example_flip"];

export function ask(page) {
  const asked = (page.kept.asked ??= []);
  const answers = h(
    "div.stack",
    { "aria-live": "polite" },
    asked.map((each) => answer(each, page)),
  );
  const box = h("input", { name: "question", required: true, maxlength: 500 });

  async function save({ question }) {
    const reply = await post(
      `${page.path}/questions`,
      { question },
      { ...page.query, lang: language },
    );
    asked.unshift({ question, language, ...reply });
    answers.prepend(answer(asked[0], page));
    box.value = "";
  }

  const example = (key) => {
    const onclick = () => {
      box.value = t(key);
      box.form.requestSubmit();
    };
    return h("button.compact", { type: "button", onclick }, t(key));
  };
  return h(
    "div.stack.measure",
    h("div.inline", form({ action: t("ask"), save }, field(t("your_question"), box))),
    h("p.small", t("ask_hint")),
    h("div.row", EXAMPLES.map(example)),
    answers,
  );
}

function answer({ question, sentences, answered, what_if, note, language }, page) {
  const blocks = sentences.flatMap((sentence, i) => {
    const isNewEye = sentence.eye && sentence.eye !== sentences[i - 1]?.eye;
    const title = { kind: "paragraph", style: "strong", text: eyeName(sentence.eye) };
    return isNewEye ? [title, sentenceBlock(sentence)] : [sentenceBlock(sentence)];
  });
  return h(
    "article.answer.stack",
    h(
      "div.row",
      h("h2", question),
      !answered && h("span.badge.caution", t("unanswered")),
      what_if.length > 0 && h("span.badge.caution", t("not_stored")),
    ),
    h("div", { lang: language }, drawBlocks(blocks, page.openSource)),
    sentences.some(({ author }) => author === "model") && h("p.small", t("model_worded")),
    note && h("p.small", note),
  );
}

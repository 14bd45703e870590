// The language in use. Each wording is a pair: English, then Chinese.
import { h } from "./dom.js";

const isChinese = () => (localStorage.getItem("language") ?? navigator.language).startsWith("zh");
const words = {};

export let language = isChinese() ? "zh" : "en";
document.documentElement.lang = language;

export function learn(...tables) {
  Object.assign(words, ...tables);
}

export function t(key, fields = {}) {
  const template = words[key][language === "zh" ? 1 : 0];
  return template.replace(/\{(\w+)\}/g, (_, name) => fields[name]);
}

export const isWorded = (key) => key in words;

export function languageButton(redraw) {
  const other = language === "zh" ? "en" : "zh";
  const onclick = async () => {
    localStorage.setItem("language", other);
    document.documentElement.lang = language = other;
    await redraw();
    document.querySelector("#language").focus();
  };
  const name = other === "zh" ? "中文" : "English";
  return h("button.quiet", { id: "language", type: "button", lang: other, onclick }, name);
}

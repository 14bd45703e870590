// The knowledge base's names and fields, fetched once for each language.
import { language } from "../login/language.js";
import { view } from "./api.js";

const fetched = {};

export async function catalogue() {
  return (fetched[language] ??= await view("catalogue"));
}

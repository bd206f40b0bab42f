// Puts a page's own text into the reader's language. scripts/lib/web_site.py writes it and its words into each page.

import {likelyLanguage, linkedLanguage, rememberLanguage, SITE} from "./language-choice.js";

/** @type {{programs: string[], words: Record<string, Record<string, string>>}} */
const {programs, words} = JSON.parse(document.getElementById("words")?.textContent ?? "");
const code = likelyLanguage(Object.keys(words), programs);
const tag = code.replace("_", "-");
const translations = new Map(Object.entries(words[code] ?? {}));

/**
 * @param {string} text
 * @returns {string}
 */
function translated(text) {
    return text.replace(/[ \n]+/g, " ").replace(/[^ ](.*[^ ])?/, (english) => translations.get(english) ?? english);
}

document.documentElement.lang = tag;
const texts = document.createTreeWalker(document.documentElement, NodeFilter.SHOW_TEXT);
while (texts.nextNode()) {
    if (!texts.currentNode.parentElement?.closest('script, style, [translate="no"]')) {
        texts.currentNode.textContent = translated(texts.currentNode.textContent ?? "");
    }
}
for (const name of ["alt", "aria-label", "content"]) {
    for (const element of document.querySelectorAll(`[${name}]`)) {
        element.setAttribute(name, translated(element.getAttribute(name) ?? ""));
    }
}
// Chosen on the front page, it holds for each game that has no choice of its own.
if (linkedLanguage() && programs.includes(SITE)) {
    rememberLanguage(SITE, code);
}

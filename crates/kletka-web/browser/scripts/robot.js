// Adds the Robot's editor and animation to a page. Pages without a field never load them.

import { all } from "./dom.js";

/** @param {ParentNode} root */
export async function editFields(root) {
  for (const area of all("textarea[data-robot-field]", HTMLTextAreaElement, root)) {
    (await import("./robot-editor.js")).editField(area);
  }
}

/**
 * @param {ParentNode} root
 * @param {string} source The program that made the walks.
 */
export async function playWalks(root, source) {
  for (const box of all(".robot-walk", HTMLElement, root)) (await import("./robot-player.js")).playWalk(box, source);
}

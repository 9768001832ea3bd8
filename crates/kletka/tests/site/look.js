// The body of a function for `Browser::flaws`: it lists what a reader would find hard on this page.

const flaws = new Set();
const root = document.documentElement;
if (root.scrollWidth > root.clientWidth) flaws.add(`the page is ${root.scrollWidth} px wide`);

const channels = (colour) => colour.match(/[\d.]+/g).map(Number);

function luminance(colour) {
  const linear = (value) => (value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4);
  const [red, green, blue] = channels(colour).map(linear);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function background(element) {
  const colour = getComputedStyle(element).backgroundColor;
  return channels(colour)[3] === 0 && element !== document.body ? background(element.parentElement) : colour;
}

for (const details of document.querySelectorAll("details")) details.open = true;
for (const element of document.querySelectorAll("body :not(svg *)")) {
  const hasText = [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
  if (!hasText || !element.checkVisibility() || element.matches(":disabled")) continue;
  const colours = [getComputedStyle(element).color, background(element)];
  const [darker, lighter] = colours.map(luminance).sort((a, b) => a - b);
  // WCAG's level AA for small text.
  if ((lighter + 0.05) / (darker + 0.05) < 4.5) flaws.add(`${element.localName}: ${colours.join(" on ")}`);
}

for (const field of document.querySelectorAll("input:not([type=hidden]), select, textarea")) {
  const isNamed = field.labels.length > 0 || field.matches("[aria-label], [aria-labelledby]");
  if (!isNamed) flaws.add(`the field ${field.name} has no label`);
}
return [...flaws];

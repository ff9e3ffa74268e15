/** Turns the engine's figure into SVG, in the page's colours. One unit is one cell. */

import type { Drawing, Label, Outline } from "./api";

/** Browsers set tiny type badly, so it is set this much larger and scaled down. */
const TYPE_SCALE = 100;

export function svg(tag: string, attributes: Record<string, string | number>): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

function colourOf({ ink, hue, path }: Outline): string {
  if (path) return hue === undefined ? "var(--accent)" : "var(--good)";
  const full = hue === undefined ? "var(--ink)" : `hsl(${360 * hue} 100% var(--tint))`;
  return `color-mix(in srgb, ${full} ${100 * ink}%, var(--paper))`;
}

function pathOf({ points, radius }: Outline): string {
  if (!radius) return `M${points.join("L")}`;
  const half = (across: number) => `a${radius},${radius} 0 1 0 ${across},0`;
  return `M${points[0].join()}m${-radius},0${half(2 * radius)}${half(-2 * radius)}z`;
}

function shapeFor(outline: Outline): SVGElement {
  const shape = svg("path", {});
  if (outline.width === 0) {
    shape.style.fill = colourOf(outline);
    return shape;
  }
  const period = outline.dash ?? 0;
  // The square caps lengthen each dash by the line's width.
  const dash = 0.6 * period - outline.width;
  Object.assign(shape.style, {
    fill: "none", stroke: colourOf(outline), strokeWidth: outline.width, strokeLinecap: "square",
    ...(outline.path && { strokeLinecap: "round", strokeLinejoin: "round" }),
    ...(dash > 0 && { strokeDasharray: `${dash} ${period - dash}`, strokeDashoffset: dash / 2 }),
  });
  return shape;
}

/** Neighbours of one style share an element, as a large board has many thousands. */
function shapesOf(outlines: Outline[]): SVGElement[] {
  const runs: { style: string; first: Outline; path: string[] }[] = [];
  for (const outline of outlines) {
    const style = [outline.width, outline.ink, outline.dash, outline.hue, outline.path].join();
    if (runs.at(-1)?.style !== style) runs.push({ style, first: outline, path: [] });
    runs[runs.length - 1].path.push(pathOf(outline));
  }
  return runs.map(({ first, path }) => {
    const shape = shapeFor(first);
    shape.setAttribute("d", path.join(""));
    return shape;
  });
}

function textOf({ text, at, centred, size, room, bold }: Label): SVGElement {
  const element = svg("text", {
    x: TYPE_SCALE * at[0],
    y: TYPE_SCALE * at[1],
    "font-size": TYPE_SCALE * Math.min(size, room / (0.556 * text.length)),
    "text-anchor": centred ? "middle" : "start",
    class: bold ? "bold" : "",
  });
  element.textContent = text;
  return element;
}

export function figureOf({ rows, columns, outlines, labels }: Drawing): SVGElement {
  const figure = svg("svg", {
    viewBox: `0 0 ${columns} ${rows}`, class: "figure", "aria-hidden": "true",
  });
  const type = svg("g", { transform: `scale(${1 / TYPE_SCALE})` });
  for (const shape of shapesOf(outlines)) figure.append(shape);
  for (const label of labels) type.append(textOf(label));
  figure.append(type);
  return figure;
}

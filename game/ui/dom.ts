// Builds and updates elements. Text only ever becomes text, and an update that changes nothing writes nothing.

export type Child = Node | string | number | false | null | undefined;
type Attributes = Readonly<Record<string, string | number>>;

const nodesOf = (children: readonly Child[]): (Node | string)[] =>
  children.flatMap((child) => (child instanceof Node ? child : child || child === 0 ? String(child) : []));

/** `el('div', 'panel dash', 'text', el('b'))`. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className = '',
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...nodesOf(children));
  return element;
}

export function withAttributes<E extends Element>(element: E, attributes: Attributes): E {
  for (const [name, value] of Object.entries(attributes)) setAttribute(element, name, value);
  return element;
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): SVGElementTagNameMap[Tag] {
  const element = withAttributes(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes);
  element.append(...nodesOf(children));
  return element;
}

export function setChildren(element: Element, ...children: Child[]): void {
  element.replaceChildren(...nodesOf(children));
}

/** For an element that holds nothing but text. */
export function setText(element: Element, value: string | number): void {
  const text = String(value);
  const node = element.firstChild;
  if (!node) element.append(text);
  else if (node.nodeValue !== text) node.nodeValue = text;
}

export function setAttribute(element: Element, name: string, value: string | number | boolean): void {
  const text = String(value);
  if (element.getAttribute(name) !== text) element.setAttribute(name, text);
}

/** Sets a CSS variable through the object model, which a strict content security policy allows. */
export function setVariable<E extends HTMLElement | SVGElement>(element: E, name: `--${string}`, value: string): E {
  if (element.style.getPropertyValue(name) !== value) element.style.setProperty(name, value);
  return element;
}

export function setShown(element: Element, shown: boolean): void {
  element.toggleAttribute('hidden', !shown);
}

export const percent = (share: number): string => `${Math.round(share * 100)}%`;

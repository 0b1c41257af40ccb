import { find } from "./page.js";

const root = find("#practice");
const { mount } = await import(root.dataset.script ?? "");
mount(root);

// Which slide and page is on the projector, and when the next one comes.
import { steadyNow } from "../steady-time.js";
import { byId, fill } from "../dom.js";
import { showPage } from "./layout.js";

const PAGE_MS = 10_000;
// A new seating has the projector to itself for this long.
const SEATING_MS = 180_000;

export class Show {
  /** The one subject to keep to, for as long as the day has it. A slide's name begins with its subject. */
  only = "";
  zoom = 1;
  paused = false;
  #name = "";
  #page = 0;
  #pages = 1;
  #posted = null;
  #seatingUntil = 0;
  #timer;

  /** After the slides have been replaced, or the screen or a setting has changed. */
  update() {
    this.#noticeSeating();
    const names = this.#names;
    if (names.includes(this.#name)) this.#draw();
    else this.#go(names[0], 0);
  }

  /** A step is 1 or −1. Turning by hand leads past a new seating too. */
  turn(step, { byHand = false } = {}) {
    if (byHand) this.#seatingUntil = 0;
    const page = this.#page + step;
    if (page >= 0 && page < this.#pages) return this.#go(this.#name, page);
    const names = this.#names;
    this.#go(names.at((names.indexOf(this.#name) + step) % names.length), step > 0 ? 0 : Infinity);
  }

  get #slides() {
    return [...document.querySelectorAll("[data-slide]")];
  }

  get #names() {
    const all = this.#slides.map((slide) => slide.dataset.slide);
    const about = (subject) => all.filter((name) => name.split("-")[0] === subject);
    return [this.only, steadyNow() < this.#seatingUntil && "seating"].map(about).find((names) => names.length) ?? all;
  }

  #noticeSeating() {
    const now = { ...document.querySelector("[data-slide=seating]")?.dataset };
    const before = this.#posted;
    this.#posted = now;
    // Someone who comes or goes in the middle of a series is no news for the whole hall.
    const isDrawn = now.state === "draft" && now.stamp !== before?.stamp;
    const isStarted = before && now.state === "running" && (now.series !== before.series || before.state === "draft");
    if (isDrawn || isStarted) this.#seatingUntil = steadyNow() + SEATING_MS;
    if (now.series !== before?.series && this.#name === "seating") this.#name = "";
  }

  #go(name, page) {
    this.#name = name;
    this.#page = page;
    this.#draw();
    clearInterval(this.#timer);
    this.#timer = setInterval(() => this.paused || this.turn(1), PAGE_MS);
  }

  #draw() {
    for (const slide of this.#slides) slide.hidden = slide.dataset.slide !== this.#name;
    this.#pages = showPage(this.#slides.find((slide) => !slide.hidden), this.#page, this.zoom);
    this.#page = Math.min(this.#page, this.#pages - 1);
    const numbers = { number: this.#page + 1, pages: this.#pages };
    byId("page-number").textContent = this.#pages > 1 ? fill(gettext("Page %(number)s of %(pages)s"), numbers) : "";
  }
}

// A deck that is open: its requests go to the engine in turn, and what they change goes to storage.

import { refusal, report, Restart } from "../../editor/page/core.js";
import { say } from "../../editor/page/language.js";
import { Engine } from "./engine.js";
import * as storage from "./storage.js";

/**
 * @import { Content } from "./orders.js"
 * @typedef {{run: () => Promise<void>, fail: (reason: unknown) => void}} Job
 */

export class Deck {
  #engine = new Engine();
  /** @type {Job[]} */
  #requests = [];
  /** They wait for the requests. @type {Job[]} */
  #pictures = [];
  /** Those out of sight wait longest. @type {Job[]} */
  #laterPictures = [];
  #isWorking = false;
  /** @type {Set<string>} */
  #unsaved = new Set();

  /** @param {storage.Entry} entry @param {Map<string, Content>} files */
  constructor(entry, files) {
    this.entry = entry;
    this.files = files;
  }

  /** It is stored once it has been opened. @param {string} name @param {Map<string, Content>} [files] */
  static create(name, files = new Map()) {
    return new Deck(
      { id: storage.newId(), name, changed: Date.now(), revision: 0, files: new Map() },
      new Map(files),
    );
  }

  /** @param {string} id */
  static async load(id) {
    const found = await storage.load(id);
    return found && new Deck(found.entry, found.files);
  }

  /** @type {import("../../editor/page/core.js").Transport["call"]} */
  call(path, query, body) {
    return this.#inTurn(this.#requests, async () => {
      if (["state", "edit"].includes(path)) await this.#catchUp();
      const { answer, changes } = await this.#engine.request(
        this.files,
        path,
        String(new URLSearchParams(query)),
        body,
      );
      for (const [path, content] of changes) {
        if (content) this.files.set(path, content);
        else this.files.delete(path);
        this.#unsaved.add(path);
      }
      // Opening writes files too, but two tabs that only look must not outdate each other.
      if (answer.ok && (path === "edit" || (path === "state" && this.entry.revision === 0)))
        await this.save();
      return answer;
    });
  }

  /** @param {string} address @param {() => boolean} isWanted @param {boolean} isInSight @returns {Promise<Blob | null>} */
  picture(address, isWanted, isInSight) {
    const draw = async () => {
      const drawn = isWanted() && (await this.#engine.request(this.files, address, "")).answer;
      return drawn && drawn.ok ? drawn.body : null;
    };
    return this.#inTurn(isInSight ? this.#pictures : this.#laterPictures, draw).catch((error) =>
      error instanceof Restart ? this.picture(address, isWanted, isInSight) : null,
    );
  }

  cancel() {
    this.#requests.splice(0).forEach((job) => job.fail(refusal("cancelled")));
    this.#engine.stop(refusal("cancelled"));
  }

  close() {
    [...this.#pictures.splice(0), ...this.#laterPictures.splice(0)].forEach((job) => job.fail(null));
    this.cancel();
  }

  /** If storage fails, the work goes on in this tab, and the next save tries again. */
  async save() {
    let saved;
    try {
      saved = await storage.save(this.entry, this.files, this.#unsaved);
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      return report({ trouble: say(isFull ? "storage-full" : "storage-refused") });
    }
    if (!saved) throw refusal("changed-elsewhere");
    this.entry = saved;
    this.#unsaved.clear();
    report({ trouble: null });
  }

  /** Takes over what another tab has saved. */
  async #catchUp() {
    const { id, revision } = this.entry;
    // With no storage there is nothing to catch up with, and saving will say so.
    const stored = await storage.entry(id).catch(() => this.entry);
    if (stored?.revision === revision) return;
    const found = stored && (await storage.load(id));
    // It is new, or another tab has deleted it: the next save writes all of it.
    if (!found) return void (this.entry = { ...this.entry, revision: 0, files: new Map() });
    Object.assign(this, found).#unsaved.clear();
    this.#engine.stop(new Restart());
    throw new Restart();
  }

  /** @template Result @param {Job[]} queue @param {() => Promise<Result>} work @returns {Promise<Result>} */
  #inTurn(queue, work) {
    return new Promise((resolve, fail) => {
      const failAll = (/** @type {unknown} */ reason) => {
        // They may name uploads that the new worker has never seen.
        if (reason instanceof Restart) this.#requests.splice(0).forEach((job) => job.fail(reason));
        fail(reason);
      };
      queue.push({ run: () => work().then(resolve, failAll), fail });
      this.#work();
    });
  }

  async #work() {
    if (this.#isWorking) return;
    this.#isWorking = true;
    for (let job; (job = this.#requests.shift() ?? this.#pictures.shift() ?? this.#laterPictures.shift());)
      await job.run();
    this.#isWorking = false;
  }
}

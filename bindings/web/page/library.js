// The library runs in two workers: one answers clicks at once, while the other searches.

const STALE_JOB_MILLISECONDS = 600;

const sleep = (seconds) => new Promise((resolve) => setTimeout(resolve, 1000 * seconds));

export async function compileLibrary() {
  const response = await fetch("sixgames.wasm");
  if (!response.ok) throw new Error(`sixgames.wasm: ${response.status} ${response.statusText}`);
  // Compiling while it streams would need the server to know the file's type.
  return WebAssembly.compile(await response.arrayBuffer());
}

// Replies come in the order of their requests. A failure is a reply with an `error`.
export class LibraryWorker {
  #worker = new Worker("worker.js", { type: "module" });
  #waiting = [];
  #failure = null;
  #loading;

  // The worker starts while the module, which may be a promise, is still being compiled.
  constructor(module) {
    this.#worker.onmessage = ({ data }) => this.#waiting.shift()?.(data);
    this.#worker.onerror = ({ message }) => this.end(message ?? "worker.js did not load");
    this.#loading = Promise.resolve(module).then(
      (compiled) => this.#worker.postMessage(compiled),
      ({ message }) => this.end(message),
    );
  }

  async ask(kind, value = null) {
    await this.#loading;
    if (this.#failure) return this.#failure;
    this.#worker.postMessage({ kind, value });
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  end(error) {
    this.#failure = { error, has_crashed: true };
    this.#worker.terminate();
    for (const resolve of this.#waiting.splice(0)) resolve(this.#failure);
  }
}

// Runs the job that was last wanted, one at a time. A search cannot be interrupted, so a job that is
// no longer wanted has a moment to finish, and then its worker is replaced.
export class Searcher {
  #module;
  #onResult;
  #worker = null;
  #wanted = null;
  #running = null;
  #finishedId = null;
  #timer = null;

  constructor(module, onResult) {
    this.#module = module;
    this.#onResult = onResult;
  }

  want(job) {
    this.#wanted = job?.id === this.#finishedId ? null : job;
    if (job?.id !== this.#finishedId) this.#finishedId = null;
    if (!this.#running) {
      this.#runAll();
    } else if (this.#running.id === job?.id) {
      this.#cancelTimer();
    } else {
      this.#timer ??= setTimeout(() => this.#worker?.end("stopped"), STALE_JOB_MILLISECONDS);
    }
  }

  #cancelTimer() {
    clearTimeout(this.#timer);
    this.#timer = null;
  }

  async #runAll() {
    while (this.#wanted) {
      const job = this.#wanted;
      this.#running = job;
      this.#worker ??= new LibraryWorker(this.#module);
      const pause = sleep(job.least_seconds ?? 0);
      const result = await this.#worker.ask("job", job);
      if (result.has_crashed) {
        this.#worker.end(result.error);
        this.#worker = null;
      } else {
        await pause;
      }
      this.#cancelTimer();
      if (this.#wanted?.id !== job.id) continue;
      this.#wanted = null;
      this.#finishedId = job.id;
      this.#onResult({ ...result, id: job.id });
    }
    this.#running = null;
  }
}

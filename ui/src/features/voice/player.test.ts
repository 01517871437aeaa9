import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { call } from "../../shared/backend/tauri";
import { type Cue, play } from "./player";

vi.mock("../../shared/backend/tauri", () => ({ call: vi.fn() }));

const LINE_MS = 1000;
const line = (at: number): Cue => ({ at, text: "Hello", role: "agent" });

class FakeAudio extends EventTarget {
  async play(): Promise<void> {
    setTimeout(() => this.dispatchEvent(new Event("ended")), LINE_MS);
  }
  removeAttribute(): void {}
  load(): void {}
}

describe("play", () => {
  beforeEach(() => {
    vi.useFakeTimers({ now: 0 });
    vi.stubGlobal("Audio", FakeAudio);
    vi.mocked(call).mockResolvedValue(new ArrayBuffer(44));
  });
  afterEach(() => {
    vi.useRealTimers();
    vi.restoreAllMocks();
  });

  it("keeps the silence between two lines", async () => {
    const starts: number[] = [];
    const cues = [line(0), { silenceMs: 312 }, line(2)];
    const done = play(cues, new AbortController(), () => starts.push(Date.now()));
    await vi.runAllTimersAsync();
    expect([await done, starts]).toEqual([null, [0, LINE_MS, LINE_MS + 312]]);
  });

  it("stops what was playing", async () => {
    const heard: Cue[] = [];
    void play([line(0), line(1)], new AbortController(), (cue) => heard.push(cue));
    await vi.advanceTimersByTimeAsync(LINE_MS / 2);
    void play([line(7)], new AbortController(), (cue) => heard.push(cue));
    await vi.runAllTimersAsync();
    expect(heard).toEqual([line(0), line(7)]);
  });

  it("tells a missing voice from a missing sound device", async () => {
    vi.spyOn(FakeAudio.prototype, "play").mockRejectedValue(new Error("no device"));
    expect(await play([line(0)], new AbortController(), () => {})).toBe("unplayable");
    vi.mocked(call).mockRejectedValue({ code: "espeak_missing" });
    expect(await play([line(0)], new AbortController(), () => {})).toEqual({
      code: "espeak_missing",
    });
  });
});

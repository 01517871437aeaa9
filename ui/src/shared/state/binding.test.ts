import { describe, expect, it } from "vitest";
import { bind } from "./binding";

const form = { name: "crm", rows: [{ path: "a" }, { path: "b" }] };

describe("a binding", () => {
  it("names its field as problems do", () => {
    expect(
      bind(form, () => {}, "")
        .at("rows")
        .at(0)
        .at("path").path,
    ).toBe("rows.0.path");
    expect(bind(form, () => {}, null).at("rows").path).toBeNull();
  });

  it("stays the same object until its own value changes", () => {
    const update = () => {};
    const before = bind(form, update, "");
    const [rows, name] = [before.at("rows"), before.at("name")];
    const after = bind({ ...form, name: "shop" }, update, "");
    expect(after.at("rows")).toBe(rows);
    expect(after.at("name")).not.toBe(name);
    expect(after.at("name").value).toBe("shop");
  });

  it("keeps an edit made since it was rendered, and never alters the old form", () => {
    let state = form;
    const root = bind(
      form,
      (change) => {
        state = change(state);
      },
      "",
    );
    root.at("name").set("shop");
    root.at("rows").at(1).at("path").set("c");
    expect(state).toEqual({ name: "shop", rows: [{ path: "a" }, { path: "c" }] });
    expect(form.rows[1]).toEqual({ path: "b" });
  });
});

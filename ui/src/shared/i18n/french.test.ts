import { expect, it } from "vitest";
import { detailInFrench, withAccents } from "./french";

it("gives whole words their accents, in the plural too", () => {
  expect(withAccents("premier creneau des reparations etatique")).toBe(
    "premier créneau des réparations etatique",
  );
});

it("keeps a detail that it does not know", () => {
  expect(detailInFrench("Permission denied (os error 13)")).toBe("l’accès est refusé");
  expect(detailInFrench("odd")).toBe("odd");
});

it("keeps the value in what a schema says of it", () => {
  expect(detailInFrench('"R2" does not match "^[a-z]+$"')).toBe(
    '"R2" ne suit pas le motif "^[a-z]+$"',
  );
});

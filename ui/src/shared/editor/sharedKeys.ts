import type {
  CaseForm,
  ConditionForm,
  MappingForm,
  SavedResponseForm,
} from "../../generated/bindings";
import type { Binding } from "../state/binding";

type Reaches<Key, Value> = (key: Key) => Binding<Value>;

/** The keys that both kinds of tool have. What edits them takes either kind's form as this. */
export interface SharedKeys {
  at: Reaches<"say" | "sayOnFailure" | "sayWhileWaiting" | "outputVariable", string> &
    Reaches<"onlyIfCallerAsks" | "keepFullResponse" | "isXml" | "neverFails", boolean> &
    Reaches<"repeatable" | "speakThroughModel", boolean> &
    Reaches<"mappings", MappingForm[]> &
    Reaches<"sayWhen", CaseForm[]> &
    Reaches<"failWhen", ConditionForm[]> &
    Reaches<"savedResponses", SavedResponseForm[]>;
}

// Provisional: the Rust types will generate this file, with the same names and shapes.

export type Language = "en" | "fr" | "es";
export type Locale = "en" | "fr";
export type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE" | "HEAD" | "OPTIONS";
export type ParamType = "string" | "number" | "integer" | "boolean" | "object" | "array";
export type Location = "path" | "query" | "header" | "body" | "wholeBody";
export type ArrayStyle = "repeat" | "brackets" | "comma";
export type BodyFormat = "json" | "form";
export type Cleanup = "lowercase" | "titleCase" | "sentenceCase" | "trim" | "removeSpaces" | "digitsOnly" | "numberFr" | "numberEn" | "numberEs";
export type AuthType = "none" | "bearer" | "basic" | "apiKey" | "oauth2";
export type KeyLocation = "header" | "query";
export type ClientAuth = "basic" | "basicRaw" | "body";
export type Outcome = "ok" | "failed" | "invalid" | "blocked";
export type Severity = "error" | "warning" | "hint";

/** Every command rejects with a Message too. Its texts are in crates/core/messages/{en,fr}.json, by code. The real type is a union by code. */
export type Message =
  | { code: "origin_not_approved"; params: { credential: string; origin: string } }
  | { code: "missing_secret"; params: { credential: string; variable: string } }
  | { code: "unguarded_write" }
  | { code: "cancelled" }
  | { code: "unexpected"; params: { detail: string } };
export type Subject = { kind: "function"; name: string } | { kind: "service"; id: string } | { kind: "action"; service: string; id: string };
/** `field` is the path in the form: "name", "auth.tokenUrl", "headers.0.name", "fields.1.name", "mappings.2.items.0.path", "json"; "" for the whole. `fix` is a corrected text for that field. */
export type Problem = { severity: Severity; message: Message; subject: Subject | null; field: string; fix: string | null };

// Forms. `original` is the name under which it is stored (null when new). `rest` is opaque: pass it back; "" in a new row.
export type PairForm = { name: string; value: string; rest: string };
/** `type` null: a schema that the builder cannot name. `choices` is the enum. */
export type SchemaField = { name: string; type: ParamType | null; description: string; required: boolean; choices: Array<string>; rest: string };
export type SavedResponseForm = { name: string; status: string; body: string; contentType: string; delayMs: string; timeout: boolean; when: string; rest: string };
/** While `fields` is set the builder is on show and is the truth; while null, `parameters` (JSON text) is. An empty `endpointUrl` is template-only mode. */
export type FunctionForm = { original: string | null; name: string; description: string; endpointUrl: string; template: string; parameters: string; fields: Array<SchemaField> | null; credential: string; headers: Array<PairForm>; timeoutSeconds: string; say: string; sayOnFailure: string; savedResponses: Array<SavedResponseForm>; rest: string };
/** An empty `credential` means a new one, which Save creates. */
export type AuthForm = { type: AuthType; credential: string; username: string; name: string; in: KeyLocation; tokenUrl: string; clientId: string; scope: string; audience: string; clientAuth: ClientAuth; extraParams: Array<PairForm>; rest: string };
/** An empty `id` follows the name. */
export type ServiceForm = { original: string | null; id: string; name: string; description: string; baseUrl: string; auth: AuthForm; headers: Array<PairForm>; timeoutSeconds: string };
/** `in` null is automatic. `schema` is JSON text of further keywords, or "". */
export type ParamForm = { name: string; type: ParamType; description: string; required: boolean; mustComeFromCaller: boolean; in: Location | null; wireName: string; style: ArrayStyle; choices: Array<string>; schema: string; rest: string };
/** With `json`, the value is JSON (a number, an object) and not text. */
export type FixedParamForm = { name: string; in: Location | null; value: string; json: boolean; rest: string };
export type ItemForm = { path: string; label: string; cleanup: Cleanup | null; rest: string };
export type MappingForm = { path: string; variable: string; cleanup: Cleanup | null; hideFromModel: boolean; list: boolean; items: Array<ItemForm>; rest: string };
/** While `json` is set the JSON view is on show and is the truth. An empty `id` follows the name. */
export type ActionForm = { original: string | null; json: string | null; id: string; name: string; method: Method; path: string; description: string; dynamicParams: Array<ParamForm>; fixedParams: Array<FixedParamForm>; headers: Array<PairForm>; bodyFormat: BodyFormat; timeoutSeconds: string; onlyIfCallerAsks: boolean; keepFullResponse: boolean; outputVariable: string; mappings: Array<MappingForm>; say: string; sayOnFailure: string; savedResponses: Array<SavedResponseForm>; rest: string };
export type EnvironmentForm = { original: string | null; name: string; values: Array<PairForm>; rest: string };
/** `siblings`: for each other action in the modal, its id, or its name while the id is empty. */
export type Draft = { kind: "function"; form: FunctionForm } | { kind: "action"; service: string; form: ActionForm; siblings: Array<string> };

// The test pane.
export type ArgumentField = { name: string; type: ParamType | null; description: string; required: boolean; guarded: boolean; choices: Array<string> };
/** `id`: the tool's name for the model. `definition`: JSON text. `needs`: variables that the request reads from earlier calls. `offers`: variables that the spoken message can use. */
export type Report = { id: string; problems: Array<Problem>; arguments: Array<ArgumentField>; definition: string; needs: Array<string>; offers: Array<string>; outputVariable: string | null };
/** `values`: text by argument name, "" for absent, "true"/"false" for a boolean, JSON text for an object or array. While `json` is set it is the truth. */
export type TestInput = { values: { [key in string]: string }; json: string | null; agentAsked: string; callerSaid: string; variables: { [key in string]: string }; skipValidation: boolean };
export type Header = { name: string; value: string };
/** Secrets read "[redacted]". A JSON body is indented. */
export type RequestView = { method: Method; url: string; headers: Array<Header>; body: string | null; curl: string };
/** A long text is cut, and `cut` says so. `bytes` is the size of the whole. */
export type Excerpt = { text: string; json: boolean; bytes: number; cut: boolean };
export type AnswerView = { status: number; reason: string; headers: Array<Header>; body: Excerpt };
/** `toggled`: pointers opened or closed against their default. `more`: a container's pointer, once for each click on its "more" row. */
export type TreeState = { toggled: Array<string>; more: Array<string> };
export type NodeKind = "object" | "array" | "string" | "number" | "boolean" | "null" | "more";
/** `text`: a scalar as JSON text. `count`: children, or those left for "more". `maps`: what a click would add. */
export type TreeRow = { pointer: string; depth: number; key: string; kind: NodeKind; text: string; count: number; open: boolean; hidden: boolean; mappedTo: string | null; maps: "value" | "list" | "itemField" | null };
export type Basis = "whole" | "mapped" | "fallback" | "empty" | "template" | "error";
/** `before`: bytes of the answer. `hidden`: nodes removed. */
export type ModelPane = { content: Excerpt; basis: Basis; before: number | null; hidden: number };
/** `marked`: came from a variable (spoken text), or matched the value (caller's words). */
export type Segment = { text: string; marked: boolean };
/** `raw` is JSON text, `value` the text after its clean-up. */
export type LiveValue = { raw: string; value: string };
/** One for each mapping row, in order. `found`: a plain row's value. `count` and `fields` (in the first item): a list's. */
export type LiveRow = { found: LiveValue | null; count: number | null; fields: Array<LiveValue | null> };
export type VariableView = { name: string; value: string; hidden: boolean };
export type Evidence = { parameter: string; words: Array<Segment> };
/** `causes`: why it is not ok. `tree`: empty unless the answer is a JSON object or array. */
export type TraceView = { outcome: Outcome; causes: Array<Message>; evidence: Array<Evidence>; request: RequestView | null; answer: AnswerView | null; tree: Array<TreeRow>; model: ModelPane; rows: Array<LiveRow>; variables: Array<VariableView>; spoken: Array<Segment> | null; warnings: Array<Message>; durationMs: number; budgetMs: number };
export type Grant = { lifetimeSeconds: number; lifetimeStated: boolean; scopesAsked: number; scopesGranted: number | null };
export type ConnectionTest = { request: RequestView; answer: AnswerView | null; grant: Grant | null; failure: Message | null; warnings: Array<Message>; durationMs: number };
export type ServiceReport = { id: string; problems: Array<Problem> };
export type Guide = { http: string; curl: string; receiver: string };

// The project.
export type Theme = "system" | "light" | "dark";
export type Settings = { locale: Locale | null; theme: Theme };
export type RecentProject = { path: string; name: string; missing: boolean };
/** `noKeyring`: why secrets stay in memory, if they do. `failure`: why the project asked for did not open. `folder`: where to offer new projects. */
export type Startup = { settings: Settings; recent: Array<RecentProject>; noKeyring: Message | null; project: Overview | null; failure: Message | null; folder: string };
/** `at`: milliseconds since 1970. */
export type CallRow = { id: number; at: number; tool: string; environment: string | null; outcome: Outcome; status: number | null; reason: string; durationMs: number; parameters: string };
/** `reference`: "create_ticket" or "crm.list_repairs". `target`: its URL or path. */
export type ToolRow = { subject: Subject; reference: string; title: string; method: Method; target: string; last: CallRow | null };
export type ServiceRow = { id: string; name: string; baseUrl: string; auth: AuthType; actions: Array<ToolRow> };
export type CredentialName = { id: string; label: string };
export type Overview = { path: string; name: string; language: Language; environments: Array<string>; environment: string | null; credentials: Array<CredentialName>; functions: Array<ToolRow>; services: Array<ServiceRow>; problems: Array<Problem>; budgetMs: number };
export type SecretSource = "keyring" | "memory" | "variable" | "example";
/** One for each environment; a single one with a null environment when the project has none. `origins`: approved. `wanted`: used by tools and not approved yet. */
export type SecretSlot = { environment: string | null; source: SecretSource | null; origins: Array<string>; wanted: Array<string> };
export type CredentialRow = { id: string; label: string; variable: string; usedBy: Array<string>; slots: Array<SecretSlot> };
export type CallDetail = { row: CallRow; parameters: Excerpt; request: RequestView | null; answer: AnswerView | null; error: Array<Message>; model: Excerpt; spoken: string | null; writes: boolean };
export type ExportFile = { path: string; text: string };
/** With `errors` there are no files. */
export type ExportPreview = { files: Array<ExportFile>; errors: Array<Problem>; warnings: Array<Problem> };

export type Commands = {
  startup: { args: Record<string, never>; result: Startup };
  save_settings: { args: { settings: Settings }; result: null };
  open_project: { args: { path: string }; result: Overview };
  create_project: { args: { name: string; language: Language; folder: string }; result: Overview };
  open_example: { args: { locale: Locale }; result: Overview };
  close_project: { args: Record<string, never>; result: null };
  recent_projects: { args: Record<string, never>; result: Array<RecentProject> };
  forget_project: { args: { path: string }; result: Array<RecentProject> };
  /** Reads the file again. Ask after a call (last results), and when the window regains the focus. */
  overview: { args: Record<string, never>; result: Overview };
  save_project_details: { args: { name: string; language: Language }; result: Overview };
  select_environment: { args: { name: string }; result: Overview };
  environment_forms: { args: Record<string, never>; result: Array<EnvironmentForm> };
  save_environments: { args: { forms: Array<EnvironmentForm> }; result: Overview };
  rename: { args: { subject: Subject; name: string }; result: Overview };
  duplicate: { args: { subject: Subject }; result: Overview };
  delete: { args: { subject: Subject }; result: Overview };

  function_form: { args: { name: string | null }; result: FunctionForm };
  /** Fields to JSON, or back. */
  switch_schema_view: { args: { form: FunctionForm }; result: FunctionForm };
  function_guide: { args: { form: FunctionForm }; result: Guide };
  ticket_example: { args: { form: FunctionForm; locale: Locale }; result: FunctionForm };
  save_function: { args: { form: FunctionForm }; result: Overview };

  service_form: { args: { id: string | null }; result: ServiceForm };
  inspect_service: { args: { form: ServiceForm }; result: ServiceReport };
  /** OAuth: asks for a token. Else: a GET of `path`. `secret`: typed and not stored yet. */
  test_service: { args: { test: string; form: ServiceForm; secret: string | null; path: string }; result: ConnectionTest };
  save_service: { args: { form: ServiceForm; secret: string | null }; result: Overview };

  action_forms: { args: { service: string }; result: Array<ActionForm> };
  new_action_form: { args: Record<string, never>; result: ActionForm };
  /** Form to JSON, or back. */
  switch_action_view: { args: { form: ActionForm }; result: ActionForm };
  map_node: { args: { test: string; form: ActionForm; pointer: string }; result: ActionForm };
  save_actions: { args: { service: string; forms: Array<ActionForm> }; result: Overview };

  inspect: { args: { draft: Draft }; result: Report };
  /** The last call's arguments, else the schema's examples. */
  starting_input: { args: { draft: Draft }; result: TestInput };
  switch_arguments_view: { args: { draft: Draft; input: TestInput }; result: TestInput };
  /** `test` is any id that the pane picks. The answer is kept under it. */
  send: { args: { test: string; draft: Draft; input: TestInput }; result: null };
  /** The stages, from the last answer and the draft as it is now. Sends nothing. */
  trace: { args: { test: string; draft: Draft; tree: TreeState }; result: TraceView | null };
  /** The pending `send` or `test_service` rejects with "cancelled". */
  cancel: { args: { test: string }; result: null };
  forget_test: { args: { test: string }; result: null };

  credentials: { args: Record<string, never>; result: Array<CredentialRow> };
  /** Gives the new credential's id. */
  add_credential: { args: { label: string }; result: string };
  relabel_credential: { args: { credential: string; label: string }; result: null };
  delete_credential: { args: { credential: string }; result: null };
  /** Also approves the slot's `wanted` origins, so show them beside the field. */
  store_secret: { args: { credential: string; environment: string | null; secret: string }; result: SecretSource };
  forget_secret: { args: { credential: string; environment: string | null }; result: null };
  approve_origin: { args: { credential: string; environment: string | null; origin: string }; result: null };
  revoke_origin: { args: { credential: string; environment: string | null; origin: string }; result: null };

  /** Newest first, 100 at a time; `before` is the last id of the page before. */
  search_calls: { args: { query: string; before: number | null }; result: Array<CallRow> };
  call_detail: { args: { id: number }; result: CallDetail };
  tool_calls_json: { args: { ids: Array<number> }; result: string };
  run_again: { args: { id: number }; result: CallDetail };

  /** `only`: tool references; null for all. */
  preview_export: { args: { only: Array<string> | null; locale: Locale }; result: ExportPreview };
  /** Gives the paths written. */
  write_export: { args: { only: Array<string> | null; locale: Locale; folder: string }; result: Array<string> };
};

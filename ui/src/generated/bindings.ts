// Generated from src-tauri/src/commands.rs by `make generate`.

export type ActionForm = { 
/**
 * The id that it is saved under. None while it is new.
 */
original: string | null, 
/**
 * Set while the JSON view is on show. It then stands for all the fields below.
 */
json: string | null, 
/**
 * Follows the name while empty.
 */
id: string, name: string, method: Method, path: string, description: string, dynamicParams: Array<ParamForm>, fixedParams: Array<FixedParamForm>, headers: Array<PairForm>, 
/**
 * The template, as JSON text. Blank for none.
 */
body: string, bodyFormat: BodyFormat, timeoutSeconds: string, rest: string, onlyIfCallerAsks: boolean, keepFullResponse: boolean, outputVariable: string, mappings: Array<MappingForm>, isXml: boolean, failWhen: Array<ConditionForm>, 
/**
 * With no condition: whether every 2xx is a success, whatever it looks like.
 */
neverFails: boolean, repeatable: boolean, speakThroughModel: boolean, say: string, sayOnFailure: string, sayWhen: Array<CaseForm>, sayWhileWaiting: string, review: unknown, savedResponses: Array<SavedResponseForm>, };

export type AgentKind = "welcome" | "agent" | "transfer" | "end";

export type AgentsReport = { 
/**
 * Of all the nodes. Their fields start with `agents.INDEX.`.
 */
problems: Array<Problem>, 
/**
 * Of the node that was asked for.
 */
preview: NodePreview | null, 
/**
 * The variables that are known there. Where no link tells, all that an action sets.
 */
offers: Array<Offer>, };

export type AnswerView = { status: number, reason: string, headers: Array<Header>, body: Excerpt, };

export type ApiChange = { kind: DriftKind, path: string, to: string | null, 
/**
 * Variables.
 */
breaks: Array<string>, 
/**
 * Those among them whose value now reaches the model, or may.
 */
unhidden: Array<string>, 
/**
 * The failure conditions and the cases that no longer work.
 */
conditions: Array<string>, 
/**
 * Those that speak a broken variable, anywhere in the project.
 */
sentences: Array<string>, 
/**
 * Of a retyped field, before and after.
 */
types: [string, string] | null, };

export type ArgumentField = { name: string, type: ParamType | null, description: string, required: boolean, 
/**
 * Must come from the caller.
 */
guarded: boolean, choices: Array<string>, };

/**
 * How an array is written in a query or a form: `a=1&a=2`, `a[]=1&a[]=2` or `a=1,2`.
 */
export type ArrayStyle = "repeat" | "brackets" | "comma";

/**
 * The fields of every type at once, so that trying another type loses nothing.
 */
export type AuthForm = { type: AuthType, 
/**
 * Empty for a new credential, which saving creates.
 */
credential: string, username: string, name: string, in: KeyLocation, tokenUrl: string, clientId: string, scope: string, audience: string, clientAuth: ClientAuth, extraParams: Array<PairForm>, rest: string, };

export type AuthType = "none" | "bearer" | "basic" | "apiKey" | "oauth2";

/**
 * Why the model gets what it gets.
 */
export type Basis = "whole" | "mapped" | "fallback" | "empty" | "template" | "error";

export type BodyFormat = "json" | "form";

export type CallDetail = { row: CallRow, parameters: Excerpt, request: RequestView | null, answer: AnswerView | null, error: Array<Message>, model: Excerpt, spoken: string | null, 
/**
 * Whether running it again would send or change something.
 */
writes: boolean, 
/**
 * Without them, it cannot be run again.
 */
hasBodies: boolean, };

/**
 * What it takes to call a tool by hand.
 */
export type CallForm = { description: string, arguments: Array<ArgumentField>, input: TestInput, 
/**
 * By argument: the values that earlier answers gave the model for it.
 */
known: { [key in string]: Array<KnownValue> }, 
/**
 * The names of its saved responses.
 */
responses: Array<string>, };

export type CallOrigin = "user" | "model" | "startup" | "automatic";

export type CallRow = { id: number, 
/**
 * Milliseconds since 1970.
 */
at: number, tool: string, environment: string | null, outcome: Outcome, status: number | null, reason: string, durationMs: number, 
/**
 * The saved response that stood in for the API.
 */
savedResponse: string | null, 
/**
 * The start of the arguments' JSON.
 */
parameters: string, };

export type CallSearch = { text: string, 
/**
 * Those whose name in the window starts with the text.
 */
outcomes: Array<Outcome>, };

/**
 * The callers' own words for yes and no, beside those of their language.
 */
export type CallerWords = { yes: Array<string>, no: Array<string>, };

export type Candidate = { label: string, text: string, 
/**
 * A sample of its value, or the action that sets it.
 */
detail: string, visibility: Visibility, 
/**
 * There is more to choose inside it.
 */
continues: boolean, };

export type Case = "none" | "one" | "ten" | "outage";

export type CaseForm = { when: ConditionForm, say: string, review: unknown, rest: string, };

export type ChatSettings = { 
/**
 * Such as `http://localhost:11434/v1`.
 */
url: string, model: string, 
/**
 * Added to each request: a JSON object, such as `{"reasoning_effort": "none"}`, or nothing.
 */
fields: string, };

export type CheckChange = { "kind": "save", form: CheckForm, } | { "kind": "remove", id: CheckId, } | { "kind": "accept", id: CheckId, alike: boolean, } | { "kind": "addRequestChecks", everywhere: boolean, };

export type CheckForm = { id: CheckId, 
/**
 * One for a plain check. JSON has one for each of its nodes, the outer ones first.
 */
fields: Array<FieldTest>, 
/**
 * Those that it may use.
 */
tests: Array<Test>, };

export type CheckId = { 
/**
 * The scenario's step, from 1. The start of the call is 0.
 */
step: number, kind: CheckKind, 
/**
 * The header, the variable, or the text that the model must not get.
 */
name: string | null, };

export type CheckKind = "run" | "outcome" | "method" | "path" | "header" | "body" | "variable" | "model" | "spoken" | "modelLacks" | "maxDurationMs" | "greeting" | "transition" | "leak" | "gap" | "mapping";

export type CheckPlace = { id: CheckId, 
/**
 * Where it belongs among the events. None for after the last.
 */
event: number | null, 
/**
 * The title of its tool, or the name of its node.
 */
subject: string | null, };

export type CheckView = { passed: boolean, cause: Message | null, differences: Array<Difference>, leak: LeakView | null, canAccept: boolean, editable: boolean, canRemove: boolean, 
/**
 * The other scenarios that fail for the same reason.
 */
alike: Array<string>, id: CheckId, 
/**
 * Where it belongs among the events. None for after the last.
 */
event: number | null, 
/**
 * The title of its tool, or the name of its node.
 */
subject: string | null, };

export type Cleanup = "lowercase" | "titleCase" | "sentenceCase" | "trim" | "removeSpaces" | "digitsOnly" | "numberFr" | "numberEn" | "numberEs";

export type ClientAuth = "basic" | "basicRaw" | "body";

export type ClientCertificate = { 
/**
 * `api.example.com`, `api.example.com:8443`, `*.example.com` or `*`.
 */
host: string, certificateFile: string, 
/**
 * Empty when the certificate's file holds the key too.
 */
keyFile: string, };

export type CloseQuestion = { title: string, text: string, discard: string, keep: string, };

export type Completion = { 
/**
 * The end of the text before the caret, which a candidate replaces.
 */
typed: string, 
/**
 * The start of the text after the caret, which it replaces too.
 */
rest: string, candidates: Array<Candidate>, };

export type ConditionForm = { subject: ConditionSubject, 
/**
 * The path, the variable, the status or the outcome.
 */
name: string, test: ConditionTest, 
/**
 * What it must equal. A text that would read as another type is in quotes.
 */
value: string, rest: string, };

export type ConditionSubject = "path" | "variable" | "status" | "outcome";

export type ConditionTest = "equals" | "empty" | "present";

export type ConnectionTest = { request: RequestView, answer: AnswerView | null, grant: Grant | null, failure: Message | null, warnings: Array<Message>, durationMs: number, };

export type CredentialName = { id: string, label: string, };

export type CredentialRow = { id: string, label: string, 
/**
 * The environment variable that can supply it.
 */
variable: string, usedBy: Array<string>, slots: Array<SecretSlot>, };

export type DashboardChange = "added" | "changed" | "removed";

export type DashboardFieldKind = "text" | "choice" | "secret" | "tool";

export type DashboardFormKind = "function" | "service" | "action" | "node";

export type Difference = { 
/**
 * Which field, in words. Empty for the whole.
 */
label: string, test: Test, 
/**
 * What was expected, with the words that are gone marked. None for nothing.
 */
before: Array<Segment> | null, 
/**
 * What happened, with the new words marked.
 */
now: Array<Segment> | null, };

/**
 * What has happened behind the window's back.
 */
export type DiskStatus = { 
/**
 * Whether the project file has been written or removed since the window last asked.
 */
fileChanged: boolean, database: Message | null, };

export type Draft = { "kind": "function", form: FunctionForm, } | { "kind": "action", service: string, form: ActionForm, 
/**
 * The ids of the saved actions that the modal has deleted.
 */
removed: Array<string>, 
/**
 * Its other actions that have edits, whose variables can be used before they are saved.
 */
edited: Array<ActionForm>, };

export type DriftKind = "added" | "removed" | "renamed" | "retyped";

export type DriftView = { 
/**
 * In milliseconds since 1970.
 */
at: number, tools: Array<ToolDrift>, 
/**
 * The titles of those that have no saved success.
 */
skipped: Array<string>, };

/**
 * The part of a project that one editor replaces when it saves. Without a name or an id, it adds one.
 */
export type Editor = { "kind": "function", name: string | null, } | { "kind": "service", id: string | null, } | { "kind": "actions", service: string, } | { "kind": "agents" } | { "kind": "environments" };

/**
 * The database stores these, so a field that a form gains needs a default.
 */
export type Edits = { "kind": "function", form: FunctionForm, } | { "kind": "service", form: ServiceForm, } | { "kind": "actions", service: string, form: Array<ActionForm>, } | { "kind": "agents", form: Array<NodeForm>, } | { "kind": "environments", form: Array<EnvironmentForm>, };

export type EnvironmentForm = { 
/**
 * The name that it is saved under. None while it is new.
 */
original: string | null, name: string, values: Array<PairForm>, rest: string, };

export type EventView = { "kind": "node", name: string, 
/**
 * Why no real call could have come here.
 */
fault: Message | null, } | { "kind": "line", role: Role, 
/**
 * A message of the project's, which no one worded on the spot.
 */
fixed: boolean, segments: Array<Segment>, flags: Array<VoiceFlag>, 
/**
 * Its text as it was written, if it can be edited here.
 */
source: string | null, 
/**
 * The tool whose sentence it is.
 */
tool: string | null, holdsHidden: boolean, } | { "kind": "step", step: StepView, } | { "kind": "leak", leak: LeakView, };

/**
 * The caller's turns that gave a parameter its value, with the matching words marked.
 */
export type Evidence = { parameter: string, words: Array<Segment>, 
/**
 * The value, when those words only give it by their meaning.
 */
readAs: string | null, };

export type Example = "repairShop" | "clinic";

export type Excerpt = { text: string, json: boolean, 
/**
 * The size of the whole, before any indenting.
 */
bytes: number, cut: boolean, };

export type ExportFile = { 
/**
 * Relative, with `/` between folders.
 */
path: string, text: string, };

/**
 * Scripts read the codes, so a variant is never renamed.
 */
export type ExportNote = { "code": "on_sheet" } | { "code": "definition" } | { "code": "request", "params": { request: string, } } | { "code": "variable", "params": { variable: string, } } | { "code": "hidden", "params": { variable: string, } } | { "code": "only_if_asked" } | { "code": "fallback_spoken" } | { "code": "on_gateway" } | { "code": "tool_renamed", "params": { from: string, to: string, } } | { "code": "param_renamed", "params": { from: string, to: string, } } | { "code": "variable_renamed", "params": { from: string, to: string, } } | { "code": "timeout_changed", "params": { from: string, to: string, } } | { "code": "refs_inlined" } | { "code": "branches_merged", "params": { keyword: string, at: string, } } | { "code": "type_narrowed", "params": { at: string, to: string, } } | { "code": "enum_described", "params": { at: string, } } | { "code": "keywords_described", "params": { keywords: string, at: string, } } | { "code": "param_spread", "params": { name: string, } } | { "code": "also_in_body", "params": { name: string, } } | { "code": "list_as_json", "params": { variable: string, } } | { "code": "response_filtered", "params": { paths: string, } } | { "code": "response_withheld" } | { "code": "spoken_through_model" } | { "code": "hidden_in_history", "params": { variable: string, } } | { "code": "hidden_through_model", "params": { variable: string, } } | { "code": "echoes_partly_followed", "params": { variable: string, } } | { "code": "made_only_if_asked", "params": { node: string, } } | { "code": "failure_counts_as_success", "params": { node: string, } } | { "code": "keywords_dropped", "params": { keywords: string, at: string, } } | { "code": "ref_cut", "params": { at: string, } } | { "code": "free_object", "params": { at: string, } } | { "code": "not_encoded", "params": { name: string, } } | { "code": "mapping_lost", "params": { variable: string, } } | { "code": "path_lost", "params": { variable: string, path: string, } } | { "code": "holds_hidden", "params": { variable: string, } } | { "code": "cleanup_lost", "params": { variable: string, } } | { "code": "speech_lost" } | { "code": "spoken_message_lost" } | { "code": "sentence_left_out", "params": { variable: string, } } | { "code": "sentence_needs_value", "params": { sentence: string, } } | { "code": "node_sentence_lost", "params": { variable: string, node: string, } } | { "code": "no_longer_automatic", "params": { node: string, } } | { "code": "hide_lost", "params": { variable: string, } } | { "code": "caller_check_lost", "params": { name: string, } } | { "code": "full_response_sent" } | { "code": "chosen_fields_lost", "params": { variable: string, path: string, } } | { "code": "fixed_shown", "params": { name: string, } } | { "code": "confirmation_lost", "params": { name: string, } } | { "code": "confirmation_alone", "params": { name: string, } } | { "code": "hidden_value_leaks", "params": { leak: Translated, } } | { "code": "needs_gateway", "params": { feature: string, } } | { "code": "not_sent_by_dashboard", "params": { feature: string, } } | { "code": "no_endpoint" } | { "code": "method_refused", "params": { method: string, } } | { "code": "body_refused", "params": { method: string, } } | { "code": "form_refused" } | { "code": "whole_body_refused", "params": { name: string, } } | { "code": "argument_outside_body", "params": { name: string, } } | { "code": "argument_in_header", "params": { name: string, } } | { "code": "value_refused", "params": { name: string, } } | { "code": "variable_refused", "params": { name: string, } } | { "code": "variable_shadowed", "params": { name: string, } } | { "code": "oauth_refused" } | { "code": "secret_in_schema", "params": { name: string, } } | { "code": "name_reserved", "params": { name: string, } } | { "code": "your_code_calls", "params": { request: string, } } | { "code": "your_code_answers" } | { "code": "your_code_signs_in", "params": { credential: string, } } | { "code": "secret_to_store", "params": { placeholder: string, content: string, } } | { "code": "secret_in_clear", "params": { placeholder: string, content: string, } } | { "code": "credential_to_create", "params": { placeholder: string, header: string, content: string, } } | { "code": "oauth_to_create", "params": { placeholder: string, credential: string, settings: string, } } | { "code": "variable_needed", "params": { variable: string, } } | { "code": "confirm_index", "params": { variable: string, } } | { "code": "confirm_liquid", "params": { name: string, } } | { "code": "confirm_form_array", "params": { name: string, } } | { "code": "connect_over_mcp", "params": { url: string, } } | { "code": "mcp_needs_transcript", "params": { name: string, } } | { "code": "mcp_needs_call_id" };

export type ExportPreview = { 
/**
 * Empty when there are errors. They are the same before and after consent.
 */
files: Array<ExportFile>, errors: Array<Problem>, warnings: Array<Problem>, 
/**
 * What the target keeps, changes and loses.
 */
tools: Array<ToolReport>, 
/**
 * Whether writing takes `acceptLosses`, whatever the request said.
 */
needsConsent: boolean, 
/**
 * Whether anything was marked as entered on the dashboard, in this environment.
 */
hasEntered: boolean, 
/**
 * What changed in the selection since then, or else all of its forms.
 */
remaining: Array<FormChange>, unapproved: Array<UnapprovedSentence>, };

export type ExportRequest = { target: ExportTarget, 
/**
 * Tools by reference, or services by id. None for all.
 */
only: Array<string> | null, 
/**
 * The address of the gateway, for tools that point at it.
 */
gateway: string | null, 
/**
 * The language of the sheet, the report and the labels.
 */
locale: Locale, 
/**
 * Consent to lost safeguards and to tools left out. Only writing needs it.
 */
acceptLosses: boolean, 
/**
 * Whether the dashboard's entry sheet holds only what changed. Other targets ignore it.
 */
changesOnly: boolean, };

/**
 * A platform to export to.
 */
export type ExportTarget = "dashboard" | "openai" | "openai-responses" | "anthropic" | "gemini" | "mcp" | "elevenlabs" | "vapi" | "retell";

/**
 * A target to choose.
 */
export type ExportTargetRow = { target: ExportTarget, 
/**
 * The vendor's name for it, the same in every locale.
 */
title: string, 
/**
 * Whether its tools can point at the gateway.
 */
served: boolean, };

export type Fact = { 
/**
 * Empty for a value that has no name.
 */
label: string, 
/**
 * One for a value, and one for each item of a list.
 */
lines: Array<string>, };

export type FailedStage = "token" | "connection" | "answer";

/**
 * One field, under the dashboard's labels in the export's locale.
 */
export type FieldChange = { change: DashboardChange, 
/**
 * Such as `Parameter · account_id`. Empty at the top of the form.
 */
section: string, 
/**
 * Where its section is, or what to do with it. Often empty.
 */
guidance: string, label: string, 
/**
 * The platform's pages do not show it.
 */
undocumented: boolean, kind: DashboardFieldKind, 
/**
 * None when it is added.
 */
before: string | null, 
/**
 * None when it is removed.
 */
after: string | null, };

/**
 * A difference, as people are shown it.
 */
export type FieldDifference = { 
/**
 * Its place, joined by dots: `dynamicParams.status.required`.
 */
field: string, 
/**
 * None when it is added.
 */
before: string | null, 
/**
 * None when it is removed.
 */
after: string | null, };

export type FieldTest = { pointer: string, label: string, depth: number, 
/**
 * A list or a group. With any test but `equals`, the fields inside it do not count.
 */
container: boolean, test: Test, value: string, };

export type FixedParamForm = { name: string, in: Location | null, value: string, 
/**
 * Whether `value` is JSON, and not a text.
 */
json: boolean, 
/**
 * Its secret is sent in place of `value`.
 */
credential?: string, rest: string, };

export type FlowChange = { "kind": "add", nodeKind: AgentKind, name: string, } | { "kind": "delete", node: string, } | { "kind": "place", node: string, position: NodePosition, } | { "kind": "tidy" } | { "kind": "link", from: string, old: LinkForm | null, new: LinkForm | null, };

/**
 * A form of the dashboard to create, edit or delete.
 */
export type FormChange = { change: DashboardChange, kind: DashboardFormKind, 
/**
 * The kind, in the export's locale.
 */
label: string, 
/**
 * A tool's reference, a service's id or a node's name.
 */
id: string, 
/**
 * What it is marked as entered under.
 */
key: string, title: string, 
/**
 * How to reach it on the dashboard.
 */
path: string, 
/**
 * Those that differ: all of an added form, and none of a removed one.
 */
fields: Array<FieldChange>, };

export type FunctionForm = { 
/**
 * The name that it is saved under. None while it is new.
 */
original: string | null, name: string, description: string, endpointUrl: string, template: string, 
/**
 * The schema as JSON text.
 */
parameters: string, 
/**
 * Set while the builder is on show. Its rows then replace the properties in `parameters`.
 */
fields: Array<SchemaField> | null, mustComeFromCaller: Array<string>, credential: string, headers: Array<PairForm>, timeoutSeconds: string, rest: string, onlyIfCallerAsks: boolean, keepFullResponse: boolean, outputVariable: string, mappings: Array<MappingForm>, isXml: boolean, failWhen: Array<ConditionForm>, 
/**
 * With no condition: whether every 2xx is a success, whatever it looks like.
 */
neverFails: boolean, repeatable: boolean, speakThroughModel: boolean, say: string, sayOnFailure: string, sayWhen: Array<CaseForm>, sayWhileWaiting: string, review: unknown, savedResponses: Array<SavedResponseForm>, };

export type GatewayCall = { route: GatewayRoute, tool: string, input: TestInput, 
/**
 * In the same phone call as the last one.
 */
goesOn: boolean, };

/**
 * What a platform would send and get, as JSON text.
 */
export type GatewayReply = { sent: string, got: string, };

export type GatewayRoute = "vapi" | "retell" | "elevenlabs" | "mcp" | "dashboard";

export type GatewayView = { running: RunningGateway | null, calls: Array<ServedRow>, };

export type Grant = { lifetimeSeconds: number, 
/**
 * False when the server gave none, and the studio assumes one.
 */
lifetimeStated: boolean, scopesAsked: number, 
/**
 * How many of those asked for, when the server says.
 */
scopesGranted: number | null, };

export type Guide = { http: string, curl: string, 
/**
 * A FastAPI program that accepts the request.
 */
receiver: string, };

export type Header = { name: string, value: string, };

export type Hosting = { 
/**
 * To be run in the project's folder.
 */
command: string, 
/**
 * The variable of each secret, after its credential's label.
 */
secrets: Array<[string, string]>, 
/**
 * What would stop the start.
 */
error: Message | null, };

/**
 * What the user decided on seeing the plan.
 */
export type ImportChoices = { 
/**
 * Indexes of the plan's rows. Ticking a changed tool accepts its update.
 */
ticked: Array<number>, 
/**
 * The conflicts in which the source's side is taken: the index of a row, and a field.
 */
taken: Array<[number, string]>, 
/**
 * For the other conflicts. With none the user's side stays, and the next import asks again.
 */
prefer: Side | null, 
/**
 * Indexes of the plan's services that take their new base URL.
 */
moved: Array<number>, };

/**
 * What the user adds to the source. Blank texts say nothing.
 */
export type ImportDestination = { 
/**
 * For the main service, for those on the same server, and for those that have none.
 */
baseUrl: string, 
/**
 * The id of the service that takes the main service's actions. It is created if need be.
 */
service: string, };

export type ImportFormat = "dashboard" | "actions" | "curl" | "openapi" | "postman" | "openai" | "vapi" | "retell" | "elevenlabs";

export type ImportNote = { "code": "no_base_url" } | { "code": "other_host", "params": { origin: string, } } | { "code": "base_url_kept", "params": { service: string, address: string, } } | { "code": "outside_base_url" } | { "code": "method_unsupported", "params": { method: string, path: string, } } | { "code": "left_out", "params": { operation: string, cause: Translated, } } | { "code": "file_upload", "params": { name: string, } } | { "code": "multipart" } | { "code": "body_from_file" } | { "code": "body_as_text" } | { "code": "written_by_model", "params": { name: string, } } | { "code": "header_left_out", "params": { name: string, } } | { "code": "fixed_with_call_value", "params": { name: string, } } | { "code": "variable_kept", "params": { name: string, } } | { "code": "option_ignored", "params": { option: string, } } | { "code": "script_ignored" } | { "code": "deprecated" } | { "code": "not_a_function" } | { "code": "posts_json" } | { "code": "only_on_gateway", "params": { name: string, } } | { "code": "xml_answer" } | { "code": "platform_message" } | { "code": "only_in_url", "params": { name: string, } } | { "code": "platform_value_lost", "params": { name: string, } } | { "code": "alias_lost", "params": { name: string, } } | { "code": "response_filter_narrowed" } | { "code": "ref_not_followed", "params": { reference: string, } } | { "code": "cycle_cut", "params": { name: string, } } | { "code": "schema_cut", "params": { name: string, } } | { "code": "pattern_left_out", "params": { name: string, } } | { "code": "keyword_left_out", "params": { name: string, keyword: string, } } | { "code": "schema_repaired" } | { "code": "sign_in_unsupported", "params": { scheme: string, } } | { "code": "sign_in_incomplete" } | { "code": "token_by_hand" } | { "code": "secret_with_prefix", "params": { prefix: string, } } | { "code": "secret_not_sent", "params": { name: string, } } | { "code": "fixed_with_secret", "params": { name: string, } };

export type ImportPlan = { format: ImportFormat, title: string, notes: Array<ImportNote>, 
/**
 * The main one first.
 */
services: Array<ImportService>, 
/**
 * In the source's order, whatever the destination. A row is ticked by its index.
 */
rows: Array<ImportRow>, 
/**
 * The tools of the project, by reference, that the document no longer has.
 */
gone: Array<string>, 
/**
 * Whether the source gives a secret, which may be all that is new in it.
 */
hasSecret: boolean, };

/**
 * What an import did, to tell the user.
 */
export type ImportReport = { 
/**
 * Tools, by reference.
 */
added: Array<string>, updated: Array<string>, 
/**
 * Those that the document no longer has. They are flagged, and stay.
 */
gone: Array<string>, 
/**
 * The services, by id, that took a new base URL.
 */
moved: Array<string>, 
/**
 * One for each credential that the ticked tools use.
 */
secrets: Array<ImportedSecret>, };

export type ImportRow = { 
/**
 * What the tool is or will be called in the project.
 */
reference: string, 
/**
 * An index into the plan's services. None for a Function tool.
 */
service: number | null, title: string, 
/**
 * Its tag or its folder.
 */
group: string, method: Method, 
/**
 * Its URL or its path.
 */
target: string, status: ImportStatus, 
/**
 * What ticking it would change in the project's tool.
 */
changes: Array<FieldDifference>, 
/**
 * What the user and the source both changed. `mine` is the project's side.
 */
conflicts: Array<MergeConflict>, notes: Array<ImportNote>, };

export type ImportService = { id: string, name: string, baseUrl: string, isNew: boolean, needsBaseUrl: boolean, 
/**
 * Where the service moves, if the user agrees.
 */
newBaseUrl: string | null, 
/**
 * Where else the source differs from the project's service. The project's settings are kept.
 */
differences: Array<FieldDifference>, };

export type ImportStatus = "new" | "unchanged" | "changed";

export type Imported = { overview: Overview, report: ImportReport, };

export type ImportedSecret = { credential: string, label: string, 
/**
 * The environment variable that can supply it.
 */
variable: string, state: ImportedSecretState, 
/**
 * The source has another secret than the one that was kept.
 */
differs: boolean, 
/**
 * Why the source's secret was not stored.
 */
failure: Message | null, };

export type ImportedSecretState = "stored" | "inMemory" | "kept" | "missing";

export type ItemChange = { item: ItemName, 
/**
 * Empty unless it was changed.
 */
fields: Array<FieldDifference>, };

export type ItemChangeKind = "added" | "changed" | "renamed" | "removed";

export type ItemForm = { path: string, label: string, cleanup: Cleanup | null, readAs: string, rest: string, };

export type ItemKind = "project" | "function" | "service" | "action" | "node" | "scenario" | "environment" | "credential" | "secret" | "entered" | "positions";

export type ItemName = { kind: ItemKind, name: string, fate: ItemChangeKind, };

export type KeptDraft = { seen: Seen, edits: Edits, 
/**
 * Milliseconds since 1970.
 */
at: number, };

export type KeyLocation = "header" | "query";

export type KnownValue = { value: string, 
/**
 * The rest of its record, in words.
 */
label: string, };

export type KnownVariable = { name: string, visibility: Visibility, sample: string, 
/**
 * The title of the action that sets it.
 */
from: string, atStartup: boolean, };

/**
 * The language that callers speak.
 */
export type Language = "en" | "fr" | "es";

/**
 * A row that would hide the echo.
 */
export type LeakFix = { tool: string, path: string, 
/**
 * The path's last key.
 */
field: string, };

export type LeakPlaceKind = "field" | "text" | "url" | "prompt" | "platform";

export type LeakView = { variable: string, 
/**
 * It says where, and the remedy.
 */
message: Message, place: LeakPlaceKind, 
/**
 * The text that leaks, with the value marked.
 */
quote: Array<Segment>, fix: LeakFix | null, };

export type LinkForm = { to: string, when: string, 
/**
 * The reference of a tool, or empty.
 */
after: string, rest: string, };

export type LiveRow = { 
/**
 * A plain row's value.
 */
found: LiveValue | null, 
/**
 * A list's number of items.
 */
count: number | null, 
/**
 * A list's fields, in its first item.
 */
fields: Array<LiveValue | null>, };

export type LiveValue = { 
/**
 * As JSON text.
 */
raw: string, 
/**
 * After its clean-up.
 */
value: string, };

/**
 * A language of the interface.
 */
export type Locale = "en" | "fr";

export type Location = "path" | "query" | "header" | "body" | "wholeBody";

/**
 * They hold for all projects together.
 */
export type LogSettings = { 
/**
 * Past it, the oldest calls go.
 */
limitMebibytes: number, keepBodies: boolean, };

export type LogUse = { settings: LogSettings, 
/**
 * In all projects.
 */
bytes: number, 
/**
 * How many of those calls were logged with their arguments and bodies.
 */
withBodies: number, };

export type MappingForm = { path: string, variable: string, cleanup: Cleanup | null, readAs: string, hideFromModel: boolean, list: boolean, items: Array<ItemForm>, rest: string, };

/**
 * What a click on a node adds.
 */
export type Maps = "value" | "list" | "itemField";

/**
 * A field that both sides changed, each in its own way. A side is None when it removed it.
 */
export type MergeConflict = { 
/**
 * Its place, joined by dots.
 */
field: string, mine: string | null, theirs: string | null, };

/**
 * Scripts read the codes and the call log stores them, so a variant is never renamed or removed.
 */
export type Message = { "code": "bad_encoding", "params": { encoding: string, } } | { "code": "invalid_json", "params": { line: number, column: number, detail: string, } } | { "code": "json_comment", "params": { line: number, column: number, } } | { "code": "trailing_comma", "params": { line: number, column: number, } } | { "code": "unexpected_json", "params": { line: number, column: number, key: string, detail: string, } } | { "code": "too_deep", "params": { limit: number, } } | { "code": "too_many_values", "params": { millions: number, } } | { "code": "merge_conflict", "params": { line: number, column: number, } } | { "code": "not_a_project" } | { "code": "newer_format", "params": { version: number, known: number, } } | { "code": "file_not_found", "params": { path: string, } } | { "code": "file_exists", "params": { path: string, } } | { "code": "would_replace_project", "params": { path: string, } } | { "code": "file_too_large", "params": { path: string, mebibytes: number, } } | { "code": "transcript_too_long", "params": { mebibytes: number, } } | { "code": "cannot_read", "params": { path: string, detail: string, } } | { "code": "cannot_write", "params": { path: string, detail: string, } } | { "code": "file_changed" } | { "code": "edit_conflict", "params": { fields: string, } } | { "code": "missing_folder" } | { "code": "database", "params": { detail: string, } } | { "code": "newer_database" } | { "code": "no_data_folder" } | { "code": "no_display" } | { "code": "database_set_aside", "params": { path: string, } } | { "code": "invalid_yaml", "params": { line: number, column: number, detail: string, } } | { "code": "unexpected_value", "params": { key: string, detail: string, } } | { "code": "expands_too_far", "params": { mebibytes: number, } } | { "code": "too_many_references", "params": { limit: number, } } | { "code": "references_too_deep", "params": { limit: number, } } | { "code": "not_importable" } | { "code": "unsupported_version", "params": { format: string, } } | { "code": "unclosed_quote" } | { "code": "escapes_not_text" } | { "code": "gone_from_source" } | { "code": "nothing_to_import" } | { "code": "in_file", "params": { path: string, fault: Translated, } } | { "code": "not_dashboard_json" } | { "code": "all_left_out", "params": { cause: Translated, } } | { "code": "missing_name" } | { "code": "duplicate_name", "params": { name: string, } } | { "code": "id_of_deleted", "params": { name: string, } } | { "code": "name_style" } | { "code": "variable_style" } | { "code": "unknown_key", "params": { key: string, } } | { "code": "mistyped_choice", "params": { key: string, value: string, choices: string, } } | { "code": "mended_by_saving", "params": { fault: Translated, } } | { "code": "misspelt_safeguard", "params": { key: string, meant: string, } } | { "code": "unknown_tool", "params": { tool: string, } } | { "code": "unknown_environment", "params": { name: string, } } | { "code": "unknown_response", "params": { tool: string, name: string, } } | { "code": "unknown_credential", "params": { credential: string, } } | { "code": "missing_credential" } | { "code": "credential_in_use", "params": { credential: string, tools: string, } } | { "code": "shared_variable", "params": { first: string, second: string, variable: string, } } | { "code": "still_used", "params": { name: string, users: string, } } | { "code": "deletes_secrets", "params": { environment: string, } } | { "code": "deletes_current_environment", "params": { environment: string, next: string, } } | { "code": "unset_env_value", "params": { name: string, } } | { "code": "in_environment", "params": { environment: string, fault: Translated, } } | { "code": "unset_variable", "params": { name: string, } } | { "code": "variable_not_allowed", "params": { name: string, } } | { "code": "unknown_time_zone", "params": { name: string, } } | { "code": "unknown_region", "params": { name: string, } } | { "code": "invalid_time", "params": { text: string, } } | { "code": "needs_gateway", "params": { feature: string, } } | { "code": "lost_on_platform", "params": { platform: string, loss: Translated, } } | { "code": "no_caller_number" } | { "code": "missing_description" } | { "code": "vague_description" } | { "code": "missing_url" } | { "code": "url_needs_scheme" } | { "code": "invalid_url", "params": { detail: string, } } | { "code": "url_holds_login" } | { "code": "http_url" } | { "code": "private_address", "params": { host: string, } } | { "code": "token_url_not_https" } | { "code": "token_url_on_loopback" } | { "code": "missing_client_id" } | { "code": "template_only" } | { "code": "invalid_schema", "params": { at: string, detail: string, } } | { "code": "unresolved_ref", "params": { detail: string, } } | { "code": "schema_not_object" } | { "code": "prefer_enum", "params": { name: string, } } | { "code": "no_idempotency_key" } | { "code": "timeout_out_of_range" } | { "code": "not_a_number" } | { "code": "ambiguous_number", "params": { text: string, whole: string, decimal: string, } } | { "code": "invalid_status" } | { "code": "invalid_header_name", "params": { name: string, } } | { "code": "invalid_header_value", "params": { name: string, } } | { "code": "header_replaced", "params": { name: string, } } | { "code": "secret_in_header", "params": { name: string, } } | { "code": "secret_not_kept" } | { "code": "path_is_url" } | { "code": "placeholder_without_param", "params": { name: string, } } | { "code": "param_not_in_path", "params": { name: string, } } | { "code": "optional_in_path", "params": { name: string, } } | { "code": "unguarded_write" } | { "code": "hidden_in_url", "params": { name: string, } } | { "code": "missing_path" } | { "code": "invalid_path", "params": { path: string, } } | { "code": "path_too_deep", "params": { limit: number, } } | { "code": "path_too_costly", "params": { path: string, } } | { "code": "nothing_mapped" } | { "code": "cleanup_beside_fields" } | { "code": "unknown_expectation", "params": { scenario: string, key: string, } } | { "code": "scenario_unknown_tool", "params": { scenario: string, tool: string, } } | { "code": "invalid_condition" } | { "code": "not_own_variable", "params": { name: string, } } | { "code": "argument_not_sent", "params": { name: string, } } | { "code": "broken_format", "params": { name: string, sample: string, } } | { "code": "invalid_xml", "params": { detail: string, } } | { "code": "failed_by_condition", "params": { status: string, condition: string, } } | { "code": "failed_by_look", "params": { status: string, key: string, } } | { "code": "failure_in_success", "params": { key: string, } } | { "code": "first_page_only", "params": { variable: string, key: string, } } | { "code": "redirect_drops_write", "params": { status: string, } } | { "code": "platform_may_block", "params": { name: string, } } | { "code": "caller_corrected", "params": { name: string, value: string, } } | { "code": "caller_said_part", "params": { name: string, value: string, words: string, } } | { "code": "caller_said_other", "params": { name: string, value: string, words: string, readings: string, } } | { "code": "unknown_reading", "params": { name: string, known: string, } } | { "code": "invalid_reading", "params": { text: string, sample: string, } } | { "code": "reading_unsuited", "params": { name: string, } } | { "code": "reading_in_request" } | { "code": "hidden_reading", "params": { name: string, } } | { "code": "reads_code_as_number", "params": { text: string, } } | { "code": "give_it_a_reading", "params": { hole: string, } } | { "code": "reads_raw_list" } | { "code": "reads_wrong_plural", "params": { text: string, } } | { "code": "reads_empty_value" } | { "code": "reads_markup", "params": { text: string, } } | { "code": "reads_long_decimals", "params": { text: string, } } | { "code": "unreachable_node", "params": { node: string, } } | { "code": "unused_after_end", "params": { node: string, } } | { "code": "link_to_unknown_node", "params": { node: string, to: string, } } | { "code": "link_without_condition", "params": { node: string, to: string, } } | { "code": "link_never_taken", "params": { node: string, to: string, tool: string, } } | { "code": "variable_not_known_yet", "params": { node: string, name: string, } } | { "code": "spoken_twice", "params": { name: string, tool: string, node: string, } } | { "code": "hidden_in_sentence", "params": { name: string, } } | { "code": "speech_cleanup_in_request", "params": { name: string, } } | { "code": "variable_set_twice", "params": { name: string, one: string, other: string, } } | { "code": "argument_as_variable", "params": { name: string, } } | { "code": "guarded_prose", "params": { name: string, } } | { "code": "same_field", "params": { name: string, other: string, } } | { "code": "switches_unknown" } | { "code": "ask_for_grouped_code" } | { "code": "call_ended", "params": { node: string, } } | { "code": "way_needs_call", "params": { tool: string, } } | { "code": "no_link", "params": { node: string, to: string, } } | { "code": "link_not_open", "params": { node: string, to: string, tool: string, } } | { "code": "arguments_not_object" } | { "code": "missing_argument", "params": { name: string, } } | { "code": "unknown_argument", "params": { name: string, } } | { "code": "literal_not_json", "params": { name: string, } } | { "code": "wrong_type", "params": { name: string, expected: string, } } | { "code": "not_a_choice", "params": { name: string, choices: string, } } | { "code": "invalid_argument", "params": { name: string, detail: string, } } | { "code": "invalid_arguments", "params": { detail: string, } } | { "code": "invalid_path_value", "params": { name: string, } } | { "code": "caller_value_empty", "params": { name: string, } } | { "code": "caller_silent", "params": { name: string, } } | { "code": "caller_did_not_say", "params": { name: string, value: string, } } | { "code": "only_agent_said", "params": { name: string, value: string, } } | { "code": "caller_said_too_long_ago", "params": { name: string, value: string, } } | { "code": "caller_said_longer", "params": { name: string, value: string, } } | { "code": "caller_not_asked", "params": { name: string, } } | { "code": "caller_answer_unclear", "params": { name: string, } } | { "code": "caller_said_opposite", "params": { name: string, } } | { "code": "not_confirmed", "params": { name: string, } } | { "code": "platform_sends_refusal" } | { "code": "http_status", "params": { status: string, } } | { "code": "timed_out", "params": { seconds: string, } } | { "code": "connection_refused", "params": { host: string, } } | { "code": "host_not_found", "params": { host: string, } } | { "code": "certificate_refused", "params": { host: string, detail: string, } } | { "code": "connection_failed", "params": { host: string, detail: string, } } | { "code": "certificate_not_trusted", "params": { host: string, } } | { "code": "certificate_out_of_date", "params": { host: string, } } | { "code": "certificate_for_another_name", "params": { host: string, } } | { "code": "client_certificate_wanted", "params": { host: string, } } | { "code": "client_certificate_refused", "params": { host: string, } } | { "code": "not_secure_server", "params": { host: string, } } | { "code": "through_proxy", "params": { proxy: string, } } | { "code": "invalid_proxy" } | { "code": "not_pem", "params": { path: string, } } | { "code": "incomplete_client_certificate" } | { "code": "unusable_client_certificate", "params": { path: string, } } | { "code": "answer_too_large", "params": { mebibytes: number, } } | { "code": "answer_undecodable", "params": { detail: string, } } | { "code": "answer_not_in_charset", "params": { charset: string, } } | { "code": "redirected" } | { "code": "redirect_elsewhere", "params": { origin: string, } } | { "code": "too_many_redirects", "params": { limit: number, } } | { "code": "token_step_failed" } | { "code": "token_refused", "params": { status: number, reason: string, } } | { "code": "no_access_token" } | { "code": "token_not_bearer", "params": { kind: string, } } | { "code": "token_renewed" } | { "code": "try_raw_or_body_auth" } | { "code": "try_other_client_auth" } | { "code": "cancelled" } | { "code": "not_json" } | { "code": "cannot_hide_in_text" } | { "code": "cannot_hide_in_broken_json" } | { "code": "long_answer", "params": { kilobytes: number, } } | { "code": "no_match", "params": { variable: string, path: string, } } | { "code": "several_matches", "params": { variable: string, matches: number, } } | { "code": "cleanup_unsuited", "params": { variable: string, } } | { "code": "hidden_text_elsewhere", "params": { field: string, } } | { "code": "hidden_in_error_body" } | { "code": "key_in_quoted_url" } | { "code": "secret_echoed" } | { "code": "secret_in_answer", "params": { name: string, } } | { "code": "row_finds_nothing", "params": { path: string, } } | { "code": "in_response", "params": { response: string, fault: Translated, } } | { "code": "not_about_arguments", "params": { status: number, } } | { "code": "spoken_variable_unset", "params": { name: string, } } | { "code": "hidden_value_leaks", "params": { variable: string, place: Translated, remedy: Translated, } } | { "code": "hidden_value_leaks_later", "params": { variable: string, tool: string, } } | { "code": "platform_cannot_hide", "params": { platform: string, variable: string, } } | { "code": "hidden_key_elsewhere", "params": { key: string, field: string, } } | { "code": "hidden_row_missed", "params": { variable: string, path: string, } } | { "code": "text_withheld" } | { "code": "in_field", "params": { path: string, } } | { "code": "in_text" } | { "code": "in_quoted_url" } | { "code": "in_prompt", "params": { node: string, variable: string, } } | { "code": "hide_that_field", "params": { path: string, } } | { "code": "correct_that_path", "params": { missed: string, path: string, } } | { "code": "no_row_can_hide" } | { "code": "keep_out_of_url" } | { "code": "keep_out_of_prompt" } | { "code": "reads_capitals", "params": { text: string, } } | { "code": "reads_long_number", "params": { text: string, } } | { "code": "reads_url", "params": { text: string, } } | { "code": "reads_json", "params": { text: string, } } | { "code": "reads_iso_date", "params": { text: string, } } | { "code": "list_too_long", "params": { variable: string, items: number, limit: number, } } | { "code": "espeak_missing" } | { "code": "piper_missing", "params": { path: string, } } | { "code": "piper_voice_missing", "params": { language: string, } } | { "code": "system_voice_missing", "params": { language: string, } } | { "code": "voice_failed", "params": { detail: string, } } | { "code": "too_long_to_speak", "params": { limit: number, } } | { "code": "unknown_node", "params": { name: string, } } | { "code": "unknown_variable", "params": { name: string, } } | { "code": "unknown_variable_in_node", "params": { node: string, name: string, } } | { "code": "hidden_in_prompt", "params": { node: string, name: string, } } | { "code": "not_in_prompt", "params": { node: string, tool: string, } } | { "code": "no_fallback", "params": { node: string, tool: string, } } | { "code": "runs_by_itself", "params": { node: string, tool: string, } } | { "code": "node_unknown_tool", "params": { node: string, tool: string, } } | { "code": "second_welcome", "params": { node: string, } } | { "code": "startup_outside_welcome", "params": { node: string, } } | { "code": "no_saved_response", "params": { tool: string, } } | { "code": "response_not_picked", "params": { tool: string, name: string, } } | { "code": "stand_ins_change_call", "params": { tool: string, } } | { "code": "stand_in_not_sent", "params": { name: string, } } | { "code": "offline" } | { "code": "nothing_to_save" } | { "code": "tool_not_offered", "params": { tool: string, } } | { "code": "arguments_not_json", "params": { detail: string, } } | { "code": "call_skipped" } | { "code": "confirm_writes", "params": { tools: string, } } | { "code": "empty_line" } | { "code": "no_model" } | { "code": "model_fields_not_object" } | { "code": "model_field_taken", "params": { name: string, } } | { "code": "model_refused", "params": { status: string, detail: string, } } | { "code": "model_busy", "params": { seconds: number, } } | { "code": "model_reply_unreadable" } | { "code": "model_said_nothing" } | { "code": "model_did_not_listen", "params": { tool: string, } } | { "code": "model_looping", "params": { limit: number, } } | { "code": "too_many_calls", "params": { limit: number, } } | { "code": "unknown_scenario", "params": { name: string, } } | { "code": "no_scenarios" } | { "code": "nothing_checked" } | { "code": "variable_not_set", "params": { name: string, } } | { "code": "unknown_step_key", "params": { key: string, } } | { "code": "step_unclear" } | { "code": "expect_without_call" } | { "code": "unexpected_automatic_run", "params": { tool: string, } } | { "code": "no_automatic_run", "params": { tool: string, } } | { "code": "unknown_matcher", "params": { key: string, } } | { "code": "invalid_matcher", "params": { key: string, value: string, } } | { "code": "in_scenario", "params": { scenario: string, fault: Translated, } } | { "code": "invalid_pattern", "params": { pattern: string, } } | { "code": "no_request_sent" } | { "code": "unknown_check" } | { "code": "unknown_line" } | { "code": "scenario_not_saved" } | { "code": "gateway_key_needed", "params": { least: number, } } | { "code": "invalid_state_url" } | { "code": "in_tool", "params": { tool: string, fault: Translated, } } | { "code": "nothing_to_serve" } | { "code": "gateway_busy" } | { "code": "state_unavailable" } | { "code": "outcome_unknown" } | { "code": "hidden_left_unspoken", "params": { name: string, } } | { "code": "hidden_through_model", "params": { name: string, } } | { "code": "answer_over_gateway_limit" } | { "code": "invalid_gateway_url" } | { "code": "no_gateway_route", "params": { target: string, } } | { "code": "gateway_stopped" } | { "code": "sentence_not_relayed" } | { "code": "not_a_record" } | { "code": "record_unreadable", "params": { detail: string, } } | { "code": "newer_recording" } | { "code": "record_cut_short" } | { "code": "recorded_failure", "params": { detail: string, } } | { "code": "no_recorded_result" } | { "code": "no_recorded_call" } | { "code": "no_recorded_transcript" } | { "code": "startup_not_recorded", "params": { tool: string, } } | { "code": "recorded_tool_unknown", "params": { tool: string, } } | { "code": "mapping_not_replayed", "params": { tool: string, variable: string, } } | { "code": "leaked_in_record", "params": { tool: string, variable: string, } } | { "code": "answer_not_recorded", "params": { tool: string, } } | { "code": "no_records" } | { "code": "needs_one_record" } | { "code": "rehearsal_unsaved" } | { "code": "drift_needs_value", "params": { name: string, } } | { "code": "drift_stand_in", "params": { name: string, } } | { "code": "drift_keeps_hidden", "params": { variable: string, } } | { "code": "drift_keeps_success", "params": { name: string, } } | { "code": "nothing_to_compare" } | { "code": "missing_secret", "params": { credential: string, variable: string, } } | { "code": "empty_secret" } | { "code": "secret_not_for_header" } | { "code": "origin_not_approved", "params": { credential: string, origin: string, } } | { "code": "no_keyring", "params": { detail: string, } } | { "code": "keyring_failed", "params": { detail: string, } } | { "code": "vault_locked" } | { "code": "wrong_passphrase" } | { "code": "short_passphrase", "params": { least: number, } } | { "code": "vault_damaged", "params": { path: string, } } | { "code": "no_project" } | { "code": "no_answer_yet" } | { "code": "unknown_call" } | { "code": "bodies_not_logged" } | { "code": "secret_not_logged" } | { "code": "log_limit_out_of_range", "params": { least: number, most: number, } } | { "code": "nothing_to_undo" } | { "code": "unknown_version" } | { "code": "nothing_to_export" } | { "code": "consent_needed" } | { "code": "not_own_file", "params": { path: string, } } | { "code": "folder_of_other_environment", "params": { path: string, environment: string, } } | { "code": "action_left_out_of_file", "params": { tool: string, } } | { "code": "entered_needs_dashboard" } | { "code": "secret_in_prose", "params": { name: string, } } | { "code": "changes_need_dashboard" } | { "code": "unsafe_file_name", "params": { name: string, } } | { "code": "cannot_listen", "params": { address: string, detail: string, } } | { "code": "unexpected", "params": { detail: string, } };

export type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE" | "HEAD" | "OPTIONS";

export type ModelPane = { content: Excerpt, 
/**
 * The same in plain words. Empty for an error, which has its causes.
 */
facts: Array<Fact>, basis: Basis, 
/**
 * The answer's size in bytes, had the model got all of it.
 */
before: number | null, 
/**
 * How many nodes were taken out.
 */
hidden: number, leaks: Array<LeakView>, 
/**
 * The variables that this call hides, and that leak from another call or a prompt.
 */
leaksElsewhere: Array<string>, };

export type Move = { "kind": "look" } | { "kind": "continue" } | { "kind": "allow" } | { "kind": "skip" } | { "kind": "undo" } | { "kind": "restart" } | { "kind": "useModel", withModel: boolean, } | { "kind": "editLine", event: number, text: string, } | { "kind": "setCall", now: string, callerNumber: string, } | { "kind": "enter", node: string, } | { "kind": "reach", node: string, } | { "kind": "agent", text: string, } | { "kind": "caller", text: string, gives: TestInput | null, } | { "kind": "call", tool: string, input: TestInput, response: string | null, };

/**
 * A node that the call can move to.
 */
export type MoveChoice = { to: string, when: string, 
/**
 * The title of the tool that has yet to succeed.
 */
waitsFor: string | null, };

export type NativeItem = { id: string, label: string, accelerator: string | null, enabled: boolean, checked: boolean | null, };

export type NativeMenu = { title: string, 
/**
 * A line separates them.
 */
groups: Array<Array<NativeItem>>, };

/**
 * They are this user's, and hold for all projects. An empty text sets nothing.
 */
export type NetworkSettings = { 
/**
 * Used in place of the system's proxy.
 */
proxy: string, 
/**
 * PEM certificates, trusted beside the system's.
 */
caFile: string, clientCertificates: Array<ClientCertificate>, };

export type NodeCard = { name: string, kind: AgentKind, 
/**
 * Its transition message. A variable with no value stands as its name.
 */
heard: Array<Segment>, 
/**
 * Titles, here and below.
 */
tools: Array<string>, startup: Array<string>, links: Array<LinkForm>, 
/**
 * None until it is placed by hand.
 */
position: NodePosition | null, };

export type NodeDetails = { 
/**
 * None where no link tells the ways here.
 */
known: Array<KnownVariable> | null, 
/**
 * The hidden variables that its message speaks and no other does, and that reach no model.
 */
spokenOnce: Array<string>, scenarios: Array<string>, };

export type NodeForm = { 
/**
 * The name that it is saved under. None while it is new.
 */
original: string | null, name: string, kind: AgentKind, prompt: string, promptSentences: boolean, transition: string, review: unknown, 
/**
 * References of the tools that are switched on.
 */
tools: Array<string>, startup: Array<StartupForm>, 
/**
 * The canvas edits them.
 */
links: Array<LinkForm>, rest: string, };

export type NodeKind = "object" | "array" | "string" | "number" | "boolean" | "null" | "more";

/**
 * The top left corner of a node on the canvas.
 */
export type NodePosition = { x: number, y: number, };

export type NodePreview = { 
/**
 * As the model gets it: a hidden variable is blank.
 */
prompt: Array<Segment>, 
/**
 * As the caller hears it.
 */
transition: Array<Segment>, flags: Array<VoiceFlag>, 
/**
 * Variables that no saved response or logged call gives a sample of. They are blank above.
 */
unset: Array<string>, 
/**
 * Those that are blank since some way here does not set them.
 */
unknown: Array<string>, definitions: Array<ToolDefinition>, 
/**
 * The title of the action that the platform runs by itself here.
 */
automatic: string | null, };

export type NoteRow = { fate: Treatment, 
/**
 * A lost safeguard, or a reason why the tool is left out.
 */
needsConsent: boolean, note: ExportNote, 
/**
 * All of that, in the export's locale.
 */
text: string, };

/**
 * Names one of a tool's sentences.
 */
export type Occasion = "waiting" | { "case": number } | "success" | "failure";

export type Offer = { name: string, visibility: Visibility, };

/**
 * What an editor starts from.
 */
export type OpenedEditor = { revision: string, stored: Edits, draft: KeptDraft | null, };

export type Outcome = "ok" | "failed" | "invalid" | "blocked";

export type Overview = { path: string, name: string, language: Language, runsOn: RunsOn, 
/**
 * Empty for UTC.
 */
timeZone: string, callerWords: CallerWords, region: string, environments: Array<string>, environment: string | null, 
/**
 * Whether the studio is on saved responses.
 */
offline: boolean, nodes: Array<string>, scenarios: Array<string>, credentials: Array<CredentialName>, functions: Array<ToolRow>, services: Array<ServiceRow>, problems: Array<Problem>, budgetMs: number, undoable: Undoable, taken: Array<TakenSecret>, };

export type OwnWords = { "kind": "count", none: string, one: string, several: string, } | { "kind": "words", pairs: Array<[string, string]>, };

export type PairForm = { name: string, value: string, 
/**
 * Its secret is sent in place of `value`.
 */
credential?: string, rest: string, };

export type ParamForm = { name: string, type: ParamType, description: string, required: boolean, mustComeFromCaller: boolean, in: Location | null, wireName: string, style: ArrayStyle, choices: Array<string>, 
/**
 * Further keywords, as JSON text.
 */
schema: string, rest: string, };

export type ParamType = "string" | "number" | "integer" | "boolean" | "object" | "array";

/**
 * The parameters that a form had and the command lacks. They stay in it, unless the user lets them go.
 */
export type PasteLeftovers<Form> = { names: Array<string>, 
/**
 * Those of them that must come from the caller.
 */
guarded: Array<string>, without: Form, };

/**
 * A form filled from a curl command. A secret in the command is already stored, under a credential of the project.
 */
export type Pasted<Form> = { form: Form, leftovers: PasteLeftovers<Form> | null, notes: Array<ImportNote>, secrets: Array<ImportedSecret>, 
/**
 * With the credentials that the paste added.
 */
overview: Overview, };

export type PersonalKind = "secret" | "name" | "phone" | "email" | "birthDate" | "address" | "hidden" | "guarded";

export type PlaceChoices = { timeZones: Array<string>, 
/**
 * Countries, by their two letters.
 */
regions: Array<string>, };

export type PlaceView = { rows: Array<RelianceRow>, 
/**
 * What stops its export. It then has no row.
 */
error: Message | null, };

export type Problem = { severity: Severity, message: Message, 
/**
 * None when it concerns the project as a whole.
 */
subject: Subject | null, 
/**
 * Keys and indexes joined by dots, such as `mappings.2.path`. Empty for the whole subject.
 */
field: string, 
/**
 * A corrected text for the field, or `false` for a switch.
 */
fix: string | null, 
/**
 * The changes to the project that would each mend it, where no one field does.
 */
remedies?: Array<Remedy>, };

export type ProjectDetails = { name: string, language: Language, runsOn: RunsOn, 
/**
 * Empty for UTC.
 */
timeZone: string, region: string, callerWords: CallerWords, };

/**
 * What a rehearsal keeps of the record that it plays.
 */
export type Provenance = { source: RecordSource, notes: Array<Message>, 
/**
 * Why it cannot be a scenario.
 */
obstacle: Message | null, };

export type RecentProject = { path: string, name: string, missing: boolean, };

export type RecordChoice = { "file": RecordPlace } | { "served": string };

export type RecordPlace = { file: string, 
/**
 * Among the records of that file.
 */
index: number, };

export type RecordSource = "vapi" | "retell" | "elevenlabs" | "dashboard" | "gateway";

export type RecordTally = { records: number, 
/**
 * Those with a call that is not ok, or a leak.
 */
troubled: number, tools: Array<ToolTally>, 
/**
 * What the records lack, and the leaks of the real calls.
 */
notes: Array<Trouble>, 
/**
 * The files that are no record, each with its fault.
 */
skipped: Array<[string, Message]>, 
/**
 * Set when there is no other.
 */
only: RecordPlace | null, };

export type RehearsalView = { events: Array<EventView>, variables: Array<VariableView>, node: string | null, moves: Array<MoveChoice>, 
/**
 * The kind of the node at which the call has ended.
 */
ended: AgentKind | null, 
/**
 * The tools that are switched on here.
 */
tools: Array<ToolChoice>, 
/**
 * The action that runs by itself once the caller has given its values.
 */
automatic: ToolChoice | null, withModel: boolean, busy: boolean, stopped: Message | null, 
/**
 * In local time.
 */
now: string, timeZone: string, callerNumber: string, 
/**
 * Whether leaving would lose something.
 */
unsaved: boolean, 
/**
 * Why it would not survive a crash.
 */
unkept: Message | null, suggestedName: string, scenario: ScenarioState | null, record: Provenance | null, 
/**
 * A leak is a failed check even when no scenario is open.
 */
checks: Array<CheckView>, budgetMs: number, };

export type Reliance = "requests" | "callerCheck" | "confirmation" | "hiding" | "mapping" | "sentences" | "gatewayKeys";

/**
 * The worst last.
 */
export type RelianceFate = "kept" | "partly" | "lost" | "leaks";

export type RelianceRow = { reliance: Reliance, fate: RelianceFate, 
/**
 * Why it is not simply kept: each note, with the titles of its tools.
 */
reasons: Array<[string, Array<string>]>, };

/**
 * Tools are named by their references.
 */
export type Remedy = { "kind": "runAtStartup", tool: string, } | { "kind": "waitFor", tool: string, node: string, variable: string, } | { "kind": "speakInNode", tool: string, } | { "kind": "keepTransition", tool: string, variable: string, } | { "kind": "splitRow", variable: string, } | { "kind": "confirmSwitches", tool: string, };

/**
 * One line of the list that the user ticks.
 */
export type Replacement = { 
/**
 * What names it among the values to keep. A secret is never kept.
 */
id: string, kind: PersonalKind, field: string, value: string, standIn: string, };

/**
 * What the modal shows of a draft before any call.
 */
export type Report = { 
/**
 * The name that the model calls it by.
 */
id: string, problems: Array<Problem>, arguments: Array<ArgumentField>, 
/**
 * What the model is told about the tool, as JSON text.
 */
definition: string, 
/**
 * Variables that the request reads from earlier calls.
 */
needs: Array<string>, 
/**
 * The start of the value of each that an earlier test has set.
 */
earlier: { [key in string]: string }, readsClock: boolean, readsCallerNumber: boolean, 
/**
 * Variables that the spoken message can use.
 */
offers: Array<string>, outputVariable: string | null, };

/**
 * A request as people may see and store it.
 */
export type RequestView = { method: Method, url: string, headers: Array<Header>, body: string | null, curl: string, };

export type ResponseRow = { name: string, outcome: Outcome, 
/**
 * None for a timeout.
 */
status: number | null, causes: Array<Message>, model: ModelPane, spoken: Array<Segment> | null, flags: Array<VoiceFlag>, durationMs: number, 
/**
 * Of a simulated case: the variables that may depend on its list, and were left as they were.
 */
stale: Array<string>, };

export type Role = "agent" | "caller";

export type RunMode = "saved" | "live" | "readOnly";

export type RunningGateway = { origin: string, 
/**
 * It ends with this gateway.
 */
key: string, 
/**
 * Why the last change of the project is not served.
 */
outdated: Message | null, hasCall: boolean, };

/**
 * What makes the tool calls of real phone calls.
 */
export type RunsOn = "dashboard" | "gateway" | "vapi" | "retell" | "elevenlabs";

/**
 * What the user has to decide before a save.
 */
export type SaveQuestions = { conflicts: Array<MergeConflict>, 
/**
 * What would be gone, and what depends on it.
 */
losses: Array<Message>, };

export type SavedFailure = { at: FailedStage, 
/**
 * The `code` and the `params` of what the studio said.
 */
cause: Message, };

export type SavedResponseForm = { name: string, status: string, body: string, contentType: string, delayMs: string, timeout: boolean, failure?: SavedFailure, 
/**
 * The arguments that select it, as JSON text.
 */
when: string, standIns?: Array<string>, rest: string, };

export type ScenarioResult = { name: string, passed: boolean, 
/**
 * Whether its answers came from the real APIs.
 */
live: boolean, checks: number, 
/**
 * Each kind once.
 */
failed: Array<CheckKind>, lacksRequestChecks: boolean, };

export type ScenarioState = { name: string, 
/**
 * Whether the answers on screen came from the real APIs.
 */
live: boolean, passed: boolean, lacksRequestChecks: boolean, 
/**
 * How many of its steps could not be played. They are kept.
 */
unplayed: number, 
/**
 * Where the file has changed what the user changed too. Saving keeps the user's side.
 */
conflicts: Array<MergeConflict>, };

export type SchemaField = { name: string, 
/**
 * None for a schema that the builder cannot name.
 */
type: ParamType | null, description: string, required: boolean, choices: Array<string>, 
/**
 * The property as it was, which the controls are written over.
 */
rest: string, };

export type ScriptChange = { "kind": "reword", words: Array<ScriptWord>, } | { "kind": "remove" } | { "kind": "approve", fingerprint: string, } | { "kind": "note", text: string, } | { "kind": "dismiss", key: string, };

export type ScriptFlag = { 
/**
 * What it is dismissed under.
 */
key: string, message: Message, 
/**
 * The place of its value among the words.
 */
at: number, fix: ScriptWord | null, };

export type ScriptLabel = { "kind": "greeting" } | { "kind": "arrival" } | { "kind": "waiting" } | { "kind": "success" } | { "kind": "failure" } | { "kind": "none" } | { "kind": "one" } | { "kind": "several" } | { "kind": "ten" } | { "kind": "notFound" } | { "kind": "refused" } | { "kind": "named", "name": string };

export type ScriptOffer = { label: ScriptLabel, place: ScriptPlace, 
/**
 * What the caller hears for want of it, when that is a bad sentence.
 */
heardInstead: string | null, };

/**
 * Where a sentence is stored, or would be.
 */
export type ScriptPlace = { "kind": "node", node: string, text: string, } | { "kind": "tool", tool: string, occasion: Occasion, text: string, } | { "kind": "newCase", tool: string, when: ConditionForm, };

export type ScriptRow = { place: ScriptPlace, label: ScriptLabel, words: Array<ScriptWord>, 
/**
 * No saved response shows it.
 */
isSimulated: boolean, 
/**
 * How it is heard with other answers.
 */
variants: Array<ScriptVariant>, flags: Array<ScriptFlag>, 
/**
 * Of what is heard, to approve it by.
 */
fingerprint: string, isApproved: boolean, note: string, };

/**
 * A node or a tool.
 */
export type ScriptSection = { title: string, 
/**
 * False where a model gets the sentences as a guide, and words its own.
 */
isWordForWord: boolean, rows: Array<ScriptRow>, offers: Array<ScriptOffer>, };

export type ScriptTally = { sentences: number, 
/**
 * Flags, and cases that are missing.
 */
faults: number, };

export type ScriptVariant = { label: ScriptLabel, words: Array<ScriptWord>, isSimulated: boolean, };

export type ScriptView = { sections: Array<ScriptSection>, 
/**
 * The scenarios that fail only because a sentence was reworded.
 */
reworded: Array<string>, };

export type ScriptWord = { 
/**
 * As it is heard. A value that nothing gives stands as its name in brackets.
 */
text: string, 
/**
 * None for the sentence's own words.
 */
value: SpokenValue | null, };

/**
 * Can be read in, but neither serialised nor printed.
 */
export type Secret = string;

export type SecretHome = { 
/**
 * Where a secret that is stored now goes.
 */
source: SecretSource, noKeyring: Message | null, vault: VaultState, 
/**
 * How many secrets would go when this process ends.
 */
inMemory: number, };

export type SecretSlot = { 
/**
 * None when the project has no environments.
 */
environment: string | null, 
/**
 * None while it has no secret.
 */
source: SecretSource | null, 
/**
 * Where the user allowed it to go.
 */
origins: Array<string>, 
/**
 * Where tools would send it, and it is not allowed yet.
 */
wanted: Array<string>, };

export type SecretSource = "keyring" | "memory" | "variable" | "example" | "vault";

/**
 * An editor's part, as it was when the editor read it.
 */
export type Seen = { editor: Editor, revision: string, 
/**
 * The user's answers to what a save has asked.
 */
settle?: Side, acceptLosses?: boolean, };

export type Segment = { text: string, 
/**
 * It came from a variable, matched a value, or differs from what was expected.
 */
marked: boolean, };

export type ServedRow = { id: string, 
/**
 * In milliseconds since 1970.
 */
at: number, route: GatewayRoute, titles: Array<string>, 
/**
 * Of its first call that is not ok, if it has one.
 */
outcome: Outcome, cause: Message | null, };

export type ServedStep = { tool: string, title: string, isStartup: boolean, trace: TraceView, };

export type ServiceForm = { 
/**
 * The id that it is saved under. None while it is new.
 */
original: string | null, 
/**
 * Follows the name while empty.
 */
id: string, name: string, description: string, baseUrl: string, auth: AuthForm, headers: Array<PairForm>, timeoutSeconds: string, };

export type ServiceReport = { id: string, problems: Array<Problem>, };

export type ServiceRow = { id: string, name: string, baseUrl: string, auth: AuthType, actions: Array<ToolRow>, };

export type Settings = { 
/**
 * None follows the system.
 */
locale: Locale | null, theme: Theme, voice: VoiceSettings, 
/**
 * The model that can play the agent in a rehearsal.
 */
chat: ChatSettings, };

export type Severity = "error" | "warning" | "hint";

export type Side = "mine" | "theirs";

export type SpokenValue = { name: string, 
/**
 * Empty for none.
 */
reading: string, 
/**
 * A fingerprint of the value before its reading.
 */
unread: string, };

export type Startup = { settings: Settings, project: Overview | null, 
/**
 * Why the project did not open, or else what is wrong with the database when no project is open.
 */
failure: Message | null, 
/**
 * Where to offer to put new projects.
 */
folder: string, };

export type StartupForm = { call: string, 
/**
 * As JSON text, or empty.
 */
args: string, rest: string, };

export type StepView = { tool: string, title: string, by: CallOrigin, 
/**
 * Of a tool that the caller has to ask for: the turn that it followed, which is empty if there was none.
 */
askedIn: string | null, arguments: Array<Fact>, 
/**
 * The arguments and the fixed parameters. Empty when nothing was to be sent.
 */
sent: Array<Fact>, 
/**
 * The size of its first list.
 */
summary: Fact | null, outcome: Outcome, causes: Array<Message>, warnings: Array<Message>, evidence: Array<Evidence>, savedResponse: string | null, request: RequestView | null, answer: AnswerView | null, model: ModelPane, 
/**
 * What filled the silence.
 */
waiting: Array<Segment> | null, 
/**
 * The silence that the caller hears.
 */
durationMs: number, };

/**
 * Names a tool or a service. It prints as `create_ticket`, `crm` or `crm.list_repairs`.
 */
export type Subject = { "kind": "function", name: string, } | { "kind": "service", id: string, } | { "kind": "action", service: string, id: string, };

/**
 * A secret that the last save kept out of the file.
 */
export type TakenSecret = { 
/**
 * What it was typed under.
 */
name: string, 
/**
 * The label of the credential that it became. None for one that was redacted in a saved response.
 */
credential: string | null, };

export type Test = "equals" | "contains" | "matches" | "atLeast" | "type";

export type TestInput = { 
/**
 * Text by argument name. An empty one is left out.
 */
values: { [key in string]: string }, 
/**
 * JSON text by name, for what a plain field cannot say: null, an empty text, a value of another type, or an
 * argument that the tool lacks. It comes before `values`.
 */
literals: { [key in string]: string }, 
/**
 * Set while the arguments are typed as JSON. It then stands for `values` and `literals`.
 */
json: string | null, agentAsked: string, callerSaid: string, variables: { [key in string]: string }, skipValidation: boolean, 
/**
 * Empty for the real clock.
 */
now: string, callerNumber: string, };

export type Theme = "system" | "light" | "dark";

/**
 * A tool that can be picked.
 */
export type ToolChoice = { reference: string, title: string, writes: boolean, onlyIfCallerAsks: boolean, };

export type ToolDefinition = { reference: string, title: string, description: string, 
/**
 * As JSON text.
 */
definition: string, };

export type ToolDrift = { tool: string, title: string, notChecked: Message | null, changes: Array<ApiChange>, 
/**
 * When something breaks. A value that is not there is U+FFFC.
 */
heard: Array<Segment> | null, 
/**
 * Whether following the renamed fields mends something.
 */
canFollow: boolean, };

/**
 * What a target does with one tool.
 */
export type ToolReport = { 
/**
 * Its reference in the project.
 */
tool: string, 
/**
 * Its name on the target. None when it is left out, and its notes then say why.
 */
name: string | null, 
/**
 * The worst first.
 */
notes: Array<NoteRow>, };

export type ToolRow = { subject: Subject, reference: string, title: string, method: Method, 
/**
 * Its URL or its path.
 */
target: string, last: CallRow | null, };

export type ToolTally = { tool: string, title: string, calls: number, ok: number, failed: number, invalid: number, blocked: number, leaks: number, 
/**
 * In milliseconds, the longest first.
 */
slowest: Array<[number, RecordPlace]>, 
/**
 * The commonest first.
 */
troubles: Array<Trouble>, };

export type TraceView = { outcome: Outcome, 
/**
 * Why the outcome is not ok.
 */
causes: Array<Message>, evidence: Array<Evidence>, request: RequestView | null, answer: AnswerView | null, 
/**
 * Empty unless the answer is a JSON object or array.
 */
tree: Array<TreeRow>, model: ModelPane, 
/**
 * One for each mapping row, after a call that succeeded.
 */
rows: Array<LiveRow>, variables: Array<VariableView>, spoken: Array<Segment> | null, speaksHidden: boolean, 
/**
 * What filled the silence.
 */
waiting: Array<Segment> | null, 
/**
 * What a voice would read badly in `spoken`.
 */
flags: Array<VoiceFlag>, warnings: Array<Message>, 
/**
 * The saved response that stood in for the API.
 */
savedResponse: string | null, durationMs: number, budgetMs: number, 
/**
 * Whether the tool would now send another request.
 */
changedSince: boolean, };

/**
 * A parameter that is itself words of the studio. Whoever shows the message picks its language.
 */
export type Translated = { en: string, fr: string, };

/**
 * The worst first.
 */
export type Treatment = "lost" | "changed" | "toDo" | "kept";

export type TreeRow = { pointer: string, depth: number, key: string, kind: NodeKind, 
/**
 * A scalar, as JSON text.
 */
text: string, count: number, open: boolean, hidden: boolean, mappedTo: string | null, maps: Maps | null, };

export type TreeState = { 
/**
 * JSON pointers of the nodes that are folded or unfolded against their default.
 */
toggled: Array<string>, 
/**
 * A container's pointer, once for each further page.
 */
more: Array<string>, };

export type Trouble = { 
/**
 * As the first of them had it.
 */
cause: Message, count: number, records: Array<RecordPlace>, };

export type UnapprovedSentence = { 
/**
 * Of its tool or its node.
 */
title: string, text: string, };

/**
 * What undo and redo would take back and bring back.
 */
export type Undoable = { undo: VersionSummary | null, redo: VersionSummary | null, };

export type ValueChoices = { name: string, 
/**
 * The first has no reading.
 */
choices: Array<ScriptWord>, 
/**
 * None where no reading would be heard.
 */
own: OwnWords | null, };

export type VariableView = { name: string, value: string, visibility: Visibility, };

export type VaultState = "absent" | "locked" | "open";

/**
 * How a version came to be. The database stores these names.
 */
export type VersionCause = "first" | "edited" | "restored" | "elsewhere";

export type VersionRow = { id: number, 
/**
 * Milliseconds since 1970.
 */
at: number, summary: VersionSummary, 
/**
 * Whether the file is like this now.
 */
current: boolean, };

export type VersionSummary = { cause: VersionCause, 
/**
 * The first few.
 */
items: Array<ItemName>, count: number, };

export type Visibility = "visible" | "hidden" | "leaks";

/**
 * What a field takes.
 */
export type Vocabulary = "environment" | "request" | "body" | "template" | "speech" | "prompt" | "path" | { "itemOf": string };

export type VoiceEngine = "automatic" | "espeak" | "piper";

/**
 * A clean-up to put on a mapping row, or on one of its item fields.
 */
export type VoiceFix = { tool: string, row: number, item: number | null, cleanup: Cleanup, };

export type VoiceFlag = { message: Message, fix: VoiceFix | null, };

export type VoiceSettings = { engine: VoiceEngine, 
/**
 * `piper` on the PATH when empty.
 */
piperProgram: string, 
/**
 * An `.onnx` file for each language.
 */
piperVoices: { [key in Language]?: string }, };

/**
 * Crosses to the window as bytes, and not as a JSON array of numbers.
 */
export type Wav = ArrayBuffer;

export type WrittenExport = { files: Array<string>, 
/**
 * Those of tools and services that the project no longer has.
 */
removed: Array<string>, };

export type WrittenScript = { path: string, sentences: number, 
/**
 * Why some have no audio.
 */
trouble: Message | null, };

export type Commands = {
  show_menus: { args: { menus: Array<NativeMenu> }; result: null };
  show_theme: { args: { theme: Theme }; result: null };
  guard_close: { args: { question: CloseQuestion | null }; result: null };
  quit: { args: Record<string, never>; result: null };
  startup: { args: Record<string, never>; result: Startup };
  save_settings: { args: { settings: Settings }; result: Settings };
  open_project: { args: { path: string }; result: Overview };
  create_project: { args: { name: string; language: Language; folder: string }; result: Overview };
  open_example: { args: { example: Example; locale: Locale }; result: Overview };
  close_project: { args: Record<string, never>; result: null };
  recent_projects: { args: Record<string, never>; result: Array<RecentProject> };
  forget_project: { args: { path: string }; result: Array<RecentProject> };
  overview: { args: Record<string, never>; result: Overview };
  save_project_details: { args: { details: ProjectDetails }; result: Overview };
  place_choices: { args: Record<string, never>; result: PlaceChoices };
  disk_status: { args: Record<string, never>; result: DiskStatus };
  network_settings: { args: Record<string, never>; result: NetworkSettings };
  save_network_settings: { args: { settings: NetworkSettings }; result: null };
  undo: { args: Record<string, never>; result: Overview };
  redo: { args: Record<string, never>; result: Overview };
  versions: { args: Record<string, never>; result: Array<VersionRow> };
  compare_versions: { args: { from: number; to: number | null }; result: Array<ItemChange> };
  restore_version: { args: { id: number }; result: Overview };
  clear_versions: { args: Record<string, never>; result: null };
  open_editor: { args: { editor: Editor }; result: OpenedEditor };
  revision: { args: { editor: Editor }; result: string };
  drafts: { args: Record<string, never>; result: Array<KeptDraft> };
  keep_draft: { args: { revision: string; edits: Edits }; result: null };
  save_edits: { args: { edits: Edits; secret: Secret | null; seen: Seen }; result: Overview };
  save_questions: { args: { edits: Edits; seen: Seen }; result: SaveQuestions };
  drop_draft: { args: { editor: Editor }; result: null };
  set_offline: { args: { offline: boolean }; result: Overview };
  select_environment: { args: { name: string }; result: Overview };
  rename: { args: { subject: Subject; name: string }; result: Overview };
  duplicate: { args: { subject: Subject }; result: Overview };
  users: { args: { subject: Subject }; result: Array<string> };
  delete: { args: { subject: Subject }; result: Overview };
  function_form: { args: { name: string | null }; result: FunctionForm };
  switch_schema_view: { args: { form: FunctionForm }; result: FunctionForm };
  function_guide: { args: { form: FunctionForm }; result: Guide };
  ticket_example: { args: { form: FunctionForm; locale: Locale }; result: FunctionForm };
  inspect_service: { args: { form: ServiceForm }; result: ServiceReport };
  test_service: { args: { test: string; form: ServiceForm; secret: Secret | null; path: string }; result: ConnectionTest };
  action_forms: { args: { service: string }; result: Array<ActionForm> };
  new_action_form: { args: Record<string, never>; result: ActionForm };
  switch_action_view: { args: { form: ActionForm }; result: ActionForm };
  fixed_from: { args: { param: ParamForm; tested: string }; result: FixedParamForm };
  map_node: { args: { test: string; draft: Draft; pointer: string }; result: Array<MappingForm> };
  condition_at: { args: { test: string; draft: Draft; pointer: string }; result: ConditionForm };
  hide_in_draft: { args: { draft: Draft; path: string }; result: Array<MappingForm> };
  preview_body: { args: { draft: Draft; input: TestInput }; result: string | null };
  unsavable_action: { args: { forms: Array<ActionForm> }; result: number | null };
  inspect: { args: { draft: Draft }; result: Report };
  starting_input: { args: { draft: Draft }; result: TestInput };
  switch_arguments_view: { args: { draft: Draft; input: TestInput }; result: TestInput };
  send: { args: { test: string; draft: Draft; input: TestInput; response: string | null }; result: null };
  trace: { args: { test: string; draft: Draft; tree: TreeState }; result: TraceView | null };
  complete: { args: { editor: [string, Draft] | null; known: Array<string> | null; vocabulary: Vocabulary; before: string; after: string }; result: Completion };
  cancel: { args: { test: string }; result: null };
  forget_test: { args: { test: string }; result: null };
  personal_in_answer: { args: { test: string; draft: Draft }; result: Array<Replacement> };
  answer_as_response: { args: { test: string; draft: Draft; kept: Array<string>; locale: Locale }; result: SavedResponseForm };
  rival_response: { args: { test: string; draft: Draft }; result: number | null };
  compare_responses: { args: { draft: Draft; input: TestInput }; result: Array<ResponseRow> };
  simulate_cases: { args: { draft: Draft; input: TestInput }; result: Array<[Case, ResponseRow]> };
  missing_cases: { args: { tool: string }; result: Array<Case> };
  keep_case: { args: { tool: string; case: Case; name: string }; result: string };
  script: { args: Record<string, never>; result: ScriptView };
  script_tally: { args: Record<string, never>; result: ScriptTally };
  script_worded: { args: { place: ScriptPlace; name: string; own: OwnWords }; result: ScriptWord };
  script_values: { args: { place: ScriptPlace }; result: Array<ValueChoices> };
  change_script: { args: { place: ScriptPlace; change: ScriptChange }; result: Overview };
  accept_rewordings: { args: Record<string, never>; result: Overview };
  share_script: { args: Record<string, never>; result: WrittenScript };
  speak: { args: { text: string; role: Role }; result: Wav };
  apply_fix: { args: { fix: VoiceFix }; result: Overview };
  model_key: { args: Record<string, never>; result: SecretSource | null };
  store_model_key: { args: { key: Secret | null }; result: SecretSource | null };
  inspect_agents: { args: { forms: Array<NodeForm>; shown: number }; result: AgentsReport };
  node_cards: { args: Record<string, never>; result: Array<NodeCard> };
  node_details: { args: { node: string }; result: NodeDetails };
  change_flow: { args: { change: FlowChange }; result: Overview };
  apply_remedy: { args: { remedy: Remedy }; result: Overview };
  rehearse: { args: { played: Move }; result: RehearsalView };
  call_form: { args: { tool: string }; result: CallForm };
  hide_leak: { args: { fix: LeakFix }; result: Overview };
  check_choices: { args: Record<string, never>; result: Array<CheckPlace> };
  check_form: { args: { id: CheckId }; result: CheckForm };
  change_check: { args: { change: CheckChange }; result: RehearsalView };
  scenario_results: { args: Record<string, never>; result: Array<ScenarioResult> };
  run_scenarios: { args: { mode: RunMode; only: string | null; confirmed: boolean }; result: Array<ScenarioResult> };
  open_scenario: { args: { name: string }; result: RehearsalView };
  personal_in_call: { args: Record<string, never>; result: Array<Replacement> };
  save_scenario: { args: { name: string; replace: boolean; kept: Array<string> }; result: RehearsalView };
  rename_scenario: { args: { scenario: string; name: string }; result: Overview };
  delete_scenario: { args: { name: string }; result: Overview };
  secret_home: { args: Record<string, never>; result: SecretHome };
  unlock_vault: { args: { passphrase: Secret }; result: null };
  lock_vault: { args: Record<string, never>; result: null };
  set_vault_aside: { args: Record<string, never>; result: string };
  credentials: { args: Record<string, never>; result: Array<CredentialRow> };
  no_secret: { args: { index: number }; result: Overview };
  add_credential: { args: { label: string }; result: string };
  relabel_credential: { args: { credential: string; label: string }; result: null };
  delete_credential: { args: { credential: string }; result: null };
  store_secret: { args: { credential: string; environment: string | null; secret: Secret }; result: SecretSource };
  forget_secret: { args: { credential: string; environment: string | null }; result: null };
  approve_origin: { args: { credential: string; environment: string | null; origin: string }; result: null };
  revoke_origin: { args: { credential: string; environment: string | null; origin: string }; result: null };
  log_use: { args: Record<string, never>; result: LogUse };
  save_log_settings: { args: { settings: LogSettings }; result: null };
  clear_log: { args: Record<string, never>; result: null };
  clear_calls_with_bodies: { args: Record<string, never>; result: null };
  search_calls: { args: { search: CallSearch; before: number | null }; result: Array<CallRow> };
  call_detail: { args: { id: number }; result: CallDetail };
  tool_calls_json: { args: { ids: Array<number> }; result: string };
  run_again: { args: { id: number }; result: CallDetail };
  read_import_files: { args: { paths: Array<string> }; result: ImportPlan };
  read_import_text: { args: { text: string }; result: ImportPlan };
  import_progress: { args: Record<string, never>; result: number };
  plan_import: { args: { destination: ImportDestination }; result: ImportPlan };
  search_import: { args: { query: string }; result: Array<number> };
  apply_import: { args: { destination: ImportDestination; choices: ImportChoices }; result: Imported };
  take_imported_secret: { args: { credential: string }; result: Overview };
  discard_import: { args: Record<string, never>; result: null };
  paste_into_function: { args: { text: string; form: FunctionForm }; result: Pasted<FunctionForm> | null };
  paste_into_service: { args: { text: string; form: ServiceForm }; result: Pasted<ServiceForm> | null };
  paste_into_action: { args: { text: string; service: string; form: ActionForm }; result: Pasted<ActionForm> | null };
  take_back_paste: { args: { credentials: Array<string> }; result: null };
  export_targets: { args: Record<string, never>; result: Array<ExportTargetRow> };
  export_folder: { args: { target: ExportTarget }; result: string };
  preview_export: { args: { request: ExportRequest }; result: ExportPreview };
  write_export: { args: { request: ExportRequest; folder: string }; result: WrittenExport };
  mark_entered: { args: { request: ExportRequest; form: string | null }; result: Overview };
  place: { args: { target: ExportTarget; served: boolean; locale: Locale }; result: PlaceView };
  hosting: { args: { target: ExportTarget }; result: Hosting };
  start_gateway: { args: Record<string, never>; result: GatewayView };
  stop_gateway: { args: Record<string, never>; result: null };
  gateway_view: { args: Record<string, never>; result: GatewayView };
  gateway_form: { args: { tool: string }; result: CallForm };
  call_gateway: { args: { asked: GatewayCall }; result: GatewayReply };
  served_steps: { args: { id: string }; result: Array<ServedStep> };
  tally_records: { args: { paths: Array<string> }; result: RecordTally };
  records_progress: { args: Record<string, never>; result: number };
  open_record: { args: { choice: RecordChoice; discards: boolean }; result: RehearsalView };
  check_drift: { args: Record<string, never>; result: DriftView | null };
  drift_view: { args: Record<string, never>; result: DriftView | null };
  follow_drift: { args: { tool: string }; result: Overview };
};

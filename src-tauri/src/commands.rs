//! Every command that the window can invoke, declared once. The UI's types are generated from this table.

use std::sync::Arc;

use tauri::Manager;
use tauri::async_runtime::{block_on, spawn_blocking};
use toolbooth_convert::export::Target;
use toolbooth_convert::import::{Choices, Destination, Plan};
use toolbooth_convert::record::Tally;
use toolbooth_core::personal::Replacement;
use toolbooth_core::project::{Action, Language, Subject};
use toolbooth_core::scenario::CheckId;
use toolbooth_core::secret::Secret;
use toolbooth_core::state::Role;
use toolbooth_core::voice::Fix;
use toolbooth_core::{Locale, Message, Remedy};
use toolbooth_editor::agents::AgentsReport;
use toolbooth_editor::arguments::TestInput;
use toolbooth_editor::cases::Case;
use toolbooth_editor::completion::{Completion, Vocabulary};
use toolbooth_editor::draft::{Draft, Report, ServiceReport};
use toolbooth_editor::flow::{FlowChange, NodeCard, NodeDetails};
use toolbooth_editor::form::{
    ActionForm, CheckForm, ConditionForm, FixedParamForm, FunctionForm, MappingForm, NodeForm, ParamForm,
    SavedResponseForm, ServiceForm,
};
use toolbooth_editor::guide::Guide;
use toolbooth_editor::script::{OwnWords, Place, ScriptChange, ValueChoices, Word};
use toolbooth_editor::view::{CheckPlace, LeakFix, ResponseRow, TraceView, TreeState};
use toolbooth_engine::studio::{
    CallDetail, CallForm, CallRow, CallSearch, CheckChange, ConnectionTest, CredentialRow, DiskStatus, DriftView,
    Editor, Edits, ExportTargetRow, GatewayCall, GatewayReply, GatewayView, Hosting, Imported, ItemChange, KeptDraft,
    LogSettings, LogUse, Move, OpenedEditor, Overview, Pasted, PlaceChoices, PlaceView, ProjectDetails, Questions,
    RecentProject, RecordChoice, RehearsalView, ScenarioResult, ScriptTally, ScriptView, SecretHome, SecretSource,
    Seen, ServedStep, Settings, Startup, Studio, Theme, VersionRow,
};
use toolbooth_engine::{Example, WrittenScript};
use toolbooth_engine::{ExportPreview, ExportRequest, RunMode, WrittenExport};
use toolbooth_runtime::NetworkSettings;

use crate::closing::{self, CloseQuestion};
use crate::head_start::HeadStart;
use crate::menu::{self, NativeMenu};

/// Crosses to the window as bytes, and not as a JSON array of numbers.
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "ArrayBuffer"))]
struct Wav(Vec<u8>);

impl tauri::ipc::IpcResponse for Wav {
    fn body(self) -> tauri::Result<tauri::ipc::InvokeResponseBody> {
        Ok(self.0.into())
    }
}

/// Each body runs on a thread that may block, and a panic in it comes back as a message.
macro_rules! commands {
    ($studio:ident, $app:ident; $($name:ident($($argument:ident: $kind:ty),*) -> $result:ty = $body:expr;)*) => {
        $(
            #[tauri::command]
            async fn $name($app: tauri::AppHandle, $($argument: $kind),*) -> Result<$result, Message> {
                let studio = $app.state::<Arc<Studio>>().inner().clone();
                let run = move |#[allow(unused_variables)] $studio: Arc<Studio>| $body;
                spawn_blocking(move || run(studio)).await.map_err(Message::unexpected)?
            }
        )*

        pub fn handler() -> impl Fn(tauri::ipc::Invoke) -> bool {
            tauri::generate_handler![$($name),*]
        }

        #[cfg(test)]
        pub fn describe(bindings: &mut crate::bindings::Bindings) {
            $(
                let arguments = vec![$((stringify!($argument), bindings.name::<$kind>())),*];
                bindings.command::<$result>(stringify!($name), &arguments);
            )*
        }
    };
}

commands! {
    studio, app;

    show_menus(menus: Vec<NativeMenu>) -> () = menu::show(&app, menus).map_err(Message::unexpected);
    show_theme(theme: Theme) -> () = { menu::follow(&app, theme); Ok(()) };
    guard_close(question: Option<CloseQuestion>) -> () = { closing::guard(&app, question); Ok(()) };
    quit() -> () = closing::request(&app).map_err(Message::unexpected);

    startup() -> Startup = app.state::<HeadStart>().take().unwrap_or_else(|| studio.startup());
    save_settings(settings: Settings) -> Settings = studio.save_settings(&settings);
    open_project(path: String) -> Overview = studio.open_project(&path);
    create_project(name: String, language: Language, folder: String) -> Overview
        = studio.create_project(&name, language, &folder);
    open_example(example: Example, locale: Locale) -> Overview = studio.open_example(example, locale);
    close_project() -> () = studio.close_project();
    recent_projects() -> Vec<RecentProject> = studio.recent_projects();
    forget_project(path: String) -> Vec<RecentProject> = studio.forget_project(&path);
    overview() -> Overview = studio.overview();
    save_project_details(details: ProjectDetails) -> Overview = studio.save_project_details(&details);
    place_choices() -> PlaceChoices = Ok(Studio::place_choices());

    disk_status() -> DiskStatus = studio.disk_status();
    network_settings() -> NetworkSettings = Ok(studio.network_settings());
    save_network_settings(settings: NetworkSettings) -> () = studio.save_network_settings(&settings);

    undo() -> Overview = studio.undo();
    redo() -> Overview = studio.redo();
    versions() -> Vec<VersionRow> = studio.versions();
    compare_versions(from: i64, to: Option<i64>) -> Vec<ItemChange> = studio.compare_versions(from, to);
    restore_version(id: i64) -> Overview = studio.restore_version(id);
    clear_versions() -> () = studio.clear_versions();

    open_editor(editor: Editor) -> OpenedEditor = studio.open_editor(&editor);
    revision(editor: Editor) -> String = studio.revision(&editor);
    drafts() -> Vec<KeptDraft> = studio.drafts();
    keep_draft(revision: String, edits: Edits) -> () = studio.keep_draft(&revision, &edits);
    save_edits(edits: Edits, secret: Option<Secret>, seen: Seen) -> Overview
        = studio.save_edits(&edits, secret.as_ref(), Some(&seen));
    save_questions(edits: Edits, seen: Seen) -> Questions = studio.save_questions(&edits, &seen);
    drop_draft(editor: Editor) -> () = studio.drop_draft(&editor);

    set_offline(offline: bool) -> Overview = studio.set_offline(offline);
    select_environment(name: String) -> Overview = studio.select_environment(&name);

    rename(subject: Subject, name: String) -> Overview = studio.rename(&subject, &name);
    duplicate(subject: Subject) -> Overview = studio.duplicate(&subject);
    users(subject: Subject) -> Vec<String> = studio.users(&subject);
    delete(subject: Subject) -> Overview = studio.delete(&subject);

    function_form(name: Option<String>) -> FunctionForm = studio.function_form(name);
    switch_schema_view(form: FunctionForm) -> FunctionForm = form.switch_view();
    function_guide(form: FunctionForm) -> Guide = studio.function_guide(&form);
    ticket_example(form: FunctionForm, locale: Locale) -> FunctionForm = studio.ticket_example(form, locale);

    inspect_service(form: ServiceForm) -> ServiceReport = studio.inspect_service(&form);
    test_service(test: String, form: ServiceForm, secret: Option<Secret>, path: String) -> ConnectionTest
        = block_on(studio.test_service(&test, &form, secret, &path));

    action_forms(service: String) -> Vec<ActionForm> = studio.action_forms(&service);
    new_action_form() -> ActionForm = Ok(ActionForm::new(None, &Action::default()));
    switch_action_view(form: ActionForm) -> ActionForm = form.switch_view();
    fixed_from(param: ParamForm, tested: String) -> FixedParamForm = Ok(param.to_fixed(&tested));
    map_node(test: String, draft: Draft, pointer: String) -> Vec<MappingForm> = studio.map_node(&test, &draft, &pointer);
    condition_at(test: String, draft: Draft, pointer: String) -> ConditionForm
        = studio.condition_at(&test, &draft, &pointer);
    hide_in_draft(draft: Draft, path: String) -> Vec<MappingForm> = studio.hide_in_draft(&draft, &path);
    preview_body(draft: Draft, input: TestInput) -> Option<String> = studio.preview_body(&draft, &input);
    unsavable_action(forms: Vec<ActionForm>) -> Option<usize> = Ok(ActionForm::unsavable(&forms));

    inspect(draft: Draft) -> Report = studio.inspect(&draft);
    starting_input(draft: Draft) -> TestInput = studio.starting_input(&draft);
    switch_arguments_view(draft: Draft, input: TestInput) -> TestInput = studio.switch_arguments_view(&draft, input);
    send(test: String, draft: Draft, input: TestInput, response: Option<String>) -> ()
        = block_on(studio.send(&test, &draft, &input, response.as_deref()));
    trace(test: String, draft: Draft, tree: TreeState) -> Option<TraceView> = studio.trace(&test, &draft, &tree);
    complete(
        editor: Option<(String, Draft)>, known: Option<Vec<String>>, vocabulary: Vocabulary, before: String, after: String
    ) -> Completion = studio.complete(editor.as_ref(), known.as_deref(), &vocabulary, &before, &after);
    cancel(test: String) -> () = { studio.cancel(&test); Ok(()) };
    forget_test(test: String) -> () = { studio.forget_test(&test); Ok(()) };
    personal_in_answer(test: String, draft: Draft) -> Vec<Replacement> = studio.personal_in_answer(&test, &draft);
    answer_as_response(test: String, draft: Draft, kept: Vec<String>, locale: Locale) -> SavedResponseForm
        = studio.answer_as_response(&test, &draft, &kept, locale);
    rival_response(test: String, draft: Draft) -> Option<usize> = studio.rival_response(&test, &draft);
    compare_responses(draft: Draft, input: TestInput) -> Vec<ResponseRow> = studio.compare_responses(&draft, &input);
    simulate_cases(draft: Draft, input: TestInput) -> Vec<(Case, ResponseRow)> = studio.simulate_cases(&draft, &input);
    missing_cases(tool: String) -> Vec<Case> = studio.missing_cases(&tool);
    keep_case(tool: String, case: Case, name: String) -> String = studio.keep_case(&tool, case, &name);
    script() -> ScriptView = studio.script();
    script_tally() -> ScriptTally = studio.script_tally();
    script_worded(place: Place, name: String, own: OwnWords) -> Word = studio.script_worded(&place, &name, &own);
    script_values(place: Place) -> Vec<ValueChoices> = studio.script_values(&place);
    change_script(place: Place, change: ScriptChange) -> Overview = studio.change_script(&place, change);
    accept_rewordings() -> Overview = studio.accept_rewordings();
    share_script() -> WrittenScript = block_on(studio.share_script());

    speak(text: String, role: Role) -> Wav = block_on(studio.speak(&text, role)).map(Wav);
    apply_fix(fix: Fix) -> Overview = studio.apply_fix(&fix);
    model_key() -> Option<SecretSource> = studio.model_key();
    store_model_key(key: Option<Secret>) -> Option<SecretSource> = studio.store_model_key(key.as_ref());

    inspect_agents(forms: Vec<NodeForm>, shown: usize) -> AgentsReport = studio.inspect_agents(&forms, shown);
    node_cards() -> Vec<NodeCard> = studio.node_cards();
    node_details(node: String) -> NodeDetails = studio.node_details(&node);
    change_flow(change: FlowChange) -> Overview = studio.change_flow(change);
    apply_remedy(remedy: Remedy) -> Overview = studio.apply_remedy(&remedy);

    rehearse(played: Move) -> RehearsalView = block_on(studio.rehearse(played));
    call_form(tool: String) -> CallForm = block_on(studio.call_form(&tool));
    hide_leak(fix: LeakFix) -> Overview = studio.hide_leak(&fix);
    check_choices() -> Vec<CheckPlace> = block_on(studio.check_choices());
    check_form(id: CheckId) -> CheckForm = block_on(studio.check_form(id));
    change_check(change: CheckChange) -> RehearsalView = block_on(studio.change_check(change));
    scenario_results() -> Vec<ScenarioResult> = studio.scenario_results();
    run_scenarios(mode: RunMode, only: Option<String>, confirmed: bool) -> Vec<ScenarioResult>
        = block_on(studio.run_scenarios(mode, only.as_deref(), confirmed));
    open_scenario(name: String) -> RehearsalView = block_on(studio.open_scenario(&name));
    personal_in_call() -> Vec<Replacement> = block_on(studio.personal_in_call());
    save_scenario(name: String, replace: bool, kept: Vec<String>) -> RehearsalView
        = block_on(studio.save_scenario(&name, replace, &kept));
    rename_scenario(scenario: String, name: String) -> Overview = studio.rename_scenario(&scenario, &name);
    delete_scenario(name: String) -> Overview = studio.delete_scenario(&name);

    secret_home() -> SecretHome = Ok(studio.secret_home());
    unlock_vault(passphrase: Secret) -> () = studio.unlock_vault(passphrase);
    lock_vault() -> () = { studio.lock_vault(); Ok(()) };
    set_vault_aside() -> String = studio.set_vault_aside();
    credentials() -> Vec<CredentialRow> = studio.credentials();
    no_secret(index: usize) -> Overview = studio.no_secret(index);
    add_credential(label: String) -> String = studio.add_credential(&label);
    relabel_credential(credential: String, label: String) -> () = studio.relabel_credential(&credential, &label);
    delete_credential(credential: String) -> () = studio.delete_credential(&credential);
    store_secret(credential: String, environment: Option<String>, secret: Secret) -> SecretSource
        = studio.store_secret(&credential, environment.as_deref(), &secret);
    forget_secret(credential: String, environment: Option<String>) -> ()
        = studio.forget_secret(&credential, environment.as_deref());
    approve_origin(credential: String, environment: Option<String>, origin: String) -> ()
        = studio.approve_origin(&credential, environment.as_deref(), &origin);
    revoke_origin(credential: String, environment: Option<String>, origin: String) -> ()
        = studio.revoke_origin(&credential, environment.as_deref(), &origin);

    log_use() -> LogUse = studio.log_use();
    save_log_settings(settings: LogSettings) -> () = studio.save_log_settings(settings);
    clear_log() -> () = studio.clear_log();
    clear_calls_with_bodies() -> () = studio.clear_calls_with_bodies();
    search_calls(search: CallSearch, before: Option<i64>) -> Vec<CallRow> = studio.search_calls(search, before);
    call_detail(id: i64) -> CallDetail = studio.call_detail(id);
    tool_calls_json(ids: Vec<i64>) -> String = studio.tool_calls_json(&ids);
    run_again(id: i64) -> CallDetail = block_on(studio.run_again(id));

    read_import_files(paths: Vec<String>) -> Plan = studio.read_import_files(&paths);
    read_import_text(text: String) -> Plan = studio.read_import_text(&text);
    import_progress() -> usize = Ok(studio.import_progress());
    plan_import(destination: Destination) -> Plan = studio.plan_import(&destination);
    search_import(query: String) -> Vec<usize> = Ok(studio.search_import(&query));
    apply_import(destination: Destination, choices: Choices) -> Imported = studio.apply_import(&destination, choices);
    take_imported_secret(credential: String) -> Overview = studio.take_imported_secret(&credential);
    discard_import() -> () = { studio.discard_import(); Ok(()) };
    paste_into_function(text: String, form: FunctionForm) -> Option<Pasted<FunctionForm>>
        = studio.paste_into_function(&text, form);
    paste_into_service(text: String, form: ServiceForm) -> Option<Pasted<ServiceForm>>
        = studio.paste_into_service(&text, form);
    paste_into_action(text: String, service: String, form: ActionForm) -> Option<Pasted<ActionForm>>
        = studio.paste_into_action(&text, &service, form);
    take_back_paste(credentials: Vec<String>) -> () = studio.take_back_paste(&credentials);

    export_targets() -> Vec<ExportTargetRow> = Ok(Studio::export_targets());
    export_folder(target: Target) -> String = studio.export_folder(target);
    preview_export(request: ExportRequest) -> ExportPreview = studio.preview_export(&request);
    write_export(request: ExportRequest, folder: String) -> WrittenExport = studio.write_export(&request, &folder);
    mark_entered(request: ExportRequest, form: Option<String>) -> Overview
        = studio.mark_entered(&request, form.as_deref());

    place(target: Target, served: bool, locale: Locale) -> PlaceView = studio.place(target, served, locale);
    hosting(target: Target) -> Hosting = studio.hosting(target);
    start_gateway() -> GatewayView = block_on(studio.start_gateway());
    stop_gateway() -> () = { studio.stop_gateway(); Ok(()) };
    gateway_view() -> GatewayView = Ok(studio.gateway_view());
    gateway_form(tool: String) -> CallForm = studio.gateway_form(&tool);
    call_gateway(asked: GatewayCall) -> GatewayReply = block_on(studio.call_gateway(&asked));
    served_steps(id: String) -> Vec<ServedStep> = Ok(studio.served_steps(&id));
    tally_records(paths: Vec<String>) -> Tally = studio.tally_records(&paths);
    records_progress() -> usize = Ok(studio.records_progress());
    open_record(choice: RecordChoice, discards: bool) -> RehearsalView
        = block_on(studio.open_record(&choice, discards));
    check_drift() -> Option<DriftView> = block_on(studio.check_drift());
    drift_view() -> Option<DriftView> = studio.drift_view();
    follow_drift(tool: String) -> Overview = studio.follow_drift(&tool);
}
